//! The guide to the fewest moves, one block at a time.

use alloc::vec::Vec;

use super::{
    a_star::{Branches, Branching},
    move_bound::MoveBound,
};
use crate::solver::{
    Limit,
    board::position::{MacroPush, Position},
    meter::Meter,
    workspace::Workspace,
};

pub(crate) struct FewestMoves<'a> {
    start: Position<'a>,
    bound: MoveBound<'a>,
    /// The length of the next tuning of the bound. Each is longer, and waits until the search has
    /// cost enough to be worth it, so an easy level never pays for a good bound.
    rounds: u32,
    /// The meter's steps at which that tuning is due.
    due: u64,
    pushes: Vec<(MacroPush, u32)>,
}

impl<'a> FewestMoves<'a> {
    pub(crate) fn new(start: &Position<'a>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let before = meter.work();
        let bound = MoveBound::new(start, meter)?;
        Ok(Self {
            start: start.clone(),
            bound,
            rounds: 25,
            due: meter.work() + 10 * (meter.work() - before),
            pushes: Vec::new(),
        })
    }

    fn tune(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let before = meter.work();
        self.bound.tune(&self.start, self.rounds, meter)?;
        // Long tunings gain little, so they get ever rarer.
        let patience = u64::from(self.rounds / 25);
        self.due = meter.work() + patience * (meter.work() - before);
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
        if meter.work() >= self.due {
            self.tune(meter)?;
        }
        let Workspace { position, walk, .. } = space;
        if !branches.admits(self.bound.measure(position, meter)?) {
            return Ok(());
        }
        walk.measure(position, meter)?;
        walk.list_pushes(position, &mut self.pushes);
        for &(push, moves) in &self.pushes {
            meter.spend(4 + position.floor.holes.len() / 2)?;
            if branches.admits(moves + self.bound.after(position, push)) {
                branches.add(push, moves);
            }
        }
        Ok(())
    }
}
