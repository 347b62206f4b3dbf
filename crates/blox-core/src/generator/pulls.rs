//! The push rule on a bitboard, played backwards.

use crate::{
    analysis::rating::{
        bitboard::{Arrangement, Bitboard, Push},
        cell_set::CellSet,
        search::{Successor, Successors},
    },
    rules::{Direction, Rules},
};

/// Takes pushes back. From a win, that meets only arrangements that can be won.
pub(super) struct Pulls {
    pub(super) board: Bitboard,
    pub(super) rules: Rules,
    /// Every hole, filled or not.
    pub(super) holes: CellSet,
}

impl Pulls {
    /// Every way for the game to end, with what can then be pulled: an empty floor, or one with a
    /// spare block anywhere on it.
    pub(super) fn wins(&self, has_spare: bool) -> impl Iterator<Item = (Arrangement, CellSet)> {
        let floor = self.board.floor();
        let spares = floor.singles().filter(move |_| has_spare);
        let leftovers = spares.chain((!has_spare).then_some(CellSet::EMPTY));
        leftovers.map(move |blocks| {
            let won = Arrangement {
                blocks,
                holes: CellSet::EMPTY,
                player: floor - blocks,
            };
            (won, self.filled_holes(&won))
        })
    }

    /// The holes that a block can be pulled out of: filled, and with no block on top.
    fn filled_holes(&self, now: &Arrangement) -> CellSet {
        self.holes - now.holes - now.blocks
    }

    /// Takes back the push of a block from `block`, by which a block came to `landing`.
    #[inline]
    fn pull(
        &self,
        from: &Arrangement,
        block: CellSet,
        landing: CellSet,
        way: Direction,
    ) -> Successor {
        let before = Arrangement {
            blocks: (from.blocks - landing) | block,
            holes: from.holes | (landing - from.blocks),
            player: self.board.step(block, way.opposite()),
        };
        Successor {
            push: Push {
                block: block.first(),
                direction: way,
            },
            in_hand: block | self.filled_holes(&before),
            arrangement: before,
        }
    }
}

impl Successors for Pulls {
    fn board(&self) -> &Bitboard {
        &self.board
    }

    #[inline]
    fn each(&self, from: &Arrangement, movable: CellSet, mut take: impl FnMut(Successor)) {
        // With multi-push, a push may have landed past any number of these.
        let rows = if self.rules.multi_push() {
            from.blocks
        } else {
            CellSet::EMPTY
        };
        for direction in Direction::ALL {
            let ahead = |cells| self.board.step(cells, direction);
            let behind = |cells| self.board.step(cells, direction.opposite());
            for block in (from.player & ahead(from.player) & behind(movable | rows)).singles() {
                let mut landing = ahead(block);
                // A row that stays on the floor is in hand by its first block.
                let is_row_in_hand = !landing.is_disjoint(movable);
                loop {
                    let can_pull = if landing.is_disjoint(from.blocks) {
                        !landing.is_disjoint(movable)
                    } else {
                        is_row_in_hand
                    };
                    if can_pull {
                        take(self.pull(from, block, landing, direction));
                    }
                    if landing.is_disjoint(rows) {
                        break;
                    }
                    landing = ahead(landing);
                }
            }
        }
    }
}
