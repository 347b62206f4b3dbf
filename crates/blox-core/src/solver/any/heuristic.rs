//! A guess at which positions lead on, for the search for any solution. It proves nothing.

use alloc::{collections::BTreeMap, vec::Vec};

use super::obstruction::Traffic;
use crate::rules::Direction;
use crate::solver::{
    Limit, board::position::Position, meter::Meter, queue::BYTES_PER_ENTRY, workspace::Workspace,
};

/// What counts for a position: each side of a block that the player can get to, each push that does
/// not lose its block, and above all anything new.
const SIDE: i32 = 2;
const PUSH: i32 = 4;
const NOVELTY: i32 = 1 << 20;
/// What counts against it: each closed-off region, and each block that another holds up.
const REGION: i32 = 4;
const HOLD_UP: i32 = 3;

/// Positions are only compared with those that have come as far, at the same price.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bucket {
    /// How many more blocks must sink.
    pub(crate) needed: usize,
    /// How many more blocks can be lost.
    pub(crate) margin: usize,
}

pub(crate) struct Heuristic<'a> {
    traffic: Traffic<'a>,
    /// For each bucket and number of hold-ups, and each spot: a bit for each push that has been
    /// seen there, and one for a block. What sets no new bit only mixes changes already tried.
    seen: BTreeMap<(Bucket, i32), Vec<u8>>,
}

impl<'a> Heuristic<'a> {
    pub(crate) fn new(start: &Position<'a>) -> Self {
        Self {
            traffic: Traffic::new(start),
            seen: BTreeMap::new(),
        }
    }

    /// Ranks the working position, whose walks have been measured. Lower is better.
    pub(crate) fn rank(
        &mut self,
        space: &mut Workspace<'_>,
        bucket: Bucket,
        meter: &mut Meter<'_>,
    ) -> Result<i32, Limit> {
        let Workspace {
            position,
            walk,
            macro_pushes,
            stuck,
            ..
        } = space;
        let floor = position.floor;
        let mut hold_ups = 0;
        for &block in position.blocks() {
            hold_ups += self.traffic.held_up_by(block, macro_pushes, meter)?;
        }
        let seen = self.seen.entry((bucket, hold_ups)).or_default();
        if seen.is_empty() {
            meter.claim(BYTES_PER_ENTRY)?;
            *seen = meter.table(0, floor.len())?;
        }
        let (mut merit, mut is_novel) = (0, false);
        for &block in position.blocks() {
            let mut features = 1 << Direction::ALL.len();
            for direction in Direction::ALL {
                let to = floor.ahead(block, direction);
                let has_side = walk.to(floor.behind(block, direction)).is_some();
                let has_push = has_side
                    & position.takes_block(to)
                    & !stuck.squares.is_dead_after(to, direction);
                merit += SIDE * i32::from(has_side) + PUSH * i32::from(has_push);
                features |= u8::from(has_push) << direction as u8;
            }
            let seen = &mut seen[usize::from(block)];
            is_novel |= features & !*seen != 0;
            *seen |= features;
        }
        meter.spend(8 * position.blocks().len())?;
        let regions = walk.count_closed_regions(position) as i32;
        Ok(REGION * regions + HOLD_UP * hold_ups - merit - NOVELTY * i32::from(is_novel))
    }
}
