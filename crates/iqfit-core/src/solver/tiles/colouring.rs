//! Giving the tiles of a finished search their colours.

use super::tile::{KINDS, Kind, Tile};
use crate::rules::{
    Board, Colour,
    spot::{Spot, UNPLACED},
};

/// The kinds that two pieces share.
const SHARED: [Kind; 4] = {
    let mut shared = [KINDS[0]; 4];
    let mut count = 0;
    const_for!(kind in 0..KINDS.len() => if KINDS[kind].is_shared() {
        shared[count] = KINDS[kind];
        count += 1;
    });
    shared
};

/// For each kind, the piece that takes the shared shape when the kind's own piece is wanted twice.
const STAND_INS: [Colour; KINDS.len()] = {
    let mut stand_ins = [Colour::Blue; KINDS.len()];
    const_for!(kind in 0..KINDS.len() => {
        stand_ins[kind] = KINDS[kind].colour;
        const_for!(shared in 0..SHARED.len() => {
            if SHARED[shared].colour as usize == KINDS[kind].colour as usize {
                stand_ins[kind] = SHARED[shared].twin;
            }
        });
    });
    stand_ins
};

/// Adds a tile that the stock allowed. A shared shape goes to the first of its two pieces, and
/// passes to the second if another tile needs the first.
#[inline(always)]
pub(in crate::solver) fn lay(board: &mut Board, tile: Tile, slot: u8) {
    let kind = KINDS[tile.kind_index()];
    let (own, stand_in) = (kind.colour as usize, STAND_INS[tile.kind_index()] as usize);
    let held = board.slots[own];
    let (kept, passed) = if kind.is_shared() {
        (held, slot)
    } else {
        (slot, held)
    };
    let is_free = held == UNPLACED;
    board.slots[stand_in] = if is_free {
        board.slots[stand_in]
    } else {
        passed
    };
    board.slots[own] = if is_free { slot } else { kept };
}

/// A solution, and those that differ from it only by swapping pieces of the same shape.
#[derive(Clone, Debug)]
pub(in crate::solver) struct Colourings {
    solution: Board,
    /// Bit `n` is set if the pieces of `SHARED[n]` can swap.
    swappable: u8,
    /// The subset of those to swap next; subsets are visited in rising order.
    next: Option<u8>,
}

impl Colourings {
    pub const NONE: Colourings = Colourings {
        solution: Board::EMPTY,
        swappable: 0,
        next: None,
    };

    #[inline]
    pub fn new(solution: Board, givens: Board) -> Colourings {
        let mut swappable = 0;
        for (bit, kind) in SHARED.into_iter().enumerate() {
            let can_swap = |colour| {
                !givens.contains(colour) & (Spot::flip(solution.spot(colour)) == kind.flip)
            };
            swappable |= u8::from(can_swap(kind.colour) & can_swap(kind.twin)) << bit;
        }
        Colourings {
            solution,
            swappable,
            next: Some(0),
        }
    }
}

impl Iterator for Colourings {
    type Item = Board;

    #[inline]
    fn next(&mut self) -> Option<Board> {
        let swaps = self.next?;
        let following = swaps.wrapping_sub(self.swappable) & self.swappable;
        self.next = (following != 0).then_some(following);
        let mut board = self.solution;
        for (bit, kind) in SHARED.into_iter().enumerate() {
            let (first, second) = (kind.colour as usize, kind.twin as usize);
            // Swapping by mask, because a branch here is a coin toss.
            let difference = (board.slots[first] ^ board.slots[second]) * (swaps >> bit & 1);
            board.slots[first] ^= difference;
            board.slots[second] ^= difference;
        }
        Some(board)
    }
}
