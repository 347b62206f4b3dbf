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
    /// The blocks of the patterns that the last margin allowed for.
    pub(super) counted: Vec<Spot>,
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

    /// What is left of a margin from [`StuckBlocks::margin`] after the losses that patterns show,
    /// or `None` if the position is lost. It looks for patterns with one of `suspects` in them.
    #[inline]
    pub(crate) fn margin(
        &mut self,
        position: &Position<'_>,
        suspects: &[Spot],
        mut margin: usize,
        stuck: &StuckBlocks,
    ) -> Option<usize> {
        // Losses add up only over patterns that share no block, those known to be stuck aside.
        let mut counted = core::mem::take(&mut self.counted);
        counted.clear();
        for &block in suspects.iter().filter(|&&block| !stuck.is_stuck(block)) {
            let is_apart =
                |pattern: &&Pattern| pattern.blocks.iter().all(|it| !counted.contains(it));
            let more_lost = |pattern: &Pattern| {
                let known = pattern.blocks.iter().filter(|&&it| stuck.is_stuck(it));
                (pattern.spare + 1).saturating_sub(known.count())
            };
            let apart = self.matches(position, block).filter(is_apart);
            if let Some(worst) = apart
                .max_by_key(|pattern| more_lost(pattern))
                .filter(|it| more_lost(it) > 0)
            {
                margin = margin.checked_sub(more_lost(worst))?;
                counted.extend(worst.blocks.iter().filter(|&&it| !stuck.is_stuck(it)));
            }
        }
        self.counted = counted;
        Some(margin)
    }

    /// Whether a pattern with this block in it loses more blocks than are `spare`.
    #[inline]
    pub(super) fn loses(&self, position: &Position<'_>, block: Spot, spare: usize) -> bool {
        self.matches(position, block).any(|it| spare <= it.spare)
    }

    #[inline]
    fn matches(&self, position: &Position<'_>, block: Spot) -> impl Iterator<Item = &Pattern> {
        let has_block = |&spot: &Spot| position.tiles[spot] == Tile::Block;
        let player = position.player();
        let with_block = self.by_spot.get(usize::from(block)).into_iter().flatten();
        let candidates = with_block.filter(move |(_, other)| has_block(other));
        let patterns = candidates.map(|&(number, _)| &self.all[number as usize]);
        patterns.filter(move |pattern| {
            pattern.blocks.iter().all(has_block)
                && pattern.player[usize::from(player / 64)] >> (player % 64) & 1 == 1
        })
    }
}
