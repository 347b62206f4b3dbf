//! The Lagrange multipliers of the [bound on moves](super::bound), and their subgradient.
//!
//! Every push is also a step of the player. The relaxation drops that tie, and instead splits the
//! cost of each step between the two: a block that is pushed along an edge pays its *share*, and
//! the player who walks it pays the rest. In a real solution each push comes with its step, so
//! together they pay no more than the number of moves, whatever the shares are.
//!
//! Each spot has a *potential* too: a step costs more by as much as the potential falls, and less
//! by as much as it rises. Over a whole walk that cancels out but for its two ends, as in Johnson's
//! algorithm. It lets a push cost up to two moves, and so pay for the walk back as well.
//!
//! A block's *first* push has a price of its own, which depends on the side. It may be more than the
//! step costs, and then the player gains the difference: that rewards a tour for coming to a block
//! from the side that suits the assignment.

use alloc::{vec, vec::Vec};

use crate::{
    rules::Direction,
    solver::{
        Limit,
        board::{
            distances::FAR,
            floor::{Floor, PerSpot, Spot},
            position::Position,
        },
        meter::Meter,
    },
};

/// The most, in moves, that a first push pays.
const MAX_FIRST: f32 = 8.0;
/// How far each kind of multiplier moves for a unit of subgradient, in a tuning's first round.
const POTENTIAL_RATE: f32 = 0.25;
const SHARE_RATE: f32 = 0.25;
const FIRST_RATE: f32 = 0.4;
const LINE_POTENTIAL_RATE: f32 = 0.06;
const LINE_SHARE_RATE: f32 = 0.03;
/// Past this many spots, the rates of single potentials and shares fall in proportion.
const SMALL_MAP: f32 = 100.0;

/// A step of the player, named by the spot that it enters. A push moves the block on that spot.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) into: Spot,
    pub(super) direction: Direction,
    /// Set if this is the first push of the block on a stop of the tour.
    pub(super) stop: Option<usize>,
}

/// A value for each multiplier: the multipliers themselves, or their subgradient.
#[derive(Clone)]
pub(super) struct Multipliers {
    /// In moves.
    potentials: PerSpot<f32>,
    /// For each edge, the part of its cost that a push pays.
    shares: PerSpot<[f32; 4]>,
    /// For each stop, what a first push pays, in moves. The player pays the rest, or gains.
    firsts: Vec<[f32; 4]>,
}

impl Multipliers {
    pub(super) fn zero(floor: &Floor, stops: usize) -> Self {
        Self {
            potentials: floor.table(0.0),
            shares: floor.table([0.0; 4]),
            firsts: vec![[0.0; 4]; stops],
        }
    }

    fn parts(&mut self) -> [&mut [f32]; 3] {
        let (shares, firsts) = (
            self.shares.as_flattened_mut(),
            self.firsts.as_flattened_mut(),
        );
        [&mut self.potentials, shares, firsts]
    }

    pub(super) fn scale(&mut self, factor: f32) {
        for part in self.parts() {
            part.iter_mut().for_each(|value| *value *= factor);
        }
    }

    /// Adds to a subgradient that the tour starts and ends at these spots.
    pub(super) fn note_ends(&mut self, start: Spot, end: Spot) {
        self.potentials[start] -= 1.0;
        self.potentials[end] += 1.0;
    }

    /// Adds to a subgradient that a block, or else the player, goes along this edge.
    pub(super) fn note(&mut self, floor: &Floor, costs: &EdgeCosts, edge: Edge, is_push: bool) {
        let way = edge.direction as usize;
        let (slope, share) = match edge.stop {
            Some(stop) => (&mut self.firsts[stop][way], 0.0),
            None => (
                &mut self.shares[edge.into][way],
                costs.multipliers.shares[edge.into][way],
            ),
        };
        *slope += if is_push { 1.0 } else { -1.0 };
        let paid = if is_push { share } else { 1.0 - share };
        self.potentials[floor.behind(edge.into, edge.direction)] += paid;
        self.potentials[edge.into] -= paid;
    }
}

