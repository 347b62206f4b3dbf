//! Tables of the least cost from every spot to each of several goals.

use alloc::{collections::VecDeque, vec::Vec};
use core::mem::replace;

use super::floor::{Floor, Spot, spread};
use crate::rules::Direction;
use crate::solver::{Limit, meter::Meter};

/// The cost of what cannot be done. Real costs add up to far less, and three of these fit an `i32`.
pub(crate) const FAR: i32 = 1 << 29;

#[derive(Clone)]
pub(crate) struct Distances {
    goals: usize,
    costs: Vec<i32>,
}

impl Distances {
    /// A table in which everything is [`FAR`].
    pub(crate) fn new(floor: &Floor, goals: usize, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let costs = meter.table(FAR, goals * floor.len())?;
        Ok(Self { goals, costs })
    }

    /// The fewest pushes to each hole, as if nothing but walls were in the way.
    pub(crate) fn in_pushes(floor: &Floor, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let mut distances = Self::new(floor, floor.holes.len(), meter)?;
        let mut queue = Vec::with_capacity(floor.len());
        for (number, &hole) in floor.holes.iter().enumerate() {
            distances.at_mut(hole)[number] = 0;
            spread(hole, &mut queue, |spot, direction| {
                let from = floor.pushed_from(spot, direction)?;
                let further = distances.at(spot)[number] + 1;
                let distance = &mut distances.at_mut(from)[number];
                (*distance == FAR).then(|| *distance = further)?;
                Some(from)
            });
            meter.spend(3 * queue.len())?;
        }
        Ok(distances)
    }

    /// The costs from a spot, by goal.
    #[inline]
    pub(crate) fn at(&self, spot: Spot) -> &[i32] {
        &self.costs[usize::from(spot) * self.goals..][..self.goals]
    }

    #[inline]
    pub(crate) fn at_mut(&mut self, spot: Spot) -> &mut [i32] {
        &mut self.costs[usize::from(spot) * self.goals..][..self.goals]
    }

    /// Works the table out anew, for all goals at once. Each of `ends` is a spot, a goal and the
    /// cost from the one to the other. `step_into` gives the start and the cost of the step that
    /// enters a spot in a direction.
    pub(crate) fn measure(
        &mut self,
        floor: &Floor,
        ends: impl Iterator<Item = (Spot, usize, i32)>,
        step_into: impl Fn(Spot, Direction) -> Option<(Spot, i32)>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        for costs in self.costs.chunks_mut(1 << 12) {
            meter.spend(costs.len() / 8)?;
            costs.fill(FAR);
        }
        let mut queue = VecDeque::with_capacity(floor.len());
        let mut is_queued = floor.table(false);
        let mut enqueue = |queue: &mut VecDeque<_>, spot| {
            if !replace(&mut is_queued[spot], true) {
                queue.push_back(spot);
            }
        };
        for (spot, goal, cost) in ends {
            self.at_mut(spot)[goal] = cost;
            enqueue(&mut queue, spot);
        }
        while let Some(spot) = queue.pop_front() {
            meter.spend(4 + self.goals / 2)?;
            is_queued[spot] = false;
            for direction in Direction::ALL {
                if let Some((from, cost)) = step_into(spot, direction)
                    && self.lower(from, spot, cost)
                    && !replace(&mut is_queued[from], true)
                {
                    queue.push_back(from);
                }
            }
        }
        Ok(())
    }

    /// Lets the ways from one spot go through another, and tells whether any got cheaper.
    #[inline]
    fn lower(&mut self, from: Spot, through: Spot, step: i32) -> bool {
        let row = |spot| usize::from(spot) * self.goals..(usize::from(spot) + 1) * self.goals;
        let rows = self.costs.get_disjoint_mut([row(from), row(through)]);
        let [costs, onward] = rows.expect("a step joins two different spots");
        let mut lowered = false;
        for (cost, onward) in costs.iter_mut().zip(onward) {
            lowered |= *onward + step < *cost;
            *cost = (*onward + step).min(*cost);
        }
        lowered
    }
}
