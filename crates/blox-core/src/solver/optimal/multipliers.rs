//! A split of the cost of every step between the blocks and the player.
//!
//! Each step on the map has a toll for a push and a toll for the player, which add up to its cost.
//! Each spot has a height too: a step costs more downhill and as much less uphill. That changes no
//! total but by the heights of its ends, and lets a push pay for the walk back.

use alloc::{vec, vec::Vec};

use crate::rules::Direction;
use crate::solver::{
    Limit,
    board::{
        distances::FAR,
        floor::{Floor, PerSpot, Spot, WALL},
        position::Position,
    },
    meter::Meter,
};

/// The most, in moves, that a first push pays.
const MAX_FIRST: f32 = 8.0;

/// A step of the player, named by the spot that it enters. A push moves the block on that spot.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) into: Spot,
    pub(crate) direction: Direction,
    /// Set if this is the first push of the block on a stop of the tour.
    pub(crate) stop: Option<usize>,
}

/// The numbers that set the tolls, or a direction in which to turn them.
pub(crate) struct Dials {
    /// In moves.
    heights: PerSpot<f32>,
    /// For each step, the part of its cost that a push pays.
    shares: PerSpot<[f32; 4]>,
    /// For each stop, what a first push pays, in moves. The player pays the rest, or gains.
    firsts: Vec<[f32; 4]>,
}

impl Dials {
    pub(crate) fn zero(floor: &Floor, stops: usize) -> Self {
        Self {
            heights: floor.table(0.0),
            shares: floor.table([0.0; 4]),
            firsts: vec![[0.0; 4]; stops],
        }
    }

    pub(crate) fn all(&mut self) -> impl Iterator<Item = &mut f32> {
        let per_step = self.shares.iter_mut().chain(&mut self.firsts);
        self.heights.iter_mut().chain(per_step.flatten())
    }

    /// Leans towards a higher bound, given that a tour starts and ends at these spots.
    pub(crate) fn note_ends(&mut self, start: Spot, end: Spot) {
        self.heights[start] -= 1.0;
        self.heights[end] += 1.0;
    }

    /// Leans towards a higher bound, given that a block or else the player takes this step.
    pub(crate) fn note(&mut self, floor: &Floor, tolls: &Tolls, step: Edge, is_push: bool) {
        let way = step.direction as usize;
        let (dial, share) = match step.stop {
            Some(stop) => (&mut self.firsts[stop][way], 0.0),
            None => (
                &mut self.shares[step.into][way],
                tolls.dials.shares[step.into][way],
            ),
        };
        *dial += if is_push { 1.0 } else { -1.0 };
        let paid = if is_push { share } else { 1.0 - share };
        self.heights[floor.behind(step.into, step.direction)] += paid;
        self.heights[step.into] -= paid;
    }
}

/// The dials rounded to whole numbers, so that no rounding can make a bound untrue.
pub(crate) struct Tolls {
    /// The cost of one move.
    pub(crate) unit: i32,
    dials: Dials,
    pub(crate) heights: PerSpot<i32>,
    /// For each step, the tolls of a push and of the player. Neither is negative.
    steps: PerSpot<[(i32, i32); 4]>,
}

impl Tolls {
    /// Even shares on level ground, which take effect at [`Tolls::round`].
    pub(crate) fn new(start: &Position<'_>, stops: usize) -> Self {
        let floor = start.floor;
        let mut dials = Dials::zero(floor, stops);
        dials.shares.fill([0.5; 4]);
        dials.firsts.fill([MAX_FIRST / 4.0; 4]);
        let longest = floor.len() * (start.needed() + 1);
        Self {
            unit: (FAR as usize / 32 / longest).clamp(1, 1 << 12) as i32,
            dials,
            heights: floor.table(0),
            steps: floor.table([(0, 0); 4]),
        }
    }

    pub(crate) fn turn(&mut self, slope: &mut Dials, rate: f32) {
        for (dial, slope) in self.dials.all().zip(slope.all()) {
            *dial += rate * *slope;
        }
        for share in self.dials.shares.as_flattened_mut() {
            *share = share.clamp(0.0, 1.0);
        }
        for first in self.dials.firsts.as_flattened_mut() {
            *first = first.clamp(0.0, MAX_FIRST);
        }
    }

    /// Sets the tolls from the dials, each with a surcharge. Only without one is a bound true.
    pub(crate) fn round(
        &mut self,
        floor: &Floor,
        surcharge: i32,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let unit = self.unit as f32;
        for spot in floor.spots() {
            self.heights[spot] = (self.dials.heights[spot] * unit) as i32;
        }
        while self.level_cliffs(floor) {
            meter.spend(2 * floor.len())?;
        }
        for spot in floor.spots() {
            self.dials.heights[spot] = self.heights[spot] as f32 / unit;
            self.steps[spot] = Direction::ALL.map(|direction| {
                let drop = self.heights[floor.behind(spot, direction)] - self.heights[spot];
                let cost = self.unit + drop;
                let push = (cost as f32 * self.dials.shares[spot][direction as usize]) as i32;
                (push + surcharge, cost - push + surcharge)
            });
        }
        meter.spend(6 * floor.len())
    }

    /// Wears down the rises of more than one move, and tells whether there were any.
    fn level_cliffs(&mut self, floor: &Floor) -> bool {
        let mut found = false;
        for spot in floor.spots() {
            for next in floor.around(spot) {
                let excess = self.heights[spot] - self.heights[next] - self.unit;
                if excess > 0 && next != WALL {
                    self.heights[spot] -= (excess + 1) / 2;
                    self.heights[next] += (excess + 1) / 2;
                    found = true;
                }
            }
        }
        found
    }

    #[inline]
    pub(crate) fn on_block(&self, step: Edge) -> i32 {
        let way = step.direction as usize;
        match step.stop {
            Some(stop) => (self.dials.firsts[stop][way] * self.unit as f32) as i32,
            None => self.steps[step.into][way].0,
        }
    }

    #[inline]
    pub(crate) fn on_player(&self, step: Edge) -> i32 {
        let (push, walk) = self.steps[step.into][step.direction as usize];
        push + walk - self.on_block(step)
    }
}