/// What the multipliers make each edge cost, in whole numbers, so that no rounding can make a
/// bound untrue.
pub(super) struct EdgeCosts {
    /// The cost of one move.
    pub(super) unit: i32,
    multipliers: Multipliers,
    pub(super) potentials: PerSpot<i32>,
    /// For each edge, what a push pays and what the player does. Neither is negative. First pushes are apart.
    edges: PerSpot<[(i32, i32); 4]>,
}

impl EdgeCosts {
    /// Even shares and no potential, which take effect at [`EdgeCosts::update`].
    pub(super) fn new(start: &Position<'_>, stops: usize) -> Self {
        let floor = start.floor;
        let mut multipliers = Multipliers::zero(floor, stops);
        multipliers.shares.fill([0.5; 4]);
        multipliers.firsts.fill([MAX_FIRST / 4.0; 4]);
        // The unit is as fine as it can be while the longest paths still add up to far less than FAR.
        let longest = floor.len() * (start.needed() + 1);
        Self {
            unit: (FAR as usize / 32 / longest).clamp(1, 1 << 12) as i32,
            multipliers,
            potentials: floor.table(0),
            edges: floor.table([(0, 0); 4]),
        }
    }

    /// Moves each multiplier along a subgradient, by this part of its full rate.
    pub(super) fn ascend(&mut self, floor: &Floor, subgradient: &mut Multipliers, rate: f32) {
        self.ascend_by_lines(floor, subgradient, rate);
        // One edge alone matters the less, the more ways there are round it.
        let local = (SMALL_MAP / floor.len() as f32).min(1.0);
        let parts = self
            .multipliers
            .parts()
            .into_iter()
            .zip(subgradient.parts());
        for ((values, slopes), full) in
            parts.zip([local * POTENTIAL_RATE, local * SHARE_RATE, FIRST_RATE])
        {
            for (value, slope) in values.iter_mut().zip(slopes) {
                *value += rate * full * *slope;
            }
        }
        for share in self.multipliers.shares.as_flattened_mut() {
            *share = share.clamp(0.0, 1.0);
        }
        for first in self.multipliers.firsts.as_flattened_mut() {
            *first = first.clamp(0.0, MAX_FIRST);
        }
    }

    /// Moves the multipliers of all edges between two columns, or two rows, together. In open
    /// space a path just sidesteps one dear edge, so one by one they would take long to tell.
    fn ascend_by_lines(&mut self, floor: &Floor, subgradient: &Multipliers, rate: f32) {
        for forwards in [Direction::Right, Direction::Down] {
            let line_of = |spot| match forwards {
                Direction::Right => usize::from(floor.cell(spot).column()),
                _ => usize::from(floor.cell(spot).row()),
            };
            let ways = [forwards as usize, forwards.opposite() as usize];
            let lines = floor.spots().map(line_of).max().unwrap_or(0) + 1;
            let (mut shares, mut potentials) = (vec![[0.0; 2]; lines], vec![0.0; lines]);
            for spot in floor.spots() {
                potentials[line_of(spot)] += subgradient.potentials[spot];
                for (sum, way) in shares[line_of(spot)].iter_mut().zip(ways) {
                    *sum += subgradient.shares[spot][way];
                }
            }
            // What changes is the rise from one line to the next. That lifts all lines beyond, so its
            // slope is the sum of theirs, which is minus the sum of those before.
            let (mut before, mut lift) = (0.0, 0.0);
            for potential in &mut potentials {
                lift -= before;
                before += core::mem::replace(potential, lift);
            }
            for spot in floor.spots() {
                self.multipliers.potentials[spot] +=
                    rate * LINE_POTENTIAL_RATE * (potentials[line_of(spot)] - lift / 2.0);
                for (sum, way) in shares[line_of(spot)].iter().zip(ways) {
                    self.multipliers.shares[spot][way] += rate * LINE_SHARE_RATE * sum;
                }
            }
        }
    }

