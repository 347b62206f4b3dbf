//! A lower bound on moves that counts pushing, walking and turning, by Lagrangian relaxation.
//!
//! Two easy problems each see part of a solution:
//!
//! - The *assignment* sees that each block must be pushed along a path to a hole of its own.
//! - The *tour* sees that the player must walk past every block, to push it a first time. Of more
//!   than twelve blocks it takes a sample, and it may leave out as many as are spare.
//!
//! Either alone is a bound, but their sum is not, since a push would count in both. So the
//! [multipliers](super::multipliers) split the cost of each step in two, one part for a block that
//! is pushed that way and the rest for the player. A real solution holds an assignment and a tour,
//! and at those prices they cost no more than its moves. So neither do the cheapest of each.
//!
//! That is true of any multipliers, and tuning only makes the bound higher. Each round solves both
//! problems, and makes every step dearer for whichever of the two took it: subgradient ascent.

use alloc::vec::Vec;
use core::iter::successors;

use super::multipliers::{Edge, EdgeCosts, Multipliers};
use crate::{
    rules::{Direction, Tile},
    solver::{
        Limit,
        board::{
            distances::{Distances, FAR},
            floor::{Floor, Spot, WALL},
            position::{MacroPush, Position},
        },
        meter::Meter,
        optimal::{
            assignment::Assignment,
            branching::NEVER,
            tour::{Stops, Tour},
        },
    },
};

/// How much of its subgradient the tuning keeps from round to round, which damps its zigzag.
const MOMENTUM: f32 = 0.75;

pub(super) struct MoveBound<'a> {
    floor: &'a Floor,
    costs: EdgeCosts,
    /// The costs of the pushes from each spot to each hole, for a block that is passing through.
    passing: Distances,
    /// The same for a block that stands there, whose first push may have a toll of its own.
    standing: Distances,
    assignment: Assignment,
    tour: Tour,
    /// The cost of the assignment and the stops ahead, in the position last measured.
    measured: (i32, Stops),
}

