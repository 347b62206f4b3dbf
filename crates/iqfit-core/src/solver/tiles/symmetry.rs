//! Searching half of the empty board's solutions: the other half are their half turns.

use super::tile::{KINDS, TileSet};
use crate::rules::{Board, Colour, Direction};

/// No piece looks the same after a half turn, so only the empty board does.
#[inline]
pub(in crate::solver) fn is_symmetric(givens: Board) -> bool {
    givens == Board::EMPTY
}

/// Of a solution and its half turn, exactly one has this piece facing north or east. It must be a
/// piece that shares no shape.
const MARKER: Colour = Colour::Yellow;

/// Whether a solution is in the half that is searched.
#[inline]
pub(crate) fn is_searched(solution: Board) -> bool {
    solution.spot(MARKER).placement().orientation.direction <= Direction::East
}

/// The tiles that a search may lay.
pub(in crate::solver) fn allowed_tiles(givens: Board) -> TileSet {
    const MARKER_SOUTH_OR_WEST: TileSet = {
        let mut tiles = 0;
        const_for!(kind in 0..KINDS.len() => if KINDS[kind].colour as usize == MARKER as usize {
            tiles |= 0b1100 << (4 * kind);
        });
        tiles
    };
    if is_symmetric(givens) {
        !MARKER_SOUTH_OR_WEST
    } else {
        TileSet::MAX
    }
}
