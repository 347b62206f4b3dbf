//! Proofs that the blocks round a closed-off region can never be got out of each other's way.
//!
//! A corral is floor that the player cannot reach, with the blocks that fence it in. Those blocks
//! are tried alone, in an easier game: no other block exists, the player can cross holes, and a
//! block vanishes once it can be pushed out of the corral. What is lost in that game is lost in the
//! real one, so it is cut down to the fewest blocks and learned as a pattern. This does not hold
//! with multi-push, where another block can help by passing a push along.

use alloc::vec::Vec;
use core::{cmp::Reverse, hash::BuildHasher};

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

use super::{patterns::Patterns, pi_corral::PiCorrals, stuck::StuckBlocks};
use crate::{
    rules::Tile,
    solver::{
        Limit,
        board::{
            floor::{Floor, PerSpot, Spot, WALL},
            position::{MacroPush, Position},
            walk::Walk,
        },
        meter::Meter,
        workspace::Workspace,
    },
};

/// Of a larger corral, only the nearest blocks are tried.
const MAX_BLOCKS: usize = 15;
/// A corral that takes more positions to settle gets the benefit of the doubt.
const MAX_TRIES: usize = 16;

/// A position in the easier game: the player, then the blocks.
type Key = [Spot; 1 + MAX_BLOCKS];

pub(crate) struct Corrals<'a> {
    /// Floor from which a corral has been gathered in this position.
    is_seen: PerSpot<bool>,
    gathered: Vec<Spot>,
    is_gathered: PerSpot<bool>,
    blocks: Vec<Spot>,
    game: EasierGame<'a>,
}

impl<'a> Corrals<'a> {
    pub(crate) fn new(floor: &'a Floor) -> Self {
        Self {
            is_seen: floor.table(false),
            gathered: Vec::new(),
            is_gathered: floor.table(false),
            blocks: Vec::new(),
            game: EasierGame {
                position: Position::bare(floor, MAX_BLOCKS),
                is_inside: floor.table(false),
                walk: Walk::new(floor),
                pi_corrals: PiCorrals::new(floor),
                pushes: Vec::new(),
                seen: HashSet::default(),
                waiting: Vec::new(),
            },
        }
    }

