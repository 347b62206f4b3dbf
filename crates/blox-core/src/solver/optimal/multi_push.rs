//! The guide to the fewest pushes or moves with multi-push.
//!
//! One push can bring a whole row nearer to its holes, so a assignment is no bound here. But a push
//! covers just one new cell. The bound counts rings of empty cells that some block must cross, no
//! two of which share a cell.

use alloc::{collections::VecDeque, vec::Vec};

use super::a_star::{Branches, Branching, NEVER};
use crate::rules::{Direction, Tile};
use crate::solver::{
    Aim, Limit,
    board::{
        floor::{Floor, PerSpot, Spot},
        position::{MacroPush, Position},
    },
    meter::Meter,
    workspace::Workspace,
};

pub(crate) struct MultiPush {
    aim: Aim,
    pushes: Vec<(MacroPush, u32)>,
    /// The empty cells that are in no ring yet.
    uncounted: PerSpot<bool>,
    /// How many of those lie on the way to each spot reached; [`NEVER`] for the other spots.
    depths: PerSpot<u32>,
    reached: Vec<Spot>,
    queue: VecDeque<Spot>,
}

impl MultiPush {
    pub(crate) fn new(aim: Aim, floor: &Floor) -> Self {
        Self {
            aim,
            pushes: Vec::new(),
            uncounted: floor.table(false),
            depths: floor.table(NEVER),
            reached: Vec::new(),
            queue: VecDeque::new(),
        }
    }

    /// The pushes that sink a block, and one for each ring round whichever must all be used.
    fn bound(&mut self, position: &Position<'_>, meter: &mut Meter<'_>) -> Result<u32, Limit> {
        let floor = position.floor;
        let mut rings = 0;
        if position.spare_holes() == 0 {
            let step = |spot, direction| floor.pushed_from(spot, direction);
            rings = self.count_rings(position, position.holes(), Tile::Block, step, meter)?;
        }
        if position.spare_blocks() == 0 {
            let blocks = position.blocks().iter().copied();
            let step = |spot, direction| floor.pushed_to(spot, direction);
            rings = rings.max(self.count_rings(position, blocks, Tile::Hole, step, meter)?);
        }
        Ok(NEVER.min(position.needed() as u32 + rings))
    }

    fn count_rings(
        &mut self,
        position: &Position<'_>,
        centres: impl Iterator<Item = Spot>,
        goal: Tile,
        step: impl Fn(Spot, Direction) -> Option<Spot>,
        meter: &mut Meter<'_>,
    ) -> Result<u32, Limit> {
        for (uncounted, &tile) in self.uncounted.iter_mut().zip(position.tiles.iter()) {
            *uncounted = tile == Tile::Floor;
        }
        meter.spend(position.floor.len() / 16)?;
        let mut rings = 0;
        for centre in centres {
            let depth = self.depth_of_goal(centre, |spot| position.tiles[spot] == goal, &step);
            rings = NEVER.min(rings + depth);
            meter.spend(3 * self.reached.len())?;
            for spot in self.reached.drain(..) {
                self.uncounted[spot] &= self.depths[spot] > depth;
                self.depths[spot] = NEVER;
            }
        }
        Ok(rings)
    }

    /// The fewest uncounted cells on a way from the centre to a goal.
    fn depth_of_goal(
        &mut self,
        centre: Spot,
        is_goal: impl Fn(Spot) -> bool,
        step: impl Fn(Spot, Direction) -> Option<Spot>,
    ) -> u32 {
        self.depths[centre] = 0;
        self.reached.push(centre);
        self.queue.clear();
        self.queue.push_back(centre);
        while let Some(spot) = self.queue.pop_front() {
            for next in Direction::ALL.into_iter().filter_map(|way| step(spot, way)) {
                if is_goal(next) {
                    return self.depths[spot];
                }
                if self.depths[next] == NEVER {
                    self.depths[next] = self.depths[spot] + u32::from(self.uncounted[next]);
                    self.reached.push(next);
                    match self.uncounted[next] {
                        true => self.queue.push_back(next),
                        false => self.queue.push_front(next),
                    }
                }
            }
        }
        NEVER
    }
}

impl Branching for MultiPush {
    fn branch(
        &mut self,
        space: &mut Workspace<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Workspace { position, walk, .. } = space;
        let bound = self.bound(position, meter)?;
        if !branches.admits(bound) {
            return Ok(());
        }
        walk.measure(position, meter)?;
        walk.list_pushes(position, &mut self.pushes);
        for &(push, moves) in &self.pushes {
            let cost = if self.aim == Aim::FewestPushes {
                1
            } else {
                moves
            };
            if branches.admits(cost + bound - 1) {
                branches.add(push, cost);
            }
        }
        Ok(())
    }
}
