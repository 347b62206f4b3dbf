//! The guide to the fewest moves, one block at a time.

use alloc::vec::Vec;

use super::{
    Limit,
    meter::Meter,
    move_bound::MoveBound,
    optimal::{Branches, Guide},
    position::{Haul, Position},
    tools::Tools,
};

pub(super) struct MoveGuide<'a> {
    start: Position<'a>,
    bound: MoveBound<'a>,
    /// The length of the next tuning of the bound. Each is longer, and waits until the search has
    /// cost enough to be worth it, so an easy level never pays for a good bound.
    rounds: u32,
    /// The meter's steps at which that tuning is due.
    due: u64,
    pushes: Vec<(Haul, u32)>,
}

impl<'a> MoveGuide<'a> {
    pub(super) fn new(start: &Position<'a>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let before = meter.steps();
        let bound = MoveBound::new(start, meter)?;
        Ok(Self {
            start: start.clone(),
            bound,
            rounds: 25,
            due: meter.steps() + 10 * (meter.steps() - before),
            pushes: Vec::new(),
        })
    }

    fn tune(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let before = meter.steps();
        self.bound.tune(&self.start, self.rounds, meter)?;
        // Long tunings gain little, so they get ever rarer.
        let patience = u64::from(self.rounds / 25);
        self.due = meter.steps() + patience * (meter.steps() - before);
        self.rounds *= 3;
        Ok(())
    }
}

impl Guide for MoveGuide<'_> {
    fn branch(
        &mut self,
        tools: &mut Tools<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if meter.steps() >= self.due {
            self.tune(meter)?;
        }
        let Tools { position, walk, .. } = tools;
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
