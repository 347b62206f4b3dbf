//! The fewest pushes or moves with multi-push.
//!
//! One push can bring a whole row nearer to its holes, so an assignment is no bound here. A* takes
//! its bound from [`rings`], which is weak. Between its runs, three things may help: the best
//! single-push solution, which is legal here too; a beam search; and, for the fewest pushes on a
//! small map, an exact search of another kind, over [`covers`] and [`jumps`].

pub(super) mod covers;
mod jumps;
mod rings;

use alloc::vec::Vec;

use self::{covers::Covers, jumps::MAX_JUMPS, rings::Rings};
use super::{
    beam,
    branching::{Branches, Branching},
};
use crate::solver::{
    Aim, Limit, board::position::MacroPush, meter::Meter, stages::Best, workspace::Workspace,
};

/// Where covers can be listed they nearly always finish first, so they get this many times A*'s work.
const COVERS_SHARE: u64 = 16;

pub(super) struct MultiPush<'a> {
    aim: Aim,
    rings: Rings,
    covers: Option<Covers<'a>>,
    is_single_push_settled: bool,
    pushes: Vec<(MacroPush, u32)>,
}

impl<'a> MultiPush<'a> {
    pub(super) fn new(aim: Aim, space: &Workspace<'a>) -> Self {
        Self {
            aim,
            rings: Rings::new(space.position.floor),
            covers: Covers::new(space).filter(|_| aim == Aim::FewestPushes),
            is_single_push_settled: false,
            pushes: Vec::new(),
        }
    }
}

impl Branching for MultiPush<'_> {
    fn branch(
        &mut self,
        space: &mut Workspace<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Workspace { position, walk, .. } = space;
        let bound = self.rings.bound(position, meter)?;
        if !branches.admits(bound) {
            return Ok(());
        }
        walk.measure(position, meter)?;
        walk.list_pushes(position, &mut self.pushes);
        for &(push, moves) in &self.pushes {
            branches.offer(push, self.aim.cost_of_push(moves), bound - 1);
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
        if !self.is_single_push_settled {
            self.is_single_push_settled = best.offer_single_push(work, meter)?;
        }
        beam::improve(work / 2, best, space, meter)?;
        let Some(covers) = &mut self.covers else {
            return Ok(());
        };
        let deepen = |meter: &mut Meter<'_>| {
            while !meter.is_best_proved() && meter.lower_bound <= MAX_JUMPS {
                match covers.plan(meter.lower_bound, meter)? {
                    Some(plan) => best.offer(&plan, space, meter)?,
                    None => meter.lower_bound += 1,
                }
            }
            Ok(())
        };
        meter
            .within(work.saturating_mul(COVERS_SHARE), deepen)
            .map(drop)
    }
}
