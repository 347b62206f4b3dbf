//! Proofs that the blocks round a closed-off region can never be got out of each other's way.
//!
//! A corral is a connected patch of blocks and of floor that the player cannot reach. It is tried
//! alone, in an easier game: no other block exists, the player can cross holes, and a block
//! vanishes once it is out of the patch. What is lost in that game is lost in the real one. This
//! does not hold with multi-push, where another block can help by passing a push along.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::stuck::Deadlocks;
use crate::rules::Tile;
use crate::solver::{
    Limit,
    board::{
        floor::{Floor, PerSpot, Spot, WALL, spread},
        position::{MacroPush, Position},
        walk::Walk,
    },
    meter::Meter,
};

/// Larger corrals, and those that take more pushes to settle, get the benefit of the doubt.
const MAX_BLOCKS: usize = 15;
const MAX_TRIES: usize = 50;

/// A position in the easier game.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Trial {
    key: [Spot; 1 + MAX_BLOCKS],
    /// How many blocks have left the patch for spots from which they cannot sink.
    lost: usize,
}

pub(crate) struct Corrals<'a> {
    /// Names each spot's patch by one of its blocks; [`WALL`] if it is in none.
    patch_of: PerSpot<Spot>,
    /// The spots of the patch being tried.
    patch: Vec<Spot>,
    alone: Position<'a>,
    walk: Walk,
    pushes: Vec<(MacroPush, u32)>,
    tried: Vec<Trial>,
    /// Pushes yet to try, each from a place in `tried`.
    waiting: Vec<(usize, MacroPush)>,
}

impl<'a> Corrals<'a> {
    pub(crate) fn new(floor: &'a Floor) -> Self {
        Self {
            patch_of: floor.table(WALL),
            patch: Vec::new(),
            alone: Position::bare(floor, MAX_BLOCKS),
            walk: Walk::new(floor),
            pushes: Vec::new(),
            tried: Vec::new(),
            waiting: Vec::new(),
        }
    }

    /// Whether more blocks are lost than are spare. `walk` has measured this position.
    pub(crate) fn are_fatal(
        &mut self,
        position: &Position<'_>,
        walk: &Walk,
        deadlocks: &mut Deadlocks,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        if position.floor.rules.multi_push() {
            return Ok(false);
        }
        let Some(margin) = deadlocks.margin(position, meter)? else {
            return Ok(true);
        };
        self.patch_of.fill(WALL);
        for &block in position.blocks() {
            if self.patch_of[block] != WALL {
                continue;
            }
            self.mark_patch(block, position, walk);
            meter.spend(4 * self.patch.len())?;
            let size = self.patch.len();
            self.patch
                .retain(|&spot| position.tiles[spot] == Tile::Block);
            let blocks = &mut self.patch;
            if blocks.len() == size || blocks.len() > MAX_BLOCKS {
                continue;
            }
            // The margin already allows for the blocks that are known to be stuck.
            let spare = margin + blocks.iter().filter(|&&it| deadlocks.is_stuck(it)).count();
            blocks.sort_unstable_by_key(|&block| Reverse(block));
            let mut key = [WALL; 1 + MAX_BLOCKS];
            key[0] = position.player();
            key[1..=blocks.len()].copy_from_slice(blocks);
            self.alone.load(&key);
            if !self.may_open(block, spare, deadlocks, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn mark_patch(&mut self, block: Spot, position: &Position<'_>, walk: &Walk) {
        self.patch_of[block] = block;
        spread(block, &mut self.patch, |spot, direction| {
            let next = position.floor.ahead(spot, direction);
            let is_shut = matches!(position.tiles[next], Tile::Floor | Tile::Block)
                && walk.to(next).is_none();
            (is_shut && self.patch_of[next] == WALL).then(|| self.patch_of[next] = block)?;
            Some(next)
        });
    }

    /// Whether all but `spare` of the blocks may be got out of the patch alive.
    fn may_open(
        &mut self,
        patch: Spot,
        spare: usize,
        deadlocks: &Deadlocks,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        self.tried.clear();
        self.waiting.clear();
        let mut lost = 0;
        for _ in 0..MAX_TRIES {
            loop {
                if lost + self.alone.blocks().len() <= spare {
                    return Ok(true);
                }
                if !self.free_blocks(patch, deadlocks, meter)? {
                    break;
                }
            }
            self.queue_pushes(lost, spare, deadlocks);
            let Some((place, push)) = self.waiting.pop() else {
                return Ok(false);
            };
            self.alone.load(&self.tried[place].key);
            self.alone.apply(push);
            lost = self.tried[place].lost;
            if self.patch_of[push.to] != patch {
                self.alone.remove(push.to);
                lost += 1;
            }
        }
        Ok(true)
    }

    /// Lists the pushes, and removes each block that one of them takes out of the patch alive,
    /// which never does harm. Tells whether there was any.
    fn free_blocks(
        &mut self,
        patch: Spot,
        deadlocks: &Deadlocks,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let first = self.walk.measure(&self.alone, meter)?;
        self.alone.place_player(first);
        self.walk.list_pushes(&self.alone, &mut self.pushes);
        let before = self.alone.blocks().len();
        for &(push, _) in &self.pushes {
            let gets_out = self.patch_of[push.to] != patch && !deadlocks.is_dead(push.to);
            if gets_out && self.alone.tiles[push.from] == Tile::Block {
                self.alone.remove(push.from);
            }
        }
        Ok(self.alone.blocks().len() < before)
    }

    /// Queues the listed pushes that lose few enough blocks, unless they have been queued before.
    fn queue_pushes(&mut self, lost: usize, spare: usize, deadlocks: &Deadlocks) {
        let key = core::array::from_fn(|place| self.alone.key()[place]);
        let trial = Trial { key, lost };
        if self.tried.contains(&trial) {
            return;
        }
        let blocks = self.alone.blocks().iter();
        let dead = blocks.filter(|&&block| deadlocks.is_dead(block)).count();
        for &(push, _) in &self.pushes {
            let dies = deadlocks.is_dead(push.to) && !deadlocks.is_dead(push.from);
            if lost + dead + usize::from(dies) <= spare {
                self.waiting.push((self.tried.len(), push));
            }
        }
        self.tried.push(trial);
    }
}
