//! The fewest pushes with multi-push, by choosing which cells the pushes cover.
//!
//! A push either sinks a block or covers one empty cell, however long its row is. Blocks only ever
//! travel over the cells that they start on and those that get covered. So a solution with `k`
//! pushes that sink nothing gives `k` *covers*, over which the blocks can be matched with the holes:
//! a Steiner forest. This lists every such choice for one `k`, and has [`Jumps`] try to play it.
//! When none can be played, every solution has more.
//!
//! While no matching exists, some blocks reach too few holes, or the other way round (Hall's
//! theorem). One of the cells that border what they reach must be covered, which is what the search
//! branches on. Borders that share no cell each need a cover of their own, which is its bound.

use alloc::vec::Vec;

use super::jumps::Jumps;
use crate::{
    rules::Direction,
    solver::{
        Limit,
        board::{
            floor::{Floor, PerSpot, Spot},
            position::{MacroPush, Position},
            spot_set::SpotSet,
        },
        meter::Meter,
        workspace::Workspace,
    },
};

/// Blocks are matched with holes by their places in these lists, as bits of a word.
const MAX_BLOCKS: usize = 16;

pub(in crate::solver::optimal) struct Covers<'a> {
    blocks: Vec<Spot>,
    holes: Vec<Spot>,
    /// Where a block can be pushed to from each spot, and from where onto it.
    onward: PerSpot<SpotSet>,
    backward: PerSpot<SpotSet>,
    starts: SpotSet,
    /// Where a block can still sink.
    live: SpotSet,
    /// The covers so far. A cell may be covered more than once.
    chosen: Vec<Spot>,
    jumps: Jumps<'a>,
}

impl<'a> Covers<'a> {
    /// `None` unless the map is small, and has as many blocks as holes.
    pub(in crate::solver::optimal) fn new(space: &Workspace<'a>) -> Option<Self> {
        let start: &Position<'a> = &space.position;
        let floor = start.floor;
        let is_even = start.spare_blocks() == 0 && start.spare_holes() == 0;
        if !is_even || floor.len() > SpotSet::CAPACITY || start.needed() > MAX_BLOCKS {
            return None;
        }
        let is_live = |&spot: &Spot| !space.stuck.squares.is_dead(spot);
        let neighbours = |step: fn(&Floor, Spot, Direction) -> Option<Spot>| {
            let mut table = floor.table(SpotSet::EMPTY);
            for spot in floor.spots() {
                let steps = Direction::ALL.map(|direction| step(floor, spot, direction));
                table[spot] = steps.into_iter().flatten().filter(is_live).collect();
            }
            table
        };
        Some(Self {
            blocks: start.blocks().into(),
            holes: start.holes().collect(),
            onward: neighbours(Floor::pushed_to),
            backward: neighbours(Floor::pushed_from),
            starts: start.blocks().iter().copied().collect(),
            live: floor.spots().filter(is_live).collect(),
            chosen: Vec::new(),
            jumps: Jumps::new(start),
        })
    }

    /// A plan of exactly this many pushes, if there is one and none has fewer.
    pub(in crate::solver::optimal) fn plan(
        &mut self,
        pushes: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<MacroPush>>, Limit> {
        self.chosen.clear();
        self.connect(self.starts, self.live, pushes - self.blocks.len(), meter)
    }

    /// Chooses `left` more covers among the `allowed` cells, given the cells that blocks can cross.
    fn connect(
        &mut self,
        crossable: SpotSet,
        mut allowed: SpotSet,
        left: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<MacroPush>>, Limit> {
        let mut borders = Vec::new();
        self.find_borders(crossable, allowed, &mut borders, meter)?;
        let Some(&smallest) = borders.first() else {
            return self.add_any(allowed, left, meter);
        };
        let (mut assumed, mut needed) = (crossable, 0);
        while !borders.is_empty() {
            for &border in &borders {
                if (border & assumed).is_empty() {
                    (assumed, needed) = (assumed | border, needed + 1);
                }
            }
            if needed > left || borders[0].is_empty() {
                return Ok(None);
            }
            self.find_borders(assumed, allowed, &mut borders, meter)?;
        }
        for spot in smallest {
            self.chosen.push(spot);
            let plan = self.connect(crossable | SpotSet::of(spot), allowed, left - 1, meter)?;
            self.chosen.pop();
            if plan.is_some() {
                return Ok(plan);
            }
            allowed = allowed - SpotSet::of(spot);
        }
        Ok(None)
    }

    /// Spends the covers that the matching does not need, in every way.
    fn add_any(
        &mut self,
        mut allowed: SpotSet,
        left: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<MacroPush>>, Limit> {
        if left == 0 {
            return self.jumps.plan(&self.chosen, meter);
        }
        for spot in allowed {
            self.chosen.push(spot);
            let plan = self.add_any(allowed, left - 1, meter)?;
            self.chosen.pop();
            if plan.is_some() {
                return Ok(plan);
            }
            allowed = allowed - SpotSet::of(spot);
        }
        Ok(None)
    }

    /// Lists sets of cells of which one each must be covered, the smallest first. There is none if
    /// every block has a hole.
    fn find_borders(
        &self,
        crossable: SpotSet,
        allowed: SpotSet,
        borders: &mut Vec<SpotSet>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        meter.spend(4 * crossable.len() + 24 * self.blocks.len())?;
        borders.clear();
        for (from, to, steps) in [
            (&self.blocks, &self.holes, &self.onward),
            (&self.holes, &self.blocks, &self.backward),
        ] {
            let targets: SpotSet = to.iter().copied().collect();
            let mut reach = [SpotSet::EMPTY; MAX_BLOCKS];
            for (reach, &spot) in reach.iter_mut().zip(from) {
                let mut edge = steps[spot];
                while !edge.is_empty() {
                    *reach = *reach | edge;
                    let next = (edge & crossable).fold(SpotSet::EMPTY, |all, it| all | steps[it]);
                    edge = next - *reach;
                }
            }
            let mut matching = HallMatching::default();
            for seeker in 0..from.len() {
                let mut seen = SpotSet::EMPTY;
                if !matching.augment(seeker, &reach, targets, &mut seen) {
                    borders.push((seen & allowed) - crossable);
                }
            }
        }
        borders.sort_unstable_by_key(|border| border.len());
        Ok(())
    }
}

/// A matching that, unlike the one of the deadlock tests, tells what a failed search went over.
struct HallMatching {
    taken: SpotSet,
    seeker_of: [u8; SpotSet::CAPACITY],
}

impl Default for HallMatching {
    fn default() -> Self {
        Self {
            taken: SpotSet::EMPTY,
            seeker_of: [0; SpotSet::CAPACITY],
        }
    }
}

impl HallMatching {
    /// Finds a seeker a target by an augmenting path. If it fails, `seen` is all that is in reach of
    /// a set of seekers who have too few targets between them.
    fn augment(
        &mut self,
        seeker: usize,
        reach: &[SpotSet],
        targets: SpotSet,
        seen: &mut SpotSet,
    ) -> bool {
        let untried = (reach[seeker] & targets) - *seen;
        *seen = *seen | reach[seeker];
        let target = (untried - self.taken).next().or_else(|| {
            let mut untried = untried;
            untried.find(|&it| {
                self.augment(self.seeker_of[usize::from(it)].into(), reach, targets, seen)
            })
        });
        if let Some(target) = target {
            self.taken = self.taken | SpotSet::of(target);
            self.seeker_of[usize::from(target)] = seeker as u8;
        }
        target.is_some()
    }
}
