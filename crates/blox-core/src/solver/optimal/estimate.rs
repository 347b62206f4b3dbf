//! A realistic guess at the moves still to make, for a beam search. It is no bound.
//!
//! It adds up what the blocks cost, by the cheapest assignment with each turn counted, and a part
//! of two tours of the player: past the blocks not yet touched, and past the open holes. The tours
//! keep the beam from leaving a far corner for later.

use alloc::vec::Vec;

use super::{assignment::Assignment, tour::Tour};
use crate::{
    rules::Tile,
    solver::{
        Aim, Limit,
        board::{
            distances::{Distances, FAR},
            floor::{Spot, WALL},
            position::MacroPush,
        },
        meter::Meter,
        workspace::Workspace,
    },
};

// In sixteenths of a move, fitted on random rooms.
/// For each block, whatever its way.
const BLOCK: i32 = 20;
const PUSH: i32 = 26;
/// For a block that is not in line with its hole.
const TURN: i32 = 24;
/// For each step of either tour.
const TOUR_STEP: i32 = 6;
/// For a cell of a block's way where only pushes count. Rows save about one push in four.
const PUSH_OF_A_ROW: i32 = 12;

pub(super) struct Estimate {
    aim: Aim,
    sinking: Distances,
    assignment: Assignment,
    blocks: Tour,
    holes: Tour,
    pushes: Vec<(MacroPush, u32)>,
}

impl Estimate {
    /// Estimates are in parts of a move or push, of which this many make one.
    pub(super) const UNIT: u32 = 16;

    pub(super) fn new(
        aim: Aim,
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let pushes = space.push_distances(meter)?;
        let start = &space.position;
        let floor = start.floor;
        let mut sinking = Distances::new(floor, floor.holes.len(), meter)?;
        for spot in floor.spots() {
            let costs = sinking.at_mut(spot).iter_mut().zip(pushes.at(spot));
            for ((cost, &pushes), &hole) in costs.zip(&floor.holes).filter(|it| *it.0.1 < FAR) {
                let (from, to) = (floor.cell(spot), floor.cell(hole));
                let turns = from.column() != to.column() && from.row() != to.row();
                *cost = match aim {
                    Aim::FewestPushes => PUSH_OF_A_ROW * pushes,
                    _ => BLOCK + PUSH * pushes + TURN * i32::from(turns),
                };
            }
            meter.spend(floor.holes.len() / 2)?;
        }
        let holes: Vec<Spot> = start.holes().collect();
        let mut tour = |stops: &[Spot], spare| {
            let stops = if aim == Aim::FewestPushes { &[] } else { stops };
            let mut tour = Tour::new(floor, stops, spare, meter)?;
            let ends = tour
                .stops
                .iter()
                .enumerate()
                .map(|(stop, &spot)| (spot, stop, 0));
            let anywhere = floor.spots().map(|spot| (spot, tour.stops.len(), 0));
            let step_into =
                |spot, way| Some((floor.behind(spot, way), TOUR_STEP)).filter(|it| it.0 != WALL);
            tour.legs
                .measure(floor, ends.chain(anywhere), step_into, meter)?;
            tour.plan(meter).map(|()| tour)
        };
        Ok(Self {
            aim,
            blocks: tour(start.blocks(), start.spare_blocks())?,
            holes: tour(&holes, start.spare_holes())?,
            assignment: Assignment::new(start, meter)?,
            sinking,
            pushes: Vec::new(),
        })
    }

    /// Gives `take` each push from the working position, its cost, and the estimate after it.
    #[inline]
    pub(super) fn rate_pushes(
        &mut self,
        space: &mut Workspace<'_>,
        mut take: impl FnMut(MacroPush, u32, u32),
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Workspace { position, walk, .. } = space;
        let Some(sinking) = self.assignment.pair(position, &self.sinking, meter)? else {
            return Ok(());
        };
        let blocks = self.blocks.stops_on(position.blocks().iter().copied());
        let holes = self.holes.stops_on(position.holes());
        walk.measure(position, meter)?;
        walk.list_pushes(position, &mut self.pushes);
        meter.spend(self.pushes.len() * (4 + position.floor.holes.len() / 2))?;
        for &(push, moves) in &self.pushes {
            let (mut blocks, mut holes) = (blocks ^ self.blocks.stop_on(push.from), holes);
            match position.tiles[push.to] {
                Tile::Hole => holes ^= self.holes.stop_on(push.to),
                _ => blocks |= self.blocks.stop_on(push.to),
            }
            let sinking = sinking + self.assignment.change(position, &self.sinking, push);
            if sinking < FAR / 2 {
                let tours = self
                    .blocks
                    .cost(push.from, blocks)
                    .saturating_add(self.holes.cost(push.from, holes));
                take(
                    push,
                    self.aim.cost_of_push(moves),
                    (sinking + tours.min(FAR)).max(0) as u32,
                );
            }
        }
        Ok(())
    }
}
