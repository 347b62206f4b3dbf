//! The player's cheapest way past some stops: a travelling salesman's path, for every subset.

use alloc::vec::Vec;

use crate::solver::{
    Limit,
    board::{
        distances::{Distances, FAR},
        floor::{Floor, PerSpot, Spot, members},
    },
    meter::Meter,
};

/// The table doubles with every stop.
const MAX_STOPS: usize = 12;

/// A set of stops, one bit each.
pub(crate) type Stops = usize;

pub(crate) struct Tour {
    /// The places to visit, or a sample of them.
    pub(crate) stops: Vec<Spot>,
    stop_on: PerSpot<Stops>,
    /// The cost of going to each stop. One more goal is the finish.
    pub(crate) legs: Distances,
    /// For each set of stops and each goal, the rest of the cost when that goal comes first.
    rest: Vec<i32>,
    /// How many stops may be left out.
    spare: usize,
}

impl Tour {
    pub(crate) fn new(
        floor: &Floor,
        places: &[Spot],
        spare: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let count = places.len().min(MAX_STOPS);
        let sample = |stop| places[stop * places.len() / count];
        let mut stop_on = floor.table(0);
        (0..count).for_each(|stop| stop_on[sample(stop)] = 1 << stop);
        Ok(Self {
            stops: (0..count).map(sample).collect(),
            stop_on,
            legs: Distances::new(floor, count + 1, meter)?,
            rest: meter.table(FAR, (count + 1) << count)?,
            spare,
        })
    }

    /// The goal that stands for the end of the game.
    pub(crate) fn finish(&self) -> usize {
        self.stops.len()
    }

    /// The set of the stop on this spot, which is empty if there is none.
    #[inline]
    pub(crate) fn stop_on(&self, spot: Spot) -> Stops {
        self.stop_on[spot]
    }

    /// The set of the stops on any of these spots.
    #[inline]
    pub(crate) fn stops_on(&self, spots: impl Iterator<Item = Spot>) -> Stops {
        spots.fold(0, |set, spot| set | self.stop_on[spot])
    }

    /// Works out the best order of every set of stops from the legs, by Held and Karp's method.
    pub(crate) fn plan(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let (finish, goals) = (self.finish(), self.finish() + 1);
        for set in 0..1 << self.stops.len() {
            for stop in members(set as u64) {
                self.rest[set * goals + stop] = self.cost(self.stops[stop], set ^ 1 << stop);
            }
            if set.count_ones() as usize <= self.spare {
                self.rest[set * goals + finish] = 0;
            }
            meter.spend(goals)?;
        }
        Ok(())
    }

    /// The cost of a tour from a spot, by the goal that comes first.
    #[inline]
    fn options(&self, spot: Spot, ahead: Stops) -> impl Iterator<Item = i32> {
        let legs = self.legs.at(spot);
        let rest = &self.rest[ahead * legs.len()..][..legs.len()];
        legs.iter().zip(rest).map(|(leg, rest)| leg + rest)
    }

    #[inline]
    pub(crate) fn cost(&self, spot: Spot, ahead: Stops) -> i32 {
        self.options(spot, ahead).fold(FAR, i32::min)
    }

    pub(crate) fn first_goal(&self, spot: Spot, ahead: Stops) -> usize {
        let cheapest = self.options(spot, ahead).zip(0..).min();
        cheapest.map_or(self.finish(), |(_, goal)| goal)
    }
}
