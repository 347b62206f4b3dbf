//! What a search asks of a lower bound: which pushes might win within some cost?

use alloc::vec::Vec;

use crate::solver::{
    Aim, Limit,
    board::position::MacroPush,
    meter::Meter,
    stages::Best,
    storage::table::{Link, PositionId, Table},
    workspace::Workspace,
};

/// Stands for the cost of a position that cannot be won.
pub(super) const NEVER: u32 = 1 << 28;

/// What is particular to one aim: its costs, its lower bound and its choice of branches.
pub(super) trait Branching {
    /// Offers branches from the working position. A cheapest win must start with one that is
    /// admitted, or cost at least some bound that `branches` did not admit.
    fn branch(
        &mut self,
        space: &mut Workspace<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit>;

    /// Looks for a better bound or solution in other ways, after A* has run for this much work.
    fn assist(
        &mut self,
        _work: u64,
        _best: &mut Best<'_>,
        _space: &mut Workspace<'_>,
        _meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        Ok(())
    }
}

/// The ways on from a position that are worth trying now.
#[derive(Default)]
pub(super) struct Branches {
    /// The most that a win from the position may cost, for now.
    allowance: u32,
    put_off: u32,
    /// Each with its cost. The last is tried first.
    pub(super) admitted: Vec<(MacroPush, u32)>,
}

impl Branches {
    /// Starts on a new position.
    #[inline]
    pub(super) fn allow(&mut self, allowance: u32) {
        (self.allowance, self.put_off) = (allowance, NEVER);
        self.admitted.clear();
    }

    /// The least bound that was not admitted.
    #[inline]
    pub(super) fn put_off(&self) -> u32 {
        self.put_off
    }

    /// Whether to try now what cannot win at less than this cost. If not, the search comes back.
    #[inline]
    pub(super) fn admits(&mut self, bound: u32) -> bool {
        if bound > self.allowance {
            self.put_off = self.put_off.min(bound);
        }
        bound <= self.allowance
    }

    /// Offers a push with its cost, and a lower bound on the rest.
    #[inline]
    pub(super) fn offer(&mut self, push: MacroPush, cost: u32, rest: u32) {
        if self.admits(cost + rest) {
            self.admitted.push((push, cost));
        }
    }
}

impl Workspace<'_> {
    /// Records where the push of a link leads from the working position, and returns that node,
    /// unless it is lost or a way to it that is as cheap is known.
    #[inline]
    pub(super) fn enter(
        &mut self,
        table: &mut Table,
        link: Link,
        aim: Aim,
        meter: &mut Meter<'_>,
    ) -> Result<Option<PositionId>, Limit> {
        let Some((_, push)) = link.from else {
            return Ok(None);
        };
        let undo = self.position.apply(push);
        let mut child = None;
        if !self.stuck.is_lost_by(&self.position, push, meter)? {
            if aim == Aim::FewestPushes {
                self.normalise(meter)?;
            }
            child = table.reach(self.position.key(), link, meter)?;
        }
        self.position.undo(undo);
        Ok(child)
    }
}
