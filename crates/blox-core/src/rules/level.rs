//! A valid map at the start of play.

use alloc::{sync::Arc, vec::Vec};
use core::fmt;

use super::{Cell, Rules, State, Tile, grid::Grid};

/// A map at the start of play, which cannot be invalid: it has one player, at least one block
/// and one hole, walls around them all, and at most [`Level::MAX_SIZE`] columns and rows.
///
/// It is read from text in any [`Notation`](crate::Notation), or built from a [`Setup`](crate::Setup),
/// and displayed in Blox notation. Clones share their memory.
///
/// ```
/// use blox_core::{Cell, Level};
///
/// let level: Level = "#####\n#@$.#\n#####".parse()?;
/// assert_eq!(level.to_string(), "XXXXX\nXP*OX\nXXXXX");
/// assert_eq!(level.player(), Cell::new(1, 1));
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Level(Arc<Layout>);

#[derive(PartialEq, Eq, Hash)]
struct Layout {
    grid: Grid,
    player: Cell,
    /// In reading order, which of the grid's walls are really outside. Empty if none is.
    outside: Vec<bool>,
}

impl Level {
    /// The most columns, and the most rows, that a level can have, border included.
    pub const MAX_SIZE: u8 = 128;

    /// The level with these tiles, for a caller that keeps everything that this type promises.
    pub(crate) fn from_tiles(size: (u8, u8), player: Cell, tile: impl Fn(Cell) -> Tile) -> Self {
        let mut outside = Vec::with_capacity(usize::from(size.0) * usize::from(size.1));
        let grid = Grid::from_tiles(size, |cell| {
            let tile = tile(cell);
            outside.push(tile == Tile::Outside);
            tile
        });
        if !outside.contains(&true) {
            outside = Vec::new();
        }
        Self(Arc::new(Layout {
            grid,
            player,
            outside,
        }))
    }

    /// The position before the first move.
    pub fn start(&self, rules: Rules) -> State {
        State::new(self.clone(), rules)
    }

    /// The number of columns, border included.
    #[inline]
    pub fn width(&self) -> u8 {
        self.0.grid.width()
    }

    /// The number of rows, border included.
    #[inline]
    pub fn height(&self) -> u8 {
        self.0.grid.height()
    }

    /// Where the player starts.
    #[inline]
    pub fn player(&self) -> Cell {
        self.0.player
    }

    /// What lies on a cell at the start. A cell off the map is [`Tile::Outside`].
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tile_on(&self.0.grid, cell)
    }

    /// Every cell of the map's rectangle, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.0.grid.cells()
    }

    /// The walls, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.tile(cell) == Tile::Wall)
    }

    /// Where the blocks start, in reading order.
    pub fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.0.grid.find(Tile::Block)
    }

    /// The holes, in reading order.
    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        self.0.grid.find(Tile::Hole)
    }

    /// For each cell, in reading order, whether no wall parts it from the player.
    pub(crate) fn within_reach(&self) -> Vec<bool> {
        let grid = self.grid();
        grid.flood([self.player()], |cell| grid.get(cell) != Tile::Wall)
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// Reads a grid of this level at any moment of play.
    #[inline]
    pub(crate) fn tile_on(&self, grid: &Grid, cell: Cell) -> Tile {
        if grid.contains(cell) && self.0.outside.get(grid.index(cell)) != Some(&true) {
            grid.get(cell)
        } else {
            Tile::Outside
        }
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Level(\n{self}\n)")
    }
}
