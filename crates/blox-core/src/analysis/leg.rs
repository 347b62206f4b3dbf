//! A solution as a person thinks of it: one block at a time.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::rules::{Cell, Direction, Moves, Outcome, State};

/// A block's cell, and the way it is pushed.
type Push = (Cell, Direction);

/// The pushes of one block until the player turns to another, or a hole is filled.
#[derive(Clone, Debug)]
pub(crate) struct Leg {
    /// Where that block stood at the start of the solution.
    pub(crate) block: Cell,
    /// At least one.
    pub(crate) pushes: Vec<Push>,
    /// Where the block stops, or the hole that is filled.
    pub(crate) end: Cell,
    pub(crate) fills: bool,
}

impl Leg {
    /// Whether the block crosses a cell, or is pushed from it.
    pub(super) fn needs(&self, cell: Cell) -> bool {
        let ends = |&(block, way): &Push| [way, way.opposite()].map(|way| block.neighbour(way));
        self.pushes
            .iter()
            .flat_map(ends)
            .any(|needed| needed == cell)
    }
}

/// How many cells `regrouped` may visit in all, which keeps it to a fraction of a second.
const REGROUPING_WORK: usize = 50_000_000;

impl State {
    /// The legs of some moves from here.
    pub(crate) fn legs(&self, moves: &Moves) -> Vec<Leg> {
        let mut state = self.clone();
        let mut starts: BTreeMap<_, _> = self.blocks().map(|cell| (cell, cell)).collect();
        let mut legs: Vec<Leg> = Vec::new();
        for way in moves.directions() {
            let cell = state.player().neighbour(way);
            let landing = starts.contains_key(&cell).then(|| state.landing(cell, way));
            let outcome = state.move_player(way);
            let (Some(landing), true) = (landing, outcome.is_push()) else {
                continue;
            };
            let (block, fills) = (starts[&cell], outcome == Outcome::Filled);
            // Each block of the row moves on by one, from the far end.
            let mut to = landing;
            while to != cell {
                let from = to.neighbour(way.opposite());
                let moved = starts.remove(&from).filter(|_| !(fills && to == landing));
                starts.extend(moved.map(|start| (to, start)));
                to = from;
            }
            let earlier = legs.pop_if(|leg| leg.block == block && !leg.fills);
            let mut pushes = earlier.map_or_else(Vec::new, |leg| leg.pushes);
            pushes.push((cell, way));
            let end = if fills { landing } else { cell.neighbour(way) };
            legs.push(Leg {
                block,
                pushes,
                end,
                fills,
            });
        }
        legs
    }

    /// Makes the legs' pushes with the shortest walks between, if they all can be made.
    pub(super) fn follow<'a>(&mut self, legs: impl IntoIterator<Item = &'a Leg>) -> Option<Moves> {
        let mut moves = Moves::new();
        for &(block, way) in legs.into_iter().flat_map(|leg| &leg.pushes) {
            let made = self.replay(&self.path_to_push(block, way)?).ok()?;
            made.last().filter(|step| step.push)?;
            moves.extend(made);
        }
        Some(moves)
    }

    /// A solution's pushes in an order that stays with each block for as long as it can. A search
    /// hops between blocks to save steps, which leaves a hint with no reason to give.
    pub(crate) fn regrouped(&self, solution: &Moves) -> Moves {
        let (mut legs, mut state) = (self.legs(solution), self.clone());
        let mut work = REGROUPING_WORK / self.grid().area();
        for place in 0..legs.len() {
            state.follow([&legs[place]]);
            let (done, rest) = legs.split_at_mut(place + 1);
            let Some(next) = rest.iter().position(|leg| leg.block == done[place].block) else {
                continue;
            };
            let cost: usize = rest[..=next].iter().map(|leg| 2 * leg.pushes.len()).sum();
            let Some(left) = work.checked_sub(cost) else {
                break;
            };
            work = left;
            if next > 0 && state.can_hoist(&rest[..next], &rest[next]) {
                rest[..=next].rotate_right(1);
            }
        }
        let moves = self.clone().follow(&legs);
        moves
            .filter(|moves| self.verify(moves).is_ok())
            .unwrap_or_else(|| solution.clone())
    }

    /// Whether making a leg before some others, and not after, comes to the same position.
    fn can_hoist(&self, others: &[Leg], leg: &Leg) -> bool {
        let (mut late, mut early) = (self.clone(), self.clone());
        early.follow([leg].into_iter().chain(others)).is_some()
            && late.follow(others.iter().chain([leg])).is_some()
            && early.has_same_things(&late)
            && (early.blocks_left().min(early.holes_left()) == 0
                || early.path_to(late.player()).is_some())
    }
}
