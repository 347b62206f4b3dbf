//! What makes a solution hard to think of, measured by replaying it.

use alloc::{vec, vec::Vec};
use core::mem;

use crate::rules::{Cell, Direction, Moves, Outcome, State, Tile};

/// The counts behind a [`Rating`](crate::Rating), which describes each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Measures {
    pub(crate) pushes: usize,
    pub(crate) switches: usize,
    pub(crate) routine_switches: usize,
    pub(crate) tangle: usize,
    pub(crate) away_pushes: usize,
    pub(crate) gates: usize,
}

impl Measures {
    /// Measures moves that win from this position.
    pub(crate) fn of(start: &State, solution: &Moves) -> Self {
        let mut measures = Self::default();
        let mut state = start.clone();
        let mut gates = Gates::new(start);
        let mut trails = Trails::default();
        let mut in_hand = None;
        let (mut switches_since_fill, mut last_switch_resumed) = (0, false);
        for direction in solution.directions() {
            let ahead = state.player().neighbour(direction);
            gates.enter(&state, ahead);
            if state.tile(ahead) != Tile::Block {
                state.move_player(direction);
                continue;
            }
            let landing = state.landing(ahead, direction);
            gates.enter(&state, landing);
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
                measures.away_pushes += trails.finish(landing);
                gates.open(&state, landing);
            }
        }
        measures.gates = gates.used.iter().filter(|&&used| used).count();
        measures
    }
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

    /// Counts the pushes that took the block now in this hole further from it.
    fn finish(&mut self, hole: Cell) -> usize {
        let trail = self.find(hole).map(|place| self.0.swap_remove(place));
        let distance =
            |cell: Cell| cell.column().abs_diff(hole.column()) + cell.row().abs_diff(hole.row());
        let is_away = |step: &&[Cell]| distance(step[1]) > distance(step[0]);
        trail.unwrap_or_default().windows(2).filter(is_away).count()
    }
}

/// Which filled hole first gave a way to each cell, were no block in the way.
struct Gates {
    /// For each cell with a way to it: 0 if it always had one, or else the number of that fill.
    opened_by: Vec<Option<u16>>,
    /// For each fill, whether the player or a block has gone where it opened a way.
    used: Vec<bool>,
}

impl Gates {
    fn new(state: &State) -> Self {
        let mut gates = Self {
            opened_by: vec![None; state.grid().area()],
            used: Vec::new(),
        };
        gates.open(state, state.player());
        gates
    }

    fn open(&mut self, state: &State, from: Cell) {
        let grid = state.grid();
        let gate = Some(self.used.len() as u16);
        self.used.push(false);
        let mut waiting = vec![from];
        while let Some(cell) = waiting.pop() {
            for next in Direction::ALL.map(|direction| cell.neighbour(direction)) {
                let opened_by = &mut self.opened_by[grid.index(next)];
                if opened_by.is_none() {
                    *opened_by = gate;
                    if matches!(grid.get(next), Tile::Floor | Tile::Block) {
                        waiting.push(next);
                    }
                }
            }
        }
    }

    fn enter(&mut self, state: &State, cell: Cell) {
        if let Some(gate @ 1..) = self.opened_by[state.grid().index(cell)] {
            self.used[usize::from(gate)] = true;
        }
    }
}