    /// Sets the costs from the multipliers, each with a surcharge. Only without one is a bound true.
    pub(super) fn update(
        &mut self,
        floor: &Floor,
        surcharge: i32,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let unit = self.unit as f32;
        for spot in floor.spots() {
            self.potentials[spot] = (self.multipliers.potentials[spot] * unit) as i32;
        }
        self.limit_rises(floor, meter)?;
        for spot in floor.spots() {
            self.multipliers.potentials[spot] = self.potentials[spot] as f32 / unit;
            self.edges[spot] = Direction::ALL.map(|direction| {
                let fall = self.potentials[floor.behind(spot, direction)] - self.potentials[spot];
                let cost = self.unit + fall;
                let push = (cost as f32 * self.multipliers.shares[spot][direction as usize]) as i32;
                (push + surcharge, cost - push + surcharge)
            });
        }
        meter.spend(6 * floor.len())
    }

    /// Makes neighbours' potentials differ by one move at most, so that no cost is negative. It takes
    /// the mean of the nearest such potentials from below and from above.
    fn limit_rises(&mut self, floor: &Floor, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let mut bounds = floor.table([FAR; 2]);
        for spot in floor.spots() {
            bounds[spot] = [self.potentials[spot], -self.potentials[spot]];
        }
        let mut has_changed = true;
        while core::mem::take(&mut has_changed) {
            for spot in floor.spots().chain(floor.spots().rev()) {
                let around = floor.around(spot).map(|next| bounds[next]);
                let limit = |side: usize| {
                    around.iter().fold(FAR, |least, it| least.min(it[side])) + self.unit
                };
                let limited = [0, 1].map(|side| bounds[spot][side].min(limit(side)));
                has_changed |= limited != core::mem::replace(&mut bounds[spot], limited);
            }
            meter.spend(2 * floor.len())?;
        }
        for spot in floor.spots() {
            self.potentials[spot] = (bounds[spot][0] - bounds[spot][1]).div_euclid(2);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn on_block(&self, edge: Edge) -> i32 {
        let way = edge.direction as usize;
        match edge.stop {
            Some(stop) => (self.multipliers.firsts[stop][way] * self.unit as f32) as i32,
            None => self.edges[edge.into][way].0,
        }
    }

    #[inline]
    pub(super) fn on_player(&self, edge: Edge) -> i32 {
        let (push, walk) = self.edges[edge.into][edge.direction as usize];
        push + walk - self.on_block(edge)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::truth::{TRUTHS, meter, tables};

    #[test]
    fn no_multipliers_make_a_cost_negative_or_change_what_a_walk_costs() {
        for (truth, seed) in TRUTHS.iter().zip(1_u32..) {
            let floor = &tables(truth.start()).floor;
            let mut costs = EdgeCosts::new(&Position::of(truth.start(), floor), 0);
            let mut wild = Multipliers::zero(floor, 0);
            for (slope, place) in wild.parts().into_iter().flatten().zip(1..) {
                *slope = (seed * place * place * 37 % 401) as f32 - 200.0;
            }
            costs.ascend(floor, &mut wild, 1.0);
            costs.update(floor, 0, &mut meter()).unwrap();
            for (into, direction) in floor
                .spots()
                .flat_map(|it| Direction::ALL.map(|way| (it, way)))
            {
                let (edge, from) = (
                    Edge {
                        into,
                        direction,
                        stop: None,
                    },
                    floor.behind(into, direction),
                );
                let (push, walk) = (costs.on_block(edge), costs.on_player(edge));
                let fall = costs.potentials[from] - costs.potentials[into];
                assert!(floor.spots().all(|it| it != from) || push >= 0 && walk >= 0);
                assert_eq!(push + walk, costs.unit + fall);
            }
        }
    }
}
