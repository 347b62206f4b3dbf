//! What an agent asks of a position at every step.

use crate::rules::{
    Direction, Outcome, State, Status, Tile,
    grid::{self, CELLS_PER_WORD},
};

/// The buffer for [`State::write_planes`] is not of the right length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the planes take {needed} values, and the buffer holds {given}")]
#[non_exhaustive]
pub struct PlanesError {
    /// The length that it should have.
    pub needed: usize,
    /// The length that it has.
    pub given: usize,
}

impl State {
    /// How many planes [`State::write_planes`] writes.
    pub const PLANES: usize = 4;

    /// For each of [`Direction::ALL`], whether that move is neither blocked nor fatal. It may still
    /// lose the game; see [`State::dead_squares`].
    #[inline]
    pub fn safe_moves(&self) -> [bool; 4] {
        if self.rules().multi_push() || self.status() != Status::Playing {
            let is_safe =
                |way| matches!(self.outcome(way), Outcome::Moved { .. } | Outcome::Filled);
            return Direction::ALL.map(is_safe);
        }
        // The rule again, without the branches that random play makes unpredictable. A property
        // test holds it to `outcome`.
        let grid = self.grid();
        let (words, here, width) = (
            grid.words(),
            grid.index(self.player()),
            isize::from(grid.width()),
        );
        let mut mask = [false; 4];
        for (is_safe, step) in mask.iter_mut().zip([-1, -width, 1, width]) {
            // Two cells off may be past the border, but then one cell off is wall.
            let tile = |cells| {
                grid::code(
                    words,
                    here.wrapping_add_signed(cells * step).min(grid.area() - 1),
                )
            };
            let (ahead, has_room_behind) = (tile(1), tile(2) & 1 == 1);
            *is_safe =
                (ahead == Tile::Floor as u64) | (ahead == Tile::Block as u64) & has_room_behind;
        }
        mask
    }

    /// Writes the position as four planes of ones and zeros: walls, blocks, holes and the player.
    /// Each is the level's rectangle in reading order, with space outside the walls as wall.
    ///
    /// # Errors
    ///
    /// Unless the buffer holds exactly [`State::PLANES`] × height × width values.
    ///
    /// ```
    /// use blox_core::State;
    ///
    /// let state: State = "XXXXX\nXP*OX\nXXXXX".parse()?;
    /// let mut planes = [[[0.0_f32; 5]; 3]; State::PLANES];
    /// state.write_planes(planes.as_flattened_mut().as_flattened_mut())?;
    /// assert_eq!(planes.map(|plane| plane[1][2]), [0.0, 1.0, 0.0, 0.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn write_planes<T: From<u8> + Copy>(&self, buffer: &mut [T]) -> Result<(), PlanesError> {
        let grid = self.grid();
        let (area, given) = (grid.area(), buffer.len());
        if given != Self::PLANES * area {
            let needed = Self::PLANES * area;
            return Err(PlanesError { needed, given });
        }
        let (tiles, player) = buffer.split_at_mut(3 * area);
        if area < CELLS_PER_WORD {
            let holds = |tile| {
                grid.cells()
                    .map(move |cell| u8::from(grid.get(cell) == tile))
            };
            let marks = TILES.into_iter().flat_map(holds);
            tiles
                .iter_mut()
                .zip(marks)
                .for_each(|(value, mark)| *value = mark.into());
        } else {
            // The last word overlaps the one before, so that it too has a length known when compiling.
            let last = area - CELLS_PER_WORD;
            for (place, &word) in grid.words()[..last.div_ceil(CELLS_PER_WORD)]
                .iter()
                .enumerate()
            {
                unpack(word, &mut tiles[place * CELLS_PER_WORD..], area);
            }
            unpack(grid.word_from(last), &mut tiles[last..], area);
        }
        player.fill(0.into());
        player[grid.index(self.player())] = 1.into();
        Ok(())
    }
}

const TILES: [Tile; 3] = [Tile::Wall, Tile::Block, Tile::Hole];

/// For each byte, its even bits and then its odd bits, as a byte each.
static SPREAD: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut place = 0;
    while place < 256 * 8 {
        let (byte, bit) = (place / 8, place % 8);
        table[byte][bit / 2 + bit % 2 * 4] = (byte >> bit) as u8 & 1;
        place += 1;
    }
    table
};

/// Writes a word's cells at the start of three planes that lie `area` apart, eight at a time.
#[inline(always)]
fn unpack<T: From<u8>>(word: u64, planes: &mut [T], area: usize) {
    for (plane, tile) in TILES.into_iter().enumerate() {
        // Matches are in the even bits. This folds each eight of them into one byte.
        let found = grid::matches(word, tile);
        let folded = found | found >> 7;
        let values = &mut planes[plane * area..][..CELLS_PER_WORD];
        for eighth in 0..4 {
            let marks = SPREAD[usize::from((folded >> (16 * eighth)) as u8)];
            for place in 0..8 {
                values[8 * eighth + place] = marks[place].into();
            }
        }
    }
}
