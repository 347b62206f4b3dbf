//! Searching half of the empty board's solutions: the other half are their half turns.

use super::tiles::{KINDS, TileSet};
use crate::{Board, Colour};

/// No piece looks the same after a half turn, so only the empty board does.
#[inline]
pub(super) fn is_symmetric(givens: Board) -> bool {
    givens == Board::EMPTY
}

/// The tiles that a search may lay. Of a solution and its half turn, exactly one has yellow, which
/// shares no shape, facing north or east.
pub(super) fn allowed_tiles(givens: Board) -> TileSet {
    const YELLOW_SOUTH_OR_WEST: TileSet = {
        let mut tiles = 0;
        const_for!(kind in 0..KINDS.len() => if matches!(KINDS[kind].colour, Colour::Yellow) {
            tiles |= 0b1100 << (4 * kind);
        });
        tiles
    };
    if is_symmetric(givens) { !YELLOW_SOUTH_OR_WEST } else { TileSet::MAX }
}
