//! What an agent asks of a position at every step.

use super::{
    Direction::{Down, Left, Right, Up},
    Outcome, State, Tile,
    grid::CELLS_PER_WORD,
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

    /// For each of [`Direction::ALL`](crate::Direction::ALL), whether that move is neither blocked nor fatal. It may still
    /// lose the game; see [`State::dead_squares`].
    #[inline]
    pub fn safe_moves(&self) -> [bool; 4] {
        let is_safe = |way| matches!(self.outcome(way), Outcome::Moved { .. } | Outcome::Filled);
        [is_safe(Left), is_safe(Up), is_safe(Right), is_safe(Down)]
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
        let (walls, rest) = buffer.split_at_mut(area);
        let (blocks, rest) = rest.split_at_mut(area);
        let (holes, player) = rest.split_at_mut(area);
        for start in (0..area).step_by(CELLS_PER_WORD) {
            // The last run overlaps the one before, so that all have a length known when compiling.
            let start = start.min(area.saturating_sub(CELLS_PER_WORD));
            let cells = unpack(grid.word_from(start));
            mark(&mut walls[start..], &cells, Tile::Wall);
            mark(&mut blocks[start..], &cells, Tile::Block);
            mark(&mut holes[start..], &cells, Tile::Hole);
        }
        player.fill(0.into());
        player[grid.index(self.player())] = 1.into();
        Ok(())
    }
}

/// For each byte of a grid, its four cells as a byte each.
static UNPACKED: [u32; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte as usize] = (byte | byte << 6 | byte << 12 | byte << 18) & 0x0303_0303;
        byte += 1;
    }
    table
};

#[inline(always)]
fn unpack(word: u64) -> [u8; CELLS_PER_WORD] {
    let mut cells = [0; CELLS_PER_WORD];
    for (four, byte) in cells.as_chunks_mut().0.iter_mut().zip(word.to_le_bytes()) {
        *four = UNPACKED[usize::from(byte)].to_le_bytes();
    }
    cells
}

/// Fills the start of a plane with whether each cell holds the tile.
#[inline(always)]
fn mark<T: From<u8> + Copy>(plane: &mut [T], cells: &[u8; CELLS_PER_WORD], tile: Tile) {
    let values = cells.map(|cell| T::from((cell == tile as u8).into()));
    match plane.first_chunk_mut() {
        Some(run) => *run = values,
        None => plane.copy_from_slice(&values[..plane.len()]),
    }
}
