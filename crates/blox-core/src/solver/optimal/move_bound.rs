//! A lower bound on moves that counts pushing, walking and turning.
//!
//! Two easy problems each see part of a solution: the assignment sees where the blocks must go, and
//! the tour sees that the player must visit them. With the cost of each step split between them by
//! [`Tolls`], their optima add up to a bound. Any tolls will do, so they are tuned to make it high:
//! a step gets dearer for whichever of the two takes it. This is Lagrangian relaxation.

use alloc::vec::Vec;
use core::iter::successors;

use super::{
    a_star::NEVER,
    assignment::Assignment,
    multipliers::{Dials, Edge, Tolls},
    tour::{Stops, Tour},
};
use crate::rules::{Direction, Tile};
use crate::solver::{
    Limit,
    board::{
        distances::{Distances, FAR},
        floor::{Floor, Spot, WALL},
        position::{MacroPush, Position},
    },
    meter::Meter,
};

/// How much of its slope the tuning keeps from round to round, which damps its zigzag.
const MOMENTUM: f32 = 0.7;
/// How far the first round of a tuning turns the dials.
const FIRST_RATE: f32 = 0.09;

pub(crate) struct MoveBound<'a> {
    floor: &'a Floor,
    tolls: Tolls,
    /// The tolls of the pushes from each spot to each hole, for a block that is passing through.
    passing: Distances,
    /// The same for a block that stands there, whose first push may have a toll of its own.
    standing: Distances,
    assignment: Assignment,
    tour: Tour,
    /// The cost of the assignment and the stops ahead, in the position last measured.
    measured: (i32, Stops),
}

impl<'a> MoveBound<'a> {
    pub(crate) fn new(start: &Position<'a>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let floor = start.floor;
        let tour = Tour::new(start, meter)?;
        let mut bound = Self {
            floor,
            tolls: Tolls::new(start, tour.stops.len()),
            passing: Distances::new(floor, floor.holes.len(), meter)?,
            standing: Distances::new(floor, floor.holes.len(), meter)?,
            assignment: Assignment::new(start, meter)?,
            tour,
            measured: (0, 0),
        };
        bound.tabulate(0, meter)?;
        Ok(bound)
    }