    /// Tries the corrals of the working position, whose walks and learned margin have just been
    /// measured. Tells whether it has learned that one loses more blocks than was known.
    pub(super) fn learn_from(
        &mut self,
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let Workspace {
            position,
            walk,
            stuck,
            patterns,
            ..
        } = space;
        let floor = position.floor;
        if floor.rules.multi_push() {
            return Ok(false);
        }
        // The margin already allows for these. The easier game will ask `stuck` about others.
        let known = position.blocks().iter().filter(|&&it| stuck.is_stuck(it));
        let known: Vec<Spot> = known.copied().collect();
        self.is_seen.fill(false);
        for seed in position.blocks().iter().flat_map(|&it| floor.around(it)) {
            if position.tiles[seed] != Tile::Floor || walk.to(seed).is_some() || self.is_seen[seed]
            {
                continue;
            }
            let fence = self.gather(seed, position, walk);
            meter.spend(4 * self.gathered.len())?;
            for count in [fence, self.blocks.len()] {
                let blocks = &self.blocks[..count.min(MAX_BLOCKS)];
                let is_counted = blocks.iter().any(|block| patterns.counted.contains(block));
                let spare =
                    blocks.iter().filter(|it| known.contains(it)).count() + usize::from(is_counted);
                let key = key_of(position.player(), blocks);
                let hash = FxBuildHasher.hash_one((&key[1..], seed, spare));
                if blocks.len() > spare
                    && patterns.is_untried(hash, meter)?
                    && self.game.is_lost(&key, spare, stuck, patterns, meter)?
                {
                    self.game.learn(key, spare, stuck, patterns, meter)?;
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Lists the blocks that are joined to some floor by what the player cannot reach, the
    /// nearest first. Returns how many of them fence that floor, or touch others that do.
    fn gather(&mut self, seed: Spot, position: &Position<'_>, walk: &Walk) -> usize {
        for spot in self.gathered.drain(..) {
            self.is_gathered[spot] = false;
        }
        self.gathered.push(seed);
        self.is_gathered[seed] = true;
        let is_block = |spot| position.tiles[spot] == Tile::Block;
        let mut fence = 0;
        for pass in 0..3 {
            let mut done = 0;
            while let Some(&spot) = self.gathered.get(done) {
                done += 1;
                self.is_seen[spot] |= pass == 0;
                for next in position.floor.around(spot) {
                    let is_shut = position.tiles[next] == Tile::Floor && walk.to(next).is_none();
                    let joins = match pass {
                        0 => !is_block(spot) && (is_shut || is_block(next)),
                        1 => is_block(next),
                        _ => is_shut || is_block(next),
                    };
                    if joins && !core::mem::replace(&mut self.is_gathered[next], true) {
                        self.gathered.push(next);
                    }
                }
            }
            self.blocks.clear();
            let blocks = self.gathered.iter().filter(|&&spot| is_block(spot));
            self.blocks.extend(blocks);
            if pass == 1 {
                fence = self.blocks.len();
            }
        }
        fence
    }
}

fn key_of(player: Spot, blocks: &[Spot]) -> Key {
    let mut key = [WALL; 1 + MAX_BLOCKS];
    key[0] = player;
    key[1..=blocks.len()].copy_from_slice(blocks);
    key[1..].sort_unstable_by_key(|&block| Reverse(block));
    key
}

struct EasierGame<'a> {
    position: Position<'a>,
    /// The corral: the blocks at the start, and the floor that they shut off.
    is_inside: PerSpot<bool>,
    walk: Walk,
    pi_corrals: PiCorrals,
    pushes: Vec<(MacroPush, u32)>,
    seen: HashSet<Key, FxBuildHasher>,
    /// Pushes yet to try, each with the position before it.
    waiting: Vec<(Key, MacroPush)>,
}

impl EasierGame<'_> {
    /// Whether a short depth-first search proves that more than `spare` blocks must stay.
    fn is_lost(
        &mut self,
        start: &Key,
        spare: usize,
        stuck: &mut StuckBlocks,
        patterns: &Patterns,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        self.seen.clear();
        self.waiting.clear();
        self.position.load(start);
        self.walk.measure(&self.position, meter)?;
        for spot in self.position.floor.spots() {
            let is_hole = self.position.floor.is_hole(spot);
            self.is_inside[spot] = self.walk.to(spot).is_none() && !is_hole;
        }
        while self.seen.len() < MAX_TRIES {
            while self.remove_free_blocks(stuck, meter)? {}
            if self.position.blocks().len() <= spare {
                return Ok(false);
            }
            self.queue_pushes(spare, stuck);
            loop {
                let Some((key, push)) = self.waiting.pop() else {
                    return Ok(true);
                };
                self.position.load(&key);
                self.position.apply(push);
                meter.spend(12 * self.position.blocks().len())?;
                stuck.freeze(&self.position, spare == 0);
                let is_dead = |&&it: &&Spot| stuck.is_frozen(it) || stuck.squares.is_dead(it);
                if self.position.blocks().iter().filter(is_dead).count() <= spare
                    && !patterns.loses(&self.position, push.to, spare)
                {
                    break;
                }
            }
        }
        Ok(false)
    }

    /// Lists the pushes, and removes each block that one of them takes out of the corral alive,
    /// which never does harm. Tells whether there was any.
    fn remove_free_blocks(
        &mut self,
        stuck: &StuckBlocks,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let position = &mut self.position;
        let first = self.walk.measure(position, meter)?;
        position.place_player(first);
        self.walk.list_pushes(position, &mut self.pushes);
        let before = position.blocks().len();
        for &(push, _) in &self.pushes {
            let gets_out =
                !self.is_inside[push.to] && !stuck.squares.is_dead_after(push.to, push.last);
            if gets_out && position.tiles[push.from] == Tile::Block {
                position.remove(push.from);
            }
        }
        Ok(position.blocks().len() < before)
    }

    /// Queues the listed pushes, unless this position has been met before.
    fn queue_pushes(&mut self, spare: usize, stuck: &StuckBlocks) {
        let key = core::array::from_fn(|place| self.position.key()[place]);
        if !self.seen.insert(key) {
            return;
        }
        let fence = self
            .pi_corrals
            .fence(&self.position, &self.walk, &stuck.squares, spare);
        for &(push, _) in &self.pushes {
            let is_fatal = spare == 0 && stuck.squares.is_dead_after(push.to, push.last);
            if !is_fatal && fence.is_none_or(|fence| fence.contains(&push.from)) {
                self.waiting.push((key, push));
            }
        }
    }

    /// Leaves out each block that a lost position is lost without, and learns the rest.
    fn learn(
        &mut self,
        mut key: Key,
        spare: usize,
        stuck: &mut StuckBlocks,
        patterns: &mut Patterns,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        for place in (1..=MAX_BLOCKS).rev() {
            let mut fewer = key;
            fewer[place] = WALL;
            fewer[place..].rotate_left(1);
            if key[place] != WALL && self.is_lost(&fewer, spare, stuck, patterns, meter)? {
                key = fewer;
            }
        }
        self.position.load(&key);
        self.walk.measure(&self.position, meter)?;
        patterns.learn(&self.position, &self.walk, spare, meter)
    }
}
