//! A guess at which positions lead on. It proves nothing.
//!
//! Above all it prefers *novelty*, as best-first width search does. A *fact* is a block on a spot,
//! or a push that the player can make there. A position with a fact not seen before in its bucket
//! comes first, and then one with a new pair of facts. Most other positions only combine shifts of
//! blocks that have nothing to do with each other, and there is no end to those.
//!
//! Among equally novel positions, it prefers those in which the player has the most freedom. A good
//! position is no news if its facts first turned up in lost ones, so a second ranking, which takes
//! turns with the first, goes by freedom alone.

use alloc::vec::Vec;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::{frontier::Bucket, hotspots::Hotspots};
use crate::{
    rules::Direction,
    solver::{
        Limit,
        board::floor::{Floor, Spot},
        meter::Meter,
        workspace::Workspace,
    },
};

/// What counts for a position: each side of a block that the player can get to, each push that does
/// not lose its block, and above all anything new.
const SIDE: i32 = 2;
const PUSH: i32 = 4;
const NOVELTY: i32 = 1 << 20;
/// What counts against it: each closed-off region, and each block that another holds up.
const REGION: i32 = 4;
const HELD_UP: i32 = 4;

/// What facts are seen together with, within a bucket.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Company {
    /// So many hotspots: a fact is news again when fewer blocks are in the way, or more.
    Hotspots(i32),
    /// A block that has just been moved to this spot.
    Moved(Spot),
}

pub(super) struct Heuristic {
    hotspots: Hotspots,
    /// The facts seen on each spot: a bit for each push, and one for a block.
    seen: HashMap<(Bucket, Company), Vec<u8>, FxBuildHasher>,
    facts: Vec<(Spot, u8)>,
}

impl Heuristic {
    pub(super) fn new(floor: &Floor) -> Self {
        Self {
            hotspots: Hotspots::new(floor),
            seen: HashMap::default(),
            facts: Vec::new(),
        }
    }

    /// Ranks the working position, whose walks have been measured: with regard to novelty, and
    /// without. Lower is better.
    pub(super) fn rank(
        &mut self,
        space: &mut Workspace<'_>,
        bucket: Bucket,
        moved: Spot,
        meter: &mut Meter<'_>,
    ) -> Result<[i32; 2], Limit> {
        let Workspace {
            position,
            walk,
            stuck,
            ..
        } = space;
        let floor = position.floor;
        let mut freedom = 0;
        self.facts.clear();
        for &block in position.blocks() {
            let mut facts = 1 << Direction::ALL.len();
            for direction in Direction::ALL {
                let to = floor.ahead(block, direction);
                let has_side = walk.to(floor.behind(block, direction)).is_some();
                let has_push = has_side
                    & position.takes_block(to)
                    & !stuck.squares.is_dead_after(to, direction);
                freedom += SIDE * i32::from(has_side) + PUSH * i32::from(has_push);
                facts |= u8::from(has_push) << direction as u8;
            }
            self.facts.push((block, facts));
        }
        meter.spend(8 * position.blocks().len())?;
        let (hotspots, held_up) = self.hotspots.count(position, &stuck.squares, meter)?;
        let regions = walk.count_closed_regions(position) as i32;
        let is_new_fact = self.note((bucket, Company::Hotspots(hotspots)), floor, meter)?;
        let is_new_pair = self.note((bucket, Company::Moved(moved)), floor, meter)?;
        let novelty = if is_new_fact {
            2
        } else {
            i32::from(is_new_pair)
        };
        let plain = REGION * regions + HELD_UP * held_up - freedom;
        Ok([plain - NOVELTY * novelty, plain])
    }

    /// Notes the facts, and tells whether any of them is new in this company.
    fn note(
        &mut self,
        key: (Bucket, Company),
        floor: &Floor,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let seen = self.seen.entry(key).or_default();
        if seen.is_empty() {
            // The map may be under half full, and is held twice while it grows.
            meter.claim(4 * size_of_val(&(key, &*seen)))?;
            *seen = meter.table(0, floor.len())?;
        }
        let mut news = 0;
        for &(block, facts) in &self.facts {
            news |= facts & !seen[usize::from(block)];
            seen[usize::from(block)] |= facts;
        }
        Ok(news != 0)
    }
}
