//! The fewest pushes with single push.
//!
//! The bound is the cheapest assignment of blocks with holes. Call a pair *clear* if the block can be
//! pushed into the hole right now in as few pushes as the walls allow. A solution that uses a clear
//! pair may as well start with it, since that only frees two cells. So it is enough to try clear
//! pairs until every cheap assignment has one of them. Single pushes, which come in every order, are
//! only tried when some cheap assignment has no clear pair.

use alloc::{sync::Arc, vec::Vec};

use super::{
    assignment::Assignment,
    branching::{Branches, Branching, NEVER},
};
use crate::solver::{
    Limit,
    board::{
        distances::Distances,
        macro_push::{Next, Route},
        position::MacroPush,
    },
    meter::Meter,
    workspace::Workspace,
};

pub(crate) struct FewestPushes {
    distances: Arc<Distances>,
    assignment: Assignment,
    pushes: Vec<(MacroPush, u32)>,
}

impl FewestPushes {
    pub(crate) fn new(space: &mut Workspace<'_>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        Ok(Self {
            distances: space.push_distances(meter)?,
            assignment: Assignment::new(&space.position, meter)?,
            pushes: Vec::new(),
        })
    }

    /// A clear pair in the present assignment: its name, the macro push that sinks it, and the pushes.
    fn clear_pair(
        &self,
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(usize, MacroPush, u32)>, Limit> {
        for (pair, block, hole) in self.assignment.pairs() {
            let distance = |spot| self.distances.at(spot)[hole];
            let directly = |push: MacroPush, route: Route| match distance(push.to) {
                left if left + i32::from(route.pushes) > distance(block) => Next::LeaveIt,
                0 => Next::Stop,
                _ => Next::PushOn,
            };
            if let Some(push) = space.push_around(block, directly, meter)? {
                return Ok(Some((pair, push, distance(block) as u32)));
            }
        }
        Ok(None)
    }
}

impl Branching for FewestPushes {
    fn branch(
        &mut self,
        space: &mut Workspace<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let as_bound = |cost: Option<i32>| cost.map_or(NEVER, |cost| cost as u32);
        let least = as_bound(
            self.assignment
                .pair(&space.position, &self.distances, meter)?,
        );
        if !branches.admits(least) {
            return Ok(());
        }
        space.measure(meter)?;
        while let Some((pair, push, pushes)) = self.clear_pair(space, meter)? {
            branches.admitted.insert(0, (push, pushes));
            if !branches.admits(as_bound(self.assignment.forbid(pair, meter)?)) {
                return Ok(());
            }
        }
        let Workspace { position, walk, .. } = space;
        self.assignment.pair(position, &self.distances, meter)?;
        walk.list_pushes(position, &mut self.pushes);
        let sinks = branches.admitted.len();
        for &(push, _) in &self.pushes {
            meter.spend(position.floor.holes.len())?;
            let change = self.assignment.change(position, &self.distances, push);
            branches.offer(push, 1, least.saturating_add_signed(change));
        }
        branches.admitted.rotate_left(sinks);
        Ok(())
    }
}
