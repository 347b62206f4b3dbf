//! Replaying a solution to measure it, and to see where it goes.

use alloc::{vec, vec::Vec};
use core::mem;

use super::measures::Measures;
use crate::rules::{Cell, Direction, Moves, Outcome, State, Tile};

/// What a solution does.
#[derive(Default)]
pub(crate) struct Replay {
    pub(crate) measures: Measures,
    /// The cells that the player or a moving block is ever on, with repeats.
    pub(crate) covered: Vec<Cell>,
    /// For each block that ends in a hole, where it starts and that hole.
    pub(super) sunk: Vec<(Cell, Cell)>,
}

impl Replay {
    /// Replays moves that win from this position.
    pub(crate) fn of(start: &State, solution: &Moves) -> Self {
        let mut replay = Self::default();
        let measures = &mut replay.measures;
        let mut state = start.clone();
        let (mut gates, mut trails) = (Gates::new(start), Trails::default());
        let mut in_hand = None;
        let (mut switches_since_fill, mut last_switch_resumed) = (0, false);
        replay.covered.push(start.player());
        for direction in solution.directions() {
            let ahead = state.player().neighbour(direction);
            replay.covered.push(ahead);
            if state.tile(ahead) != Tile::Block {
                state.move_player(direction);
                continue;
            }
            let landing = state.landing(ahead, direction);
            replay.covered.push(landing);
            if in_hand.is_some_and(|block| block != ahead) {
                let resumes = trails.was_going(ahead, direction);
                let is_routine = mem::replace(&mut last_switch_resumed, resumes) && resumes;
                measures.switches += 1;
                measures.routine_switches += usize::from(is_routine);
                switches_since_fill += usize::from(!is_routine);
                measures.tangle = measures.tangle.max(switches_since_fill);
            }
            trails.push(ahead, landing, direction);
            measures.pushes += 1;
            in_hand = Some(ahead.neighbour(direction));
            if state.move_player(direction) == Outcome::Filled {
                (in_hand, switches_since_fill) = (None, 0);
                let trail = trails.take(landing);
                for pushes in detours(&trail, landing) {
                    measures.detours += 1;
                    measures.away_pushes += pushes;
                }
                measures.turns = measures.turns.max(turns(&trail));
                replay.sunk.push((trail[0], landing));
                gates.open(&state, landing);
            }
        }
        // The rest of a row that is pushed as one moves too.
        replay.covered.extend(replay.sunk.iter().map(|sunk| sunk.0));
        replay.covered.extend(trails.0.iter().map(|trail| trail[0]));
        replay.measures.gates = gates.count_used(start, &replay.covered);
        replay
    }
}

/// The length of each run of steps that lead a block's trail further from a hole.
fn detours(trail: &[Cell], hole: Cell) -> impl Iterator<Item = usize> {
    let distance =
        move |cell: &Cell| cell.column().abs_diff(hole.column()) + cell.row().abs_diff(hole.row());
    let runs = trail.chunk_by(move |from, to| distance(to) > distance(from));
    runs.map(|cells| cells.len() - 1).filter(|&steps| steps > 0)
}

/// How often a block's trail changes direction.
fn turns(trail: &[Cell]) -> usize {
    let is_turn = |cells: &&[Cell]| {
        let (before, after) = (cells[0], cells[2]);
        before.row().abs_diff(after.row()) < 2 && before.column().abs_diff(after.column()) < 2
    };
    trail.windows(3).filter(is_turn).count()
}

/// For each block that has moved and is still on the map, the cells that it has been on.
#[derive(Default)]
struct Trails(Vec<Vec<Cell>>);

impl Trails {
    fn find(&self, block: Cell) -> Option<usize> {
        self.0
            .iter()
            .rposition(|trail| trail.last() == Some(&block))
    }

    /// Whether a block's last push was in this direction.
    fn was_going(&self, block: Cell, direction: Direction) -> bool {
        let last_push = [block.neighbour(direction.opposite()), block];
        self.find(block)
            .is_some_and(|place| self.0[place].ends_with(&last_push))
    }

    /// Moves each block of a row, starting with the one in front.
    fn push(&mut self, first: Cell, mut to: Cell, direction: Direction) {
        while to != first {
            let from = to.neighbour(direction.opposite());
            match self.find(from) {
                Some(place) => self.0[place].push(to),
                None => self.0.push(vec![from, to]),
            }
            to = from;
        }
    }

    /// Takes out the trail of the block that has just been pushed here.
    fn take(&mut self, block: Cell) -> Vec<Cell> {
        let place = self.find(block).expect("a push leaves a trail");
        self.0.swap_remove(place)
    }
}

/// Which filled hole first gave a way to each cell, were no block in the way.
struct Gates {
    /// For each cell with a way to it: 0 if it always had one, or else the number of that fill.
    opened_by: Vec<Option<u16>>,
    fills: u16,
}

impl Gates {
    fn new(state: &State) -> Self {
        let mut gates = Self {
            opened_by: vec![None; state.grid().area()],
            fills: 0,
        };
        gates.open(state, state.player());
        gates
    }

    /// Goes on with the flood fill from a cell. Starting anew for each hole would take quadratic time.
    fn open(&mut self, state: &State, from: Cell) {
        let grid = state.grid();
        let mut waiting = vec![from];
        while let Some(cell) = waiting.pop() {
            for next in Direction::ALL.map(|direction| cell.neighbour(direction)) {
                let opened_by = &mut self.opened_by[grid.index(next)];
                if opened_by.is_none() {
                    *opened_by = Some(self.fills);
                    if matches!(grid.get(next), Tile::Floor | Tile::Block) {
                        waiting.push(next);
                    }
                }
            }
        }
        self.fills += 1;
    }

    /// How many fills opened the way to floor that a solution covers. The way to a further hole
    /// does not count: a row of holes takes no more thought than one.
    fn count_used(&self, start: &State, covered: &[Cell]) -> usize {
        let mut is_used = vec![false; self.fills.into()];
        for &cell in covered {
            if let Some(fill @ 1..) = self.opened_by[start.grid().index(cell)] {
                is_used[usize::from(fill)] |= start.tile(cell) != Tile::Hole;
            }
        }
        is_used.into_iter().filter(|&is_used| is_used).count()
    }
}