    /// No win from this position takes fewer moves.
    pub(crate) fn measure(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<u32, Limit> {
        let Some(paired) = self.assignment.pair(position, &self.standing, meter)? else {
            return Ok(NEVER);
        };
        self.measured = (paired, self.tour.ahead(position));
        Ok(self.total(paired, position.player(), self.measured.1))
    }

    /// A quicker and weaker bound for after a push from the position last measured.
    #[inline]
    pub(crate) fn after(&self, position: &Position<'_>, push: MacroPush) -> u32 {
        let (paired, mut ahead) = self.measured;
        ahead ^= self.tour.stop_on(push.from);
        if position.tiles[push.to] == Tile::Floor {
            ahead |= self.tour.stop_on(push.to);
        }
        let change = self.assignment.change(position, &self.standing, push);
        self.total(paired + change, push.from, ahead)
    }

    #[inline]
    fn total(&self, paired: i32, player: Spot, ahead: Stops) -> u32 {
        match paired + self.tour.cost(player, ahead) - self.tolls.heights[player] {
            tolls if tolls > FAR / 2 => NEVER,
            tolls => (tolls.max(0) as u32).div_ceil(self.tolls.unit as u32),
        }
    }

    /// Raises the bound of a position that can be won, by subgradient ascent.
    pub(crate) fn tune(
        &mut self,
        start: &Position<'_>,
        rounds: u32,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let mut slope = Dials::zero(self.floor, self.tour.stops.len());
        for round in 0..rounds {
            // With no step free, following a cheapest way cannot go round in circles.
            self.tabulate(1, meter)?;
            if self.measure(start, meter)? == NEVER {
                break;
            }
            slope.all().for_each(|dial| *dial *= MOMENTUM);
            for (_, block, hole) in self.assignment.pairs() {
                for step in self.steps_of_block(block, hole) {
                    slope.note(self.floor, &self.tolls, step, true);
                    meter.spend(4)?;
                }
            }
            self.note_tour(start, &mut slope);
            let left = 1.0 - round as f32 / rounds as f32;
            self.tolls.turn(&mut slope, FIRST_RATE * left * left);
        }
        self.tabulate(0, meter)
    }

    fn tabulate(&mut self, surcharge: i32, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.tolls.round(self.floor, surcharge, meter)?;
        self.tabulate_pushes(meter)?;
        self.tabulate_legs(meter)?;
        self.tour.plan(meter)
    }

    fn tabulate_pushes(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let (floor, tolls) = (self.floor, &self.tolls);
        let holes = floor.holes.iter().zip(0..);
        let ends = holes.map(|(&hole, number)| (hole, number, 0));
        let push_into = |spot, direction| {
            let from = floor.pushed_from(spot, direction)?;
            Some((from, tolls.on_block(plain_step(from, direction))))
        };
        self.passing.measure(floor, ends, push_into, meter)?;
        for spot in floor.spots() {
            let costs = self.passing.at(spot);
            self.standing.at_mut(spot).copy_from_slice(costs);
            meter.spend(costs.len() / 4)?;
        }
        for (stop, &spot) in self.tour.stops.iter().enumerate() {
            for hole in 0..floor.holes.len() {
                let cheapest = self.cheapest_push(spot, Some(stop), hole);
                self.standing.at_mut(spot)[hole] = cheapest.map_or(FAR, |(_, cost)| cost.min(FAR));
            }
        }
        Ok(())
    }

    fn tabulate_legs(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let (floor, tolls) = (self.floor, &self.tolls);
        let mut ends = Vec::new();
        for (stop, &spot) in self.tour.stops.iter().enumerate() {
            for step in pushes_from(floor, spot, Some(stop)) {
                let stand = floor.behind(spot, step.direction);
                ends.push((stand, stop, tolls.on_player(step)));
            }
        }
        let last_spots = floor.holes.iter().flat_map(|&hole| {
            let sides = Direction::ALL.into_iter();
            sides.filter_map(move |direction| floor.pushed_from(hole, direction))
        });
        let finish = self.tour.finish();
        let finishes = last_spots.map(|spot| (spot, finish, tolls.heights[spot]));
        let step_into = |spot, direction| {
            let from = floor.behind(spot, direction);
            (from != WALL).then(|| (from, tolls.on_player(plain_step(spot, direction))))
        };
        let ends = ends.into_iter().chain(finishes);
        self.tour.legs.measure(floor, ends, step_into, meter)
    }

    /// The push that starts a cheapest way from a spot to a hole, and the cost of that way.
    fn cheapest_push(&self, spot: Spot, stop: Option<usize>, hole: usize) -> Option<(Edge, i32)> {
        let ways = pushes_from(self.floor, spot, stop).map(|step| {
            let onward = self.passing.at(self.floor.ahead(spot, step.direction));
            (step, self.tolls.on_block(step) + onward[hole])
        });
        ways.min_by_key(|&(_, cost)| cost)
    }

    fn steps_of_block(&self, block: Spot, hole: usize) -> impl Iterator<Item = Edge> {
        let stop = self.tour.stops.iter().position(|&stop| stop == block);
        let next = move |(step, _): &(Edge, i32)| {
            let spot = self.floor.ahead(step.into, step.direction);
            let is_sunk = spot == self.floor.holes[hole];
            self.cheapest_push(spot, None, hole).filter(|_| !is_sunk)
        };
        successors(self.cheapest_push(block, stop, hole), next).map(|(step, _)| step)
    }

    fn note_tour(&self, start: &Position<'_>, slope: &mut Dials) {
        let (floor, tolls) = (self.floor, &self.tolls);
        let (mut spot, mut ahead) = (start.player(), self.tour.ahead(start));
        loop {
            let goal = self.tour.first_goal(spot, ahead);
            let left = |spot| self.tour.legs.at(spot)[goal];
            let steps = |spot| Direction::ALL.map(|way| plain_step(floor.ahead(spot, way), way));
            while let Some(step) = steps(spot).into_iter().find(|&step| {
                step.into != WALL && left(step.into) + tolls.on_player(step) == left(spot)
            }) {
                slope.note(floor, tolls, step, false);
                spot = step.into;
            }
            let stop = self.tour.stops.get(goal);
            let Some(mut push) = steps(spot)
                .into_iter()
                .find(|step| Some(&step.into) == stop)
            else {
                return slope.note_ends(start.player(), spot);
            };
            push.stop = Some(goal);
            slope.note(floor, tolls, push, false);
            spot = push.into;
            ahead ^= 1 << goal;
        }
    }
}

fn plain_step(into: Spot, direction: Direction) -> Edge {
    Edge {
        into,
        direction,
        stop: None,
    }
}

/// The pushes of a block on a spot that the walls allow.
fn pushes_from(floor: &Floor, into: Spot, stop: Option<usize>) -> impl Iterator<Item = Edge> {
    let ways = Direction::ALL.into_iter();
    let open = ways.filter(move |&direction| floor.pushed_to(into, direction).is_some());
    open.map(move |direction| Edge {
        into,
        direction,
        stop,
    })
}
