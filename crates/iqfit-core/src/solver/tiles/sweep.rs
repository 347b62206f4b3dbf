//! The end of the board from which a search starts.

use super::tile::Tile;
use crate::rules::{Cell, CellSet, spot::Spot};

/// A search always fills its cells from the left, so it starts from the right by turning the board.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) enum Sweep {
    Upright,
    Turned,
}

impl Sweep {
    /// Starting at the more crowded end meets the dead ends while the tree is still narrow.
    #[inline(always)]
    pub fn best_for(vacant: CellSet) -> Sweep {
        // A piece in a corner is far less in the way than its balls suggest.
        const CORNER_DISCOUNT: isize = 12;
        let corners = CellSet::columns(0, 1) - CellSet::rows(1, Cell::ROWS - 1);
        let crowding = |filled: CellSet| {
            let count = |cells: CellSet| (filled & cells).len() as isize;
            let mut crowding = -CORNER_DISCOUNT * count(corners);
            for to in 1..Cell::COLUMNS / 2 + 1 {
                crowding += count(CellSet::columns(0, to));
            }
            crowding
        };
        if crowding(!vacant) >= crowding(!vacant.half_turn()) {
            Sweep::Upright
        } else {
            Sweep::Turned
        }
    }

    /// The vacant cells, as the search sees them.
    #[inline(always)]
    pub fn view(self, vacant: CellSet) -> u64 {
        match self {
            Sweep::Upright => vacant.bits(),
            Sweep::Turned => vacant.half_turn().bits(),
        }
    }

    /// The [`Spot::slot`] on the real board of a tile that the search laid with this first cell.
    #[inline(always)]
    pub fn slot(self, first: usize, tile: Tile) -> u8 {
        static SLOTS: [[[u8; Tile::COUNT]; Cell::ALL.len()]; 2] = {
            let mut table = [[[0; Tile::COUNT]; Cell::ALL.len()]; 2];
            const_for!(first in 0..Cell::ALL.len() => const_for!(tile in 0..Tile::COUNT => {
                if let Some(spot) = Tile(tile as u8).spot(first) {
                    table[Sweep::Upright as usize][first][tile] = spot.slot;
                    table[Sweep::Turned as usize][first][tile] = Spot::half_turn(spot).slot;
                }
            }));
            table
        };
        SLOTS[self as usize][first][usize::from(tile.0)]
    }
}
