//! The push rule on a bitboard.

use super::{
    bitboard::{Arrangement, Bitboard, Push},
    cell_set::CellSet,
    search::{Successor, Successors},
};
use crate::rules::{Direction, Rules};

/// Plays forwards, leaving out pushes that put too many blocks on dead squares or freeze them.
pub(super) struct Pushes {
    board: Bitboard,
    rules: Rules,
    live_at_start: CellSet,
    spare_blocks: usize,
}

impl Pushes {
    pub(super) fn new(board: Bitboard, start: &Arrangement, rules: Rules) -> Self {
        Self {
            board,
            rules,
            live_at_start: board.live_squares(start.holes),
            spare_blocks: start.blocks.len().saturating_sub(start.holes.len()),
        }
    }

    fn is_deadlocked(&self, after: &Arrangement, has_filled: bool) -> bool {
        // Fewer holes leave fewer live squares, but finding those on every push does not pay.
        let live = if has_filled {
            self.board.live_squares(after.holes)
        } else {
            self.live_at_start
        };
        let mut stuck = after.blocks - live;
        if !self.rules.multi_push() {
            stuck |= self.board.frozen(after.blocks);
        }
        stuck.len() > self.spare_blocks
    }
}

impl Successors for Pushes {
    fn board(&self) -> &Bitboard {
        &self.board
    }

    #[inline]
    fn each(&self, from: &Arrangement, movable: CellSet, mut take: impl FnMut(Successor)) {
        for direction in Direction::ALL {
            for block in (movable & self.board.step(from.player, direction)).singles() {
                let ahead = self.board.step(block, direction);
                let mut landing = ahead;
                while self.rules.multi_push() && !landing.is_disjoint(from.blocks) {
                    landing = self.board.step(landing, direction);
                }
                let is_blocked = landing.is_subset(from.blocks);
                let fills = !landing.is_disjoint(from.holes);
                let after = Arrangement {
                    blocks: (from.blocks - block) | (landing - from.holes),
                    holes: from.holes - landing,
                    player: block,
                };
                if !is_blocked && !self.is_deadlocked(&after, fills) {
                    let block = block.first();
                    take(Successor {
                        push: Push { block, direction },
                        arrangement: after,
                        in_hand: if fills { after.blocks } else { ahead },
                    });
                }
            }
        }
    }
}
