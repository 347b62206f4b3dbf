//! Quick proofs that blocks are lost: they are frozen, or no hole is left within their reach.
//!
//! A block is frozen if it belongs to a set of which none can be the first to move. For the others,
//! only walls are taken to be in the way. Enough of them must then match holes that they can reach.

use alloc::vec::Vec;

use super::{
    dead_squares::DeadSquares,
    matching::{GROUPS, Groups, Matching},
};
use crate::{
    rules::Direction,
    solver::{
        Limit, Obstacle,
        board::{
            floor::{Floor, PerSpot, Spot, WALL, spread},
            position::{MacroPush, Position},
        },
        meter::Meter,
    },
};

/// A set of zones. The holes of a zone can be reached from the same spots, as far as walls go.
/// Past 64, zones share a bit, which can only hide a deadlock.
type Zones = Groups;

#[derive(Clone)]
pub(crate) struct StuckBlocks {
    pub(crate) squares: DeadSquares,
    /// The zones that a block could be pushed to from each spot.
    reach: PerSpot<Zones>,
    zone_of: PerSpot<u8>,
    /// The zones that have a hole left.
    open: Zones,
    frozen: PerSpot<bool>,
    /// Whether the last look left out every push that loses a block, since none is spare.
    pub(super) all_must_sink: bool,
    suspects: Vec<Spot>,
    matching: Matching,
}

impl StuckBlocks {
    pub(crate) fn new(floor: &Floor, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut reach = floor.table(0);
        let mut zone_of = floor.table(u8::MAX);
        let mut seen = floor.table(WALL);
        let mut queue = Vec::with_capacity(floor.len());
        let mut zone = 0;
        for &hole in &floor.holes {
            if zone_of[hole] != u8::MAX {
                continue;
            }
            spread(hole, &mut queue, |spot, direction| {
                let from = floor.pushed_from(spot, direction)?;
                (core::mem::replace(&mut seen[from], hole) != hole).then_some(from)
            });
            queue.iter().for_each(|&spot| reach[spot] |= 1 << zone);
            meter.overdraw(4 * queue.len())?;
            // The zone is what the hole leads to among the spots that lead to the hole.
            zone_of[hole] = zone;
            spread(hole, &mut queue, |spot, direction| {
                let to = floor.pushed_to(spot, direction)?;
                (seen[to] == hole && core::mem::replace(&mut zone_of[to], zone) != zone)
                    .then_some(to)
            });
            zone = (zone + 1) % GROUPS as u8;
        }
        Ok(Self {
            squares: DeadSquares::new(floor),
            reach,
            zone_of,
            open: 0,
            frozen: floor.table(false),
            all_must_sink: false,
            suspects: Vec::new(),
            matching: Matching::new(),
        })
    }

    /// Whether this spot holds a frozen block, in the position last looked at.
    #[inline]
    pub(crate) fn is_frozen(&self, spot: Spot) -> bool {
        self.frozen[spot]
    }

    /// Whether this block sinks in no win, as [`StuckBlocks::margin`] last found.
    #[inline]
    pub(crate) fn is_stuck(&self, block: Spot) -> bool {
        self.frozen[block] || self.reach[block] & self.open == 0
    }

    /// Whether the push that led here has lost the game. A block that is free to move on costs
    /// next to nothing to check, and is taken to be safe.
    #[inline]
    pub(crate) fn is_lost_by(
        &mut self,
        position: &Position<'_>,
        push: MacroPush,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let is_open = |spot| position.takes_block(spot);
        let [left, up, right, down] = position.floor.around(push.to).map(is_open);
        let is_free = is_open(push.to) || (self.reach[push.to] != 0 && (left & right | up & down));
        Ok(!is_free && self.margin(position, meter)?.is_none())
    }

    /// How many more blocks might sink than must, or `None` if the game is lost.
    pub(crate) fn margin(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Limit> {
        self.margin_if(position.spare_blocks() == 0, position, meter)
    }

    /// Unless `all_must_sink`, it proves less, but a block that it finds stuck can never sink at all.
    pub(super) fn margin_if(
        &mut self,
        all_must_sink: bool,
        position: &Position<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Limit> {
        meter.spend(8 * position.blocks().len() + position.floor.holes.len())?;
        self.freeze(position, all_must_sink);
        let zones = position.holes().map(|hole| self.zone_of[hole].into());
        self.open = self.matching.offer(zones);
        let mut live = 0;
        for &block in position.blocks() {
            if !self.is_stuck(block) {
                live += 1;
                self.matching.seek(self.reach[block] & self.open);
            }
        }
        Ok((self.matching.size() == position.needed()).then(|| live - position.needed()))
    }

    /// Marks the largest set of blocks of which none can be the first to move. If `all_must_sink`,
    /// a move onto a dead square is no move.
    pub(super) fn freeze(&mut self, position: &Position<'_>, all_must_sink: bool) {
        self.all_must_sink = all_must_sink;
        self.frozen.fill(false);
        for &block in position.blocks() {
            self.frozen[block] = true;
        }
        for &block in position.blocks() {
            self.suspects.push(block);
            while let Some(block) = self.suspects.pop() {
                let slides = |axis| self.slides(position.floor, block, axis);
                if self.frozen[block] && (slides(Direction::Left) || slides(Direction::Up)) {
                    self.frozen[block] = false;
                    self.suspect_neighbours(position.floor, block);
                }
            }
        }
    }

    #[inline]
    fn suspect_neighbours(&mut self, floor: &Floor, block: Spot) {
        for direction in Direction::ALL {
            let mut next = floor.ahead(block, direction);
            while self.frozen[next] {
                self.suspects.push(next);
                next = floor.ahead(next, direction);
            }
        }
    }

    /// Whether a block might move along an axis while those marked frozen have not yet moved.
    #[inline]
    fn slides(&self, floor: &Floor, block: Spot, axis: Direction) -> bool {
        let ends = [axis, axis.opposite()].map(|direction| {
            let mut end = floor.ahead(block, direction);
            while floor.rules.multi_push() && self.frozen[end] {
                end = floor.ahead(end, direction);
            }
            end
        });
        let is_fatal = self.all_must_sink && ends.iter().all(|&end| self.reach[end] == 0);
        !is_fatal && ends.iter().all(|&end| end != WALL && !self.frozen[end])
    }

    /// Why the position is lost, if these tests show it.
    pub(crate) fn obstacle(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Obstacle>, Limit> {
        if self.margin(position, meter)?.is_some() {
            return Ok(None);
        } else if self.margin_if(false, position, meter)?.is_some() {
            return Ok(Some(Obstacle::Jammed));
        }
        let blocks = position.blocks().iter().copied().rev();
        let free = blocks.clone().filter(|&block| !self.is_stuck(block));
        let reached = free.fold(0, |zones, block| zones | self.reach[block]);
        let is_unreached = |&hole: &Spot| reached >> self.zone_of[hole] & 1 == 0;
        let stuck = blocks.filter(|&block| self.is_stuck(block));
        let unreached = position.holes().filter(is_unreached);
        Ok(Some(position.obstacle(stuck, unreached)))
    }
}
