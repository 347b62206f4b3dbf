//! Quick proofs that blocks are lost: they are frozen, or no hole is left within their reach.

use alloc::vec::Vec;

use crate::rules::Direction;
use crate::solver::{
    Limit, Obstacle,
    board::{
        floor::{Floor, PerSpot, Spot, WALL, members, spread},
        position::{MacroPush, Position},
    },
    meter::Meter,
};

/// A set of zones. The holes of a zone can be reached from the same spots, as far as walls go.
/// Past 64, zones share a bit, which can only hide a deadlock.
type Zones = u64;
const ZONES: usize = Zones::BITS as usize;

pub(crate) struct Deadlocks {
    /// The zones that a block could be pushed to from each spot.
    reach: PerSpot<Zones>,
    zone_of: PerSpot<u8>,
    frozen: PerSpot<bool>,
    suspects: Vec<Spot>,
    /// How many holes of each zone no block has taken.
    vacancies: [u16; ZONES],
    vacant: Zones,
    /// The zones that have a hole left.
    open: Zones,
    /// For each block that has taken a hole, its reach and the zone that it took.
    tenants: Vec<(Zones, usize)>,
}

impl Deadlocks {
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
            zone = (zone + 1) % ZONES as u8;
        }
        Ok(Self {
            reach,
            zone_of,
            frozen: floor.table(false),
            suspects: Vec::new(),
            vacancies: [0; ZONES],
            vacant: 0,
            open: 0,
            tenants: Vec::new(),
        })
    }

    /// Whether a block on this spot can never sink.
    #[inline]
    pub(crate) fn is_dead(&self, spot: Spot) -> bool {
        self.reach[spot] == 0
    }

    /// Whether this block can never sink, as [`Deadlocks::margin`] last found.
    pub(crate) fn is_stuck(&self, block: Spot) -> bool {
        self.frozen[block] || self.reach[block] & self.open == 0
    }

    /// Whether the macro push that led here has lost the game. A block that is free to move on costs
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
        let is_free = is_open(push.to) || (!self.is_dead(push.to) && (left & right | up & down));
        Ok(!is_free && self.margin(position, meter)?.is_none())
    }

    /// How many more blocks might sink than must, or `None` if the game is lost.
    pub(crate) fn margin(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Limit> {
        meter.spend(8 * position.blocks().len() + position.floor.holes.len())?;
        self.freeze(position);
        self.vacancies = [0; ZONES];
        self.vacant = 0;
        for hole in position.holes() {
            self.vacancies[usize::from(self.zone_of[hole])] += 1;
            self.vacant |= 1 << self.zone_of[hole];
        }
        self.tenants.clear();
        self.open = self.vacant;
        let (mut live, mut full) = (0, 0);
        for &block in position.blocks() {
            if !self.is_stuck(block) {
                let reach = self.reach[block] & self.open;
                live += 1;
                if self.vacant != 0
                    && let Some(zone) = self.make_room(reach, &mut full)
                {
                    self.tenants.push((reach, zone));
                    full = 0;
                }
            }
        }
        Ok((self.tenants.len() == position.needed()).then(|| live - position.needed()))
    }

    /// Takes a hole in one of these zones, moving other blocks to other zones if it must.
    fn make_room(&mut self, reach: Zones, tried: &mut Zones) -> Option<usize> {
        if let Some(zone) = members(reach & self.vacant).next() {
            self.vacancies[zone] -= 1;
            self.vacant ^= Zones::from(self.vacancies[zone] == 0) << zone;
            return Some(zone);
        }
        let untried = reach & !*tried;
        *tried |= reach;
        for tenant in 0..self.tenants.len() {
            let (its_reach, zone) = self.tenants[tenant];
            if untried >> zone & 1 == 1
                && its_reach & !*tried != 0
                && let Some(other) = self.make_room(its_reach, tried)
            {
                self.tenants[tenant].1 = other;
                return Some(zone);
            }
        }
        None
    }

    /// Marks the largest set of blocks of which none can be the first to move.
    fn freeze(&mut self, position: &Position<'_>) {
        self.frozen.fill(false);
        for &block in position.blocks() {
            self.frozen[block] = true;
        }
        for &block in position.blocks() {
            self.suspects.push(block);
            while let Some(block) = self.suspects.pop() {
                let axes = [Direction::Left, Direction::Up];
                if self.frozen[block] && axes.iter().any(|&axis| self.slides(position, block, axis))
                {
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
    fn slides(&self, position: &Position<'_>, block: Spot, axis: Direction) -> bool {
        let floor = position.floor;
        let ends = [axis, axis.opposite()].map(|direction| {
            let mut end = floor.ahead(block, direction);
            while floor.rules.multi_push() && self.frozen[end] {
                end = floor.ahead(end, direction);
            }
            end
        });
        let is_fatal = position.spare_blocks() == 0 && ends.iter().all(|&end| self.is_dead(end));
        !is_fatal && ends.iter().all(|&end| end != WALL && !self.frozen[end])
    }

    /// Why the position is lost that [`Deadlocks::margin`] has just found to be.
    pub(crate) fn obstacle(&self, position: &Position<'_>) -> Obstacle {
        let blocks = || position.blocks().iter().copied().rev();
        let is_stuck = |&block: &Spot| self.is_stuck(block);
        if let Some(block) = blocks().filter(is_stuck).nth(position.spare_blocks()) {
            return Obstacle::StuckBlock(position.floor.cell(block));
        }
        let free = blocks().filter(|block| !is_stuck(block));
        let reached = free.fold(0, |zones, block| zones | self.reach[block]);
        let mut unreached = position
            .holes()
            .filter(|&hole| reached >> self.zone_of[hole] & 1 == 0);
        match unreached.nth(position.spare_holes()) {
            Some(hole) => Obstacle::UnreachableHole(position.floor.cell(hole)),
            None => Obstacle::NoPairing,
        }
    }
}
