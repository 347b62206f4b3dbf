//! The guide to the fewest pushes, one block at a time.
//!
//! The bound is the cheapest pairing of blocks with holes. Call a pair *clear* if the block can be
//! pushed into the hole right now in as few pushes as the walls allow. A solution that uses a clear
//! pair may as well start with it, since that only frees two cells. So it is enough to try clear
//! pairs until every cheap pairing has one of them. Single pushes, which come in every order, are
//! only tried when some cheap pairing has no clear pair.

use alloc::vec::Vec;

use super::{
    Limit,
    distances::Distances,
    hauler::{Next, Route},
    meter::Meter,
    optimal::{Branches, Guide, NEVER},
    pairing::Pairing,
    position::Haul,
    tools::Tools,
};

pub(super) struct PushGuide {
    distances: Distances,
    pairing: Pairing,
    pushes: Vec<(Haul, u32)>,
}

impl PushGuide {
    pub(super) fn new(tools: &Tools<'_>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        Ok(Self {
            distances: Distances::in_pushes(tools.position.floor, meter)?,
            pairing: Pairing::new(&tools.position, meter)?,
            pushes: Vec::new(),
        })
    }

    /// A clear pair in the present pairing: its name, the haul that sinks it, and the pushes.
    fn clear_pair(
        &self,
        tools: &mut Tools<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(usize, Haul, u32)>, Limit> {
        for (pair, block, hole) in self.pairing.pairs() {
            let distance = |spot| self.distances.at(spot)[hole];
            let directly = |haul: Haul, route: Route| match distance(haul.to) {
                left if left + i32::from(route.pushes) > distance(block) => Next::LeaveIt,
                0 => Next::Stop,
                _ => Next::PushOn,
            };
            if let Some(haul) = tools.haul(block, directly, meter)? {
                return Ok(Some((pair, haul, distance(block) as u32)));
            }
        }
        Ok(None)
    }
}

impl Guide for PushGuide {
    fn branch(
        &mut self,
        tools: &mut Tools<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let as_bound = |cost: Option<i32>| cost.map_or(NEVER, |cost| cost as u32);
        let least = as_bound(self.pairing.pair(&tools.position, &self.distances, meter)?);
        if !branches.admits(least) {
            return Ok(());
        }
        tools.measure(meter)?;
        while let Some((pair, haul, pushes)) = self.clear_pair(tools, meter)? {
            branches.hauls.insert(0, (haul, pushes));
            if !branches.admits(as_bound(self.pairing.forbid(pair, meter)?)) {
                return Ok(());
            }
        }
        let Tools { position, walk, .. } = tools;
        self.pairing.pair(position, &self.distances, meter)?;
        walk.list_pushes(position, &mut self.pushes);
        let sinks = branches.hauls.len();
        for &(push, _) in &self.pushes {
            meter.spend(position.floor.holes.len())?;
            let change = self.pairing.change(position, &self.distances, push);
            if branches.admits(least.saturating_add_signed(change + 1)) {
                branches.add(push, 1);
            }
        }
        branches.hauls.rotate_left(sinks);
        Ok(())
    }
}