impl<'a> MoveBound<'a> {
    pub(super) fn new(start: &Position<'a>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let floor = start.floor;
        let tour = Tour::new(floor, start.blocks(), start.spare_blocks(), meter)?;
        let mut bound = Self {
            floor,
            costs: EdgeCosts::new(start, tour.stops.len()),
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
    pub(super) fn measure(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<u32, Limit> {
        let Some(paired) = self.assignment.pair(position, &self.standing, meter)? else {
            return Ok(NEVER);
        };
        self.measured = (
            paired,
            self.tour.stops_on(position.blocks().iter().copied()),
        );
        Ok(self.total(paired, position.player(), self.measured.1))
    }

    /// A quicker and weaker bound for after a push from the position last measured.
    #[inline]
    pub(super) fn after(&self, position: &Position<'_>, push: MacroPush) -> u32 {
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
        match paired + self.tour.cost(player, ahead) - self.costs.potentials[player] {
            costs if costs > FAR / 2 => NEVER,
            costs => (costs.max(0) as u32).div_ceil(self.costs.unit as u32),
        }
    }

    /// Raises the bound of a position that can be won, by subgradient ascent.
    pub(super) fn tune(
        &mut self,
        start: &Position<'_>,
        rounds: u32,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let mut subgradient = Multipliers::zero(self.floor, self.tour.stops.len());
        for round in 0..rounds {
            // With no step free, following a cheapest way cannot go round in circles.
            self.tabulate(1, meter)?;
            if self.measure(start, meter)? == NEVER {
                break;
            }
            subgradient.scale(MOMENTUM);
            for (_, block, hole) in self.assignment.pairs() {
                for edge in self.edges_of_block(block, hole) {
                    subgradient.note(self.floor, &self.costs, edge, true);
                    meter.spend(4)?;
                }
            }
            self.note_tour(start, &mut subgradient);
            let left = 1.0 - round as f32 / rounds as f32;
            self.costs.ascend(self.floor, &mut subgradient, left * left);
        }
        self.tabulate(0, meter)
    }

    fn tabulate(&mut self, surcharge: i32, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.costs.update(self.floor, surcharge, meter)?;
        self.tabulate_pushes(meter)?;
        self.tabulate_legs(meter)?;
        self.tour.plan(meter)
    }

    fn tabulate_pushes(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let (floor, costs) = (self.floor, &self.costs);
        let holes = floor.holes.iter().zip(0..);
        let ends = holes.map(|(&hole, number)| (hole, number, 0));
        let push_into = |spot, direction| {
            let from = floor.pushed_from(spot, direction)?;
            Some((from, costs.on_block(plain_edge(from, direction))))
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
        let (floor, costs) = (self.floor, &self.costs);
        let mut ends = Vec::new();
        for (stop, &spot) in self.tour.stops.iter().enumerate() {
            for edge in pushes_from(floor, spot, Some(stop)) {
                let stand = floor.behind(spot, edge.direction);
                ends.push((stand, stop, costs.on_player(edge)));
            }
        }
        let last_spots = floor.holes.iter().flat_map(|&hole| {
            let sides = Direction::ALL.into_iter();
            sides.filter_map(move |direction| floor.pushed_from(hole, direction))
        });
        let finish = self.tour.finish();
        let finishes = last_spots.map(|spot| (spot, finish, costs.potentials[spot]));
        let step_into = |spot, direction| {
            let from = floor.behind(spot, direction);
            (from != WALL).then(|| (from, costs.on_player(plain_edge(spot, direction))))
        };
        let ends = ends.into_iter().chain(finishes);
        self.tour.legs.measure(floor, ends, step_into, meter)
    }

    /// The push that starts a cheapest way from a spot to a hole, and the cost of that way.
    fn cheapest_push(&self, spot: Spot, stop: Option<usize>, hole: usize) -> Option<(Edge, i32)> {
        let ways = pushes_from(self.floor, spot, stop).map(|edge| {
            let onward = self.passing.at(self.floor.ahead(spot, edge.direction));
            (edge, self.costs.on_block(edge) + onward[hole])
        });
        ways.min_by_key(|&(_, cost)| cost)
    }

    fn edges_of_block(&self, block: Spot, hole: usize) -> impl Iterator<Item = Edge> {
        let stop = self.tour.stops.iter().position(|&stop| stop == block);
        let next = move |(edge, _): &(Edge, i32)| {
            let spot = self.floor.ahead(edge.into, edge.direction);
            let is_sunk = spot == self.floor.holes[hole];
            self.cheapest_push(spot, None, hole).filter(|_| !is_sunk)
        };
        successors(self.cheapest_push(block, stop, hole), next).map(|(edge, _)| edge)
    }

    fn note_tour(&self, start: &Position<'_>, subgradient: &mut Multipliers) {
        let (floor, costs) = (self.floor, &self.costs);
        let (mut spot, mut ahead) = (
            start.player(),
            self.tour.stops_on(start.blocks().iter().copied()),
        );
        loop {
            let goal = self.tour.first_goal(spot, ahead);
            let left = |spot| self.tour.legs.at(spot)[goal];
            let steps = |spot| Direction::ALL.map(|way| plain_edge(floor.ahead(spot, way), way));
            while let Some(edge) = steps(spot).into_iter().find(|&edge| {
                edge.into != WALL && left(edge.into) + costs.on_player(edge) == left(spot)
            }) {
                subgradient.note(floor, costs, edge, false);
                spot = edge.into;
            }
            let stop = self.tour.stops.get(goal);
            let Some(mut push) = steps(spot)
                .into_iter()
                .find(|edge| Some(&edge.into) == stop)
            else {
                return subgradient.note_ends(start.player(), spot);
            };
            push.stop = Some(goal);
            subgradient.note(floor, costs, push, false);
            spot = push.into;
            ahead ^= 1 << goal;
        }
    }
}

fn plain_edge(into: Spot, direction: Direction) -> Edge {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{
        truth::{TRUTHS, meter, tables},
        workspace::Workspace,
    };

    #[test]
    fn the_quick_bound_after_a_push_is_no_higher_than_the_full_one() {
        let (meter, mut pushes) = (&mut meter(), Vec::new());
        for truth in TRUTHS.iter().filter(|it| !it.start().rules().multi_push()) {
            let mut tables = tables(truth.start());
            let Workspace { position, walk, .. } = &mut Workspace::new(truth.start(), &mut tables);
            let mut bound = MoveBound::new(position, meter).unwrap();
            // First pushes that cost the player dear make a stop that is wrongly kept show.
            let mut cheaper = Multipliers::zero(position.floor, bound.tour.stops.len());
            for (stop, &spot) in bound.tour.stops.iter().enumerate() {
                for edge in pushes_from(position.floor, spot, Some(stop)) {
                    cheaper.note(position.floor, &bound.costs, edge, false);
                }
            }
            bound.costs.ascend(position.floor, &mut cheaper, 5.0);
            bound.tabulate(0, meter).unwrap();
            walk.measure(position, meter).unwrap();
            walk.list_pushes(position, &mut pushes);
            for &(push, _) in &pushes {
                bound.measure(position, meter).unwrap();
                let quick = bound.after(position, push);
                let undo = position.apply(push);
                assert!(
                    quick <= bound.measure(position, meter).unwrap(),
                    "{:?}",
                    truth.start()
                );
                position.undo(undo);
            }
        }
    }
}
