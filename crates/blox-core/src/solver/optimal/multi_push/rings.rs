//! A lower bound on pushes with multi-push.
//!
//! A push covers just one new cell, however long its row is. The bound counts rings of empty cells
//! that some block must cross, no two of which share a cell.

use alloc::{collections::VecDeque, vec::Vec};

use crate::{
    rules::{Direction, Tile},
    solver::{
        Limit,
        board::{
            floor::{Floor, PerSpot, Spot},
            position::Position,
        },
        meter::Meter,
        optimal::branching::NEVER,
    },
};

pub(super) struct Rings {
    /// The empty cells that are in no ring yet.
    uncounted: PerSpot<bool>,
    /// How many of those lie on the way to each spot reached; [`NEVER`] for the other spots.
    depths: PerSpot<u32>,
    reached: Vec<Spot>,
    queue: VecDeque<Spot>,
}

impl Rings {
    pub(super) fn new(floor: &Floor) -> Self {
        Self {
            uncounted: floor.table(false),
            depths: floor.table(NEVER),
            reached: Vec::new(),
            queue: VecDeque::new(),
        }
    }

    /// One push for each block that must sink, and one for each ring. Rings are drawn round the holes
    /// if all must be filled, or round the blocks if all must sink.
    pub(super) fn bound(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<u32, Limit> {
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
