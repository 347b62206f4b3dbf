//! The rules on a small room, played forwards to a win or backwards from one.

use super::room::{Cells, Room, Things, each};
use crate::rules::{Direction, Rules};

/// One push, as it is played forwards.
#[derive(Clone, Copy)]
pub(crate) struct Push {
    /// The block that the player pushes.
    pub(crate) block: Cells,
    pub(crate) direction: Direction,
}

/// A push made or taken back.
pub(crate) struct Step {
    pub(crate) push: Push,
    /// Where that leaves everything.
    pub(crate) things: Things,
    /// What the next step can work on without a switch of block.
    pub(crate) in_hand: Cells,
}

/// A way through the positions of a room.
pub(crate) trait Course {
    fn room(&self) -> &Room;

    /// Gives each step that works on one of the `focus` cells.
    fn steps(&self, from: &Things, focus: Cells, take: impl FnMut(Step));
}

/// Pushes, leaving out those that plainly lose.
pub(crate) struct Forwards {
    room: Room,
    rules: Rules,
    live: Cells,
    spare_blocks: u32,
}

impl Forwards {
    pub(crate) fn new(room: Room, start: &Things, rules: Rules) -> Self {
        Self {
            room,
            rules,
            live: room.live_cells(start.holes),
            spare_blocks: start
                .blocks
                .count_ones()
                .saturating_sub(start.holes.count_ones()),
        }
    }

    fn is_lost(&self, things: &Things, has_filled: bool) -> bool {
        let live = if has_filled {
            self.room.live_cells(things.holes)
        } else {
            self.live
        };
        let mut lost = things.blocks & !live;
        if !self.rules.multi_push() {
            lost |= self.room.frozen(things.blocks);
        }
        lost.count_ones() > self.spare_blocks
    }
}

impl Course for Forwards {
    fn room(&self) -> &Room {
        &self.room
    }

    #[inline]
    fn steps(&self, from: &Things, focus: Cells, mut take: impl FnMut(Step)) {
        for direction in Direction::ALL {
            for block in each(focus & self.room.step(from.player, direction)) {
                let ahead = self.room.step(block, direction);
                let mut landing = ahead;
                while self.rules.multi_push() && landing & from.blocks != 0 {
                    landing = self.room.step(landing, direction);
                }
                let fills = landing & from.holes != 0;
                let things = Things {
                    blocks: from.blocks ^ block | landing & !from.holes,
                    holes: from.holes & !landing,
                    player: block,
                };
                if landing & !from.blocks != 0 && !self.is_lost(&things, fills) {
                    take(Step {
                        push: Push { block, direction },
                        things,
                        in_hand: if fills { things.blocks } else { ahead },
                    });
                }
            }
        }
    }
}

/// Pulls, which meet only positions that can be won. A block comes out of a filled hole.
pub(crate) struct Backwards {
    pub(crate) room: Room,
    pub(crate) rules: Rules,
    /// Every hole, filled or not.
    pub(crate) holes: Cells,
}

impl Backwards {
    /// The filled holes that have no block on them.
    pub(crate) fn ready_holes(&self, things: &Things) -> Cells {
        self.holes & !things.holes & !things.blocks
    }
}

impl Course for Backwards {
    fn room(&self) -> &Room {
        &self.room
    }

    #[inline]
    fn steps(&self, from: &Things, focus: Cells, mut take: impl FnMut(Step)) {
        for direction in Direction::ALL {
            let ahead = |cells| self.room.step(cells, direction);
            let behind = |cells| self.room.step(cells, direction.opposite());
            let mut pull = |block: Cells, landing: Cells| {
                let things = Things {
                    blocks: from.blocks & !landing | block,
                    holes: from.holes | landing & !from.blocks,
                    player: behind(block),
                };
                let in_hand = block | self.ready_holes(&things);
                take(Step {
                    push: Push { block, direction },
                    things,
                    in_hand,
                });
            };
            let rows = if self.rules.multi_push() {
                from.blocks
            } else {
                0
            };
            for block in each(from.player & ahead(from.player) & behind(focus | rows)) {
                // A row that stays on the floor is in hand by its first block.
                let row_in_hand = focus & ahead(block) != 0;
                let mut landing = ahead(block);
                loop {
                    let is_block = landing & from.blocks != 0;
                    if if is_block {
                        row_in_hand
                    } else {
                        landing & focus != 0
                    } {
                        pull(block, landing);
                    }
                    if landing & rows == 0 {
                        break;
                    }
                    landing = ahead(landing);
                }
            }
        }
    }
}
