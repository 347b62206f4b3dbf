//! Deadlock patterns: sets of blocks that have been proved lost, whatever else is on the map.

use alloc::vec::Vec;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

use super::stuck::StuckBlocks;
use crate::{
    rules::Tile,
    solver::{
        Limit,
        board::{floor::Spot, position::Position, walk::Walk},
        meter::Meter,
    },
};

/// Past these sizes nothing more is learned, so that a solver that is kept stays small.
const MAX_PATTERN_BYTES: usize = 8 << 20;
const MAX_TRIED: usize = 1 << 19;

#[derive(Clone)]
struct Pattern {
    blocks: Vec<Spot>,
    /// A bit for each spot on which the player may be.
    player: Vec<u64>,
    /// More than this many of the blocks can never sink.
    spare: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Patterns {
    all: Vec<Pattern>,
    /// For each spot, the patterns with a block on it, each with another of its blocks, which
    /// rules out most of them at a glance.
    by_spot: Vec<Vec<(u32, Spot)>>,
    bytes: usize,
    /// Hashes of what has been tried. A collision only loses a proof.
    tried: HashSet<u64, FxBuildHasher>,
}

impl Patterns {
    /// Notes a try at a proof, and tells whether it is the first.
    pub(super) fn is_untried(&mut self, hash: u64, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        if self.tried.len() == MAX_TRIED {
            self.tried.clear();
        } else if self.tried.len() == self.tried.capacity() {
            meter.claim(24 * self.tried.len())?;
        }
        Ok(self.tried.insert(hash))
    }

    /// Learns that more than `spare` blocks of a position, which `walk` has measured, never sink.
    pub(super) fn learn(
        &mut self,
        position: &Position<'_>,
        walk: &Walk,
        spare: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let (floor, blocks) = (position.floor, position.blocks());
        let bytes = 2 * size_of::<Pattern>() + floor.len() / 8 + 24 * blocks.len();
        if self.bytes + bytes > MAX_PATTERN_BYTES {
            return Ok(());
        }
        meter.claim(bytes)?;
        self.bytes += bytes;
        let mut player = alloc::vec![0; floor.len().div_ceil(64)];
        for spot in floor.spots().filter(|&spot| walk.to(spot).is_some()) {
            player[usize::from(spot / 64)] |= 1 << (spot % 64);
        }
        self.by_spot.resize(floor.len(), Vec::new());
        for (&block, &other) in blocks.iter().zip(blocks.iter().cycle().skip(1)) {
            self.by_spot[usize::from(block)].push((self.all.len() as u32, other));
        }
        let blocks = blocks.into();
        self.all.push(Pattern {
            blocks,
            player,
            spare,
        });
        Ok(())
    }

    /// Whether a pattern with this block in it shows that the position is lost. `margin` is how
    /// many blocks it can lose besides those that are known to be stuck.
    #[inline]
    pub(crate) fn is_lost(
        &self,
        position: &Position<'_>,
        block: Spot,
        margin: usize,
        stuck: &StuckBlocks,
    ) -> bool {
        let known = |blocks: &[Spot]| blocks.iter().filter(|&&it| stuck.is_stuck(it)).count();
        self.has_match(position, block, |blocks| margin + known(blocks))
    }

    /// Whether a pattern with this block in it loses more of its blocks than they can `spare`.
    #[inline]
    pub(super) fn has_match(
        &self,
        position: &Position<'_>,
        block: Spot,
        spare: impl Fn(&[Spot]) -> usize,
    ) -> bool {
        let has_block = |&spot: &Spot| position.tiles[spot] == Tile::Block;
        let player = position.player();
        let with_block = self.by_spot.get(usize::from(block)).into_iter().flatten();
        let mut candidates = with_block.filter(|(_, other)| has_block(other));
        candidates.any(|&(number, _)| {
            let pattern = &self.all[number as usize];
            pattern.blocks.iter().all(has_block)
                && pattern.player[usize::from(player / 64)] >> (player % 64) & 1 == 1
                && spare(&pattern.blocks) <= pattern.spare
        })
    }
}
