//! The fewest moves with single push.
//!
//! The [`bound`] is a Lagrangian relaxation, and [`multipliers`] holds the numbers that make it
//! tight. Tuning those is dear, so it waits until the search has cost enough to be worth it.

mod bound;
mod multipliers;

use alloc::vec::Vec;

use self::bound::MoveBound;
use super::{
    beam,
    branching::{Branches, Branching},
};
use crate::solver::{
    Limit,
    board::position::{MacroPush, Position},
    meter::Meter,
    stages::Best,
    workspace::Workspace,
};

/// The rounds of the first tuning. Each later one has three times as many, and gains little.
const FIRST_ROUNDS: u32 = 30;
/// A tuning is due when a run of A* has cost so many times the first tables, or the last tuning.
const FIRST_PATIENCE: u64 = 2;
const PATIENCE: u64 = 10;

pub(super) struct FewestMoves<'a> {
    start: Position<'a>,
    bound: MoveBound<'a>,
    /// The length of the next tuning, and the work of A* that makes it due.
    rounds: u32,
    due: u64,
    pushes: Vec<(MacroPush, u32)>,
}

impl<'a> FewestMoves<'a> {
    pub(super) fn new(start: &Position<'a>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let before = meter.work();
        Ok(Self {
            start: start.clone(),
            bound: MoveBound::new(start, meter)?,
            rounds: FIRST_ROUNDS,
            due: FIRST_PATIENCE * (meter.work() - before),
            pushes: Vec::new(),
        })
    }

    pub(super) fn tune(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let before = meter.work();
        self.bound.tune(&self.start, self.rounds, meter)?;
        self.due = PATIENCE * (meter.work() - before);
        self.rounds *= 3;
        Ok(())
    }
}

impl Branching for FewestMoves<'_> {
    fn branch(
        &mut self,
        space: &mut Workspace<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Workspace { position, walk, .. } = space;
        if !branches.admits(self.bound.measure(position, meter)?) {
            return Ok(());
        }
        walk.measure(position, meter)?;
        walk.list_pushes(position, &mut self.pushes);
        meter.spend(self.pushes.len() * (4 + position.floor.holes.len() / 2))?;
        for &(push, moves) in &self.pushes {
            branches.offer(push, moves, self.bound.after(position, push));
        }
        Ok(())
    }

    fn assist(
        &mut self,
        work: u64,
        best: &mut Best<'_>,
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if work >= self.due {
            self.tune(meter)?;
        }
        beam::improve(work / 4, best, space, meter)
    }
}
