//! PI-corral pruning: blocks that must be dealt with some time, and may as well be now.
//!
//! A corral is floor that the player cannot reach, with the blocks that fence it in. It is a
//! PI-corral if every push that could ever be the first to move a fence block goes inwards (I),
//! and the player (P) can make it right now. Suppose a win needs one of those blocks to move.
//! Then that push can be brought to the front of the solution: it only changes cells that nothing
//! outside could touch before, and frees one. So no other block need be tried in this position.
//!
//! This does not hold with multi-push, where a fence block can be moved through another.

use alloc::vec::Vec;

use super::dead_squares::DeadSquares;
use crate::{
    rules::{Direction, Tile},
    solver::board::{
        floor::{Floor, PerSpot, Spot, WALL},
        position::Position,
        walk::Walk,
    },
};

pub(crate) struct PiCorrals {
    /// The floor, holes and blocks of the corral being grown, as a list and as marks.
    members: Vec<Spot>,
    is_member: PerSpot<bool>,
    /// Floor from which a corral has been grown, which would give the same one again.
    is_seen: PerSpot<bool>,
    fence: Vec<Spot>,
}

impl PiCorrals {
    pub(crate) fn new(floor: &Floor) -> Self {
        Self {
            members: Vec::new(),
            is_member: floor.table(false),
            is_seen: floor.table(false),
            fence: Vec::new(),
        }
    }

    /// The fence of the PI-corral with the fewest pushes, if there is one. A win may leave `spare`
    /// blocks unmoved. `walk` has measured the position.
    pub(crate) fn fence(
        &mut self,
        position: &Position<'_>,
        walk: &Walk,
        squares: &DeadSquares,
        spare: usize,
    ) -> Option<&[Spot]> {
        let floor = position.floor;
        if floor.rules.multi_push() {
            return None;
        }
        self.is_seen.fill(false);
        // Pockets may each grow into much the same corral, so the work is kept in step with the map.
        let (mut fewest, mut grown) = (usize::MAX, 0);
        for seed in position.blocks().iter().flat_map(|&it| floor.around(it)) {
            if !position.takes_block(seed) || walk.to(seed).is_some() || self.is_seen[seed] {
                continue;
            }
            if grown > 4 * floor.len() {
                break;
            }
            let pushes = self.grow(seed, position, walk, squares, spare);
            grown += self.members.len();
            let holds = |tile| {
                self.members
                    .iter()
                    .filter(move |&&it| position.tiles[it] == tile)
            };
            let must_open = || {
                holds(Tile::Block).count() > spare
                    || holds(Tile::Hole).count() > position.spare_holes()
            };
            if let Some(pushes) = pushes.filter(|&pushes| pushes < fewest && must_open()) {
                fewest = pushes;
                self.fence.clear();
                self.fence.extend(holds(Tile::Block));
            }
            for spot in self.members.drain(..) {
                self.is_member[spot] = false;
            }
        }
        (fewest < usize::MAX).then_some(&self.fence)
    }

    /// Takes in whatever keeps the corral from being a PI-corral, and returns its pushes. It fails
    /// if that would be floor which the player can reach.
    fn grow(
        &mut self,
        seed: Spot,
        position: &Position<'_>,
        walk: &Walk,
        squares: &DeadSquares,
        spare: usize,
    ) -> Option<usize> {
        let floor = position.floor;
        let is_block = |spot| position.tiles[spot] == Tile::Block;
        let mut is_first_pass = true;
        let mut done = 0;
        self.add(seed);
        loop {
            while let Some(&spot) = self.members.get(done) {
                done += 1;
                if !is_block(spot) {
                    self.is_seen[spot] |= is_first_pass;
                    for next in floor.around(spot) {
                        walk.to(next).is_none().then(|| self.add(next))?;
                    }
                }
            }
            is_first_pass = false;
            let mut pushes = 0;
            for place in 0..done {
                let block = self.members[place];
                for direction in Direction::ALL.into_iter().filter(|_| is_block(block)) {
                    let (stand, to) = (
                        floor.behind(block, direction),
                        floor.ahead(block, direction),
                    );
                    let cannot_be_first = stand == WALL
                        || to == WALL
                        || self.is_member[stand]
                        || self.is_member[to] && is_block(to)
                        || spare == 0 && squares.is_dead_after(to, direction);
                    match (walk.to(stand), walk.to(to)) {
                        _ if cannot_be_first => {}
                        (None, _) => self.add(stand),
                        (Some(_), Some(_)) => return None,
                        (Some(_), None) if self.is_member[to] => pushes += 1,
                        (Some(_), None) => self.add(to),
                    }
                }
            }
            if done == self.members.len() {
                return Some(pushes);
            }
        }
    }

    #[inline]
    fn add(&mut self, spot: Spot) {
        if spot != WALL && !core::mem::replace(&mut self.is_member[spot], true) {
            self.members.push(spot);
        }
    }
}
