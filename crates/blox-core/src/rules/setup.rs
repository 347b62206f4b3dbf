//! A map under construction, and the checks that make it a level.

use alloc::{vec, vec::Vec};
use core::{fmt, ops::Range};

use super::{Cell, Level, Tile, grid::Grid};

/// A map that can be edited and need not be valid. It becomes a [`Level`] with the same
/// coordinates, or lists all that is wrong with it.
///
/// ```
/// use blox_core::{Cell, Setup, SetupFault, Tile};
///
/// let mut setup = Setup::room(5, 3);
/// setup.set_player(Some(Cell::new(1, 1)));
/// setup.set_tile(Cell::new(2, 1), Tile::Block);
/// setup.set_tile(Cell::new(2, 0), Tile::Floor);
/// let faults = setup.to_level().unwrap_err().faults;
/// assert_eq!(faults, [SetupFault::NoHole, SetupFault::OpenBorder(Cell::new(2, 0))]);
///
/// setup.set_tile(Cell::new(2, 0), Tile::Wall);
/// setup.set_tile(Cell::new(3, 1), Tile::Hole);
/// assert_eq!(setup.to_level()?.to_string(), "XXXXX\nXP*OX\nXXXXX");
/// # Ok::<(), blox_core::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// Space outside the walls is floor here: only a finished border tells the two apart.
    grid: Grid,
    /// Always on floor.
    player: Option<Cell>,
}

/// One thing that keeps a [`Setup`] from being a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetupFault {
    /// It has more than [`Level::MAX_SIZE`] columns or rows.
    #[error(
        "the level is too large: the limit is {0} columns by {0} rows",
        Level::MAX_SIZE
    )]
    TooLarge,
    /// It has no player.
    #[error("the level has no player")]
    NoPlayer,
    /// It has no block.
    #[error("the level has no block")]
    NoBlock,
    /// It has no hole.
    #[error("the level has no hole")]
    NoHole,
    /// The player, a block or a hole is not walled in, and this cell is a gap.
    #[error("the border is open at {0}")]
    OpenBorder(Cell),
}

impl SetupFault {
    /// The cell to mark, unless the fault is one of the whole map.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::OpenBorder(cell) => Some(cell),
            _ => None,
        }
    }
}

/// All that keeps a [`Setup`] from being a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct SetupError {
    /// At least one: those of the whole map, and then those of cells, in reading order.
    pub faults: Vec<SetupFault>,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut faults = self.faults.iter().enumerate();
        faults.try_for_each(|(place, fault)| match place {
            0 => write!(f, "{fault}"),
            _ => write!(f, "; {fault}"),
        })
    }
}

impl Setup {
    /// An empty room of this size, border included.
    pub fn room(width: u8, height: u8) -> Self {
        let mut grid = Grid::solid(width, height);
        for cell in grid.cells() {
            if !grid.is_on_edge(cell) {
                grid.set(cell, Tile::Floor);
            }
        }
        Self { grid, player: None }
    }

    /// A map with these tiles and no player.
    pub(crate) fn from_tiles(size: (u8, u8), tile: impl Fn(Cell) -> Tile) -> Self {
        let grid = Grid::from_tiles(size, |cell| outside_as_floor(tile(cell)));
        Self { grid, player: None }
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.grid.width()
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.grid.height()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.grid.cells()
    }

    /// What lies on a cell. Only a cell off the map is [`Tile::Outside`].
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.grid.contains(cell) {
            self.grid.get(cell)
        } else {
            Tile::Outside
        }
    }

    /// Where the player starts.
    pub fn player(&self) -> Option<Cell> {
        self.player
    }

    /// Puts a tile on a cell, in place of whatever was there, the player too. [`Tile::Outside`]
    /// clears it, as floor does. Off the map, nothing happens.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        if self.grid.contains(cell) {
            self.grid.set(cell, outside_as_floor(tile));
            self.player.take_if(|player| *player == cell);
        }
    }

    /// Moves the player to a cell, which becomes floor. `None` or a cell off the map removes them.
    pub fn set_player(&mut self, cell: Option<Cell>) {
        self.player = cell.filter(|&cell| self.grid.contains(cell));
        if let Some(cell) = self.player {
            self.grid.set(cell, Tile::Floor);
        }
    }

    /// Adds or cuts columns at the right and rows at the bottom. New cells are wall.
    pub fn resize(&mut self, width: u8, height: u8) {
        self.grid = Grid::from_tiles((width, height), |cell| self.tile(cell));
        self.set_player(self.player);
    }

    /// The level, with every cell where it is here. Floor beyond the walls becomes
    /// [`Tile::Outside`] or, if it makes a margin, which text could not keep, wall.
    ///
    /// # Errors
    ///
    /// Lists every fault.
    pub fn to_level(&self) -> Result<Level, SetupError> {
        let grid = &self.grid;
        let lacks = |tile| grid.find(tile).next().is_none();
        let too_large = grid.width().max(grid.height()) > Level::MAX_SIZE;
        let walls = WallSpans::of(grid);
        let whole_map = [
            too_large.then_some(SetupFault::TooLarge),
            self.player.is_none().then_some(SetupFault::NoPlayer),
            lacks(Tile::Block).then_some(SetupFault::NoBlock),
            lacks(Tile::Hole).then_some(SetupFault::NoHole),
        ];
        let gaps = self.gaps(&walls).map(SetupFault::OpenBorder);
        let faults: Vec<_> = whole_map.into_iter().flatten().chain(gaps).collect();
        let Some(player) = self.player.filter(|_| faults.is_empty()) else {
            return Err(SetupError { faults });
        };
        let edge = grid.cells().filter(|&cell| grid.is_on_edge(cell));
        let outside = grid.flood(edge, |cell| grid.get(cell) != Tile::Wall);
        let filler = if walls.leave_a_margin() {
            Tile::Wall
        } else {
            Tile::Outside
        };
        Ok(Level::from_tiles(grid.size(), player, |cell| {
            if outside[grid.index(cell)] {
                filler
            } else {
                grid.get(cell)
            }
        }))
    }

    /// Spreads from the player, blocks and holes, and finds where that meets open space.
    fn gaps(&self, walls: &WallSpans) -> impl Iterator<Item = Cell> {
        let grid = &self.grid;
        let is_open_space = move |cell| {
            let is_empty = || grid.get(cell) == Tile::Floor && self.player != Some(cell);
            !grid.contains(cell) || (!walls.flank(cell) && is_empty())
        };
        let things = grid.find(Tile::Block).chain(grid.find(Tile::Hole));
        let inside = grid.flood(things.chain(self.player), |cell| {
            grid.get(cell) != Tile::Wall && !is_open_space(cell)
        });
        grid.cells()
            .filter(move |&cell| inside[grid.index(cell)] && cell.neighbours().any(is_open_space))
    }
}

fn outside_as_floor(tile: Tile) -> Tile {
    match tile {
        Tile::Outside => Tile::Floor,
        other => other,
    }
}

/// For each row and each column, the stretch from its first wall to its last.
struct WallSpans {
    rows: Vec<Range<u8>>,
    columns: Vec<Range<u8>>,
}

impl WallSpans {
    fn of(grid: &Grid) -> Self {
        let mut rows = vec![0..0; grid.height().into()];
        let mut columns = vec![0..0; grid.width().into()];
        let extend = |span: &mut Range<u8>, place| {
            *span = if span.end == 0 { place } else { span.start }..place + 1;
        };
        for wall in grid.cells().filter(|&cell| grid.get(cell) == Tile::Wall) {
            extend(&mut rows[usize::from(wall.row())], wall.column());
            extend(&mut columns[usize::from(wall.column())], wall.row());
        }
        Self { rows, columns }
    }

    /// Whether a cell has walls on two opposite sides, however far off, as a gap in a wall has.
    fn flank(&self, cell: Cell) -> bool {
        self.rows[usize::from(cell.row())].contains(&cell.column())
            || self.columns[usize::from(cell.column())].contains(&cell.row())
    }

    fn leave_a_margin(&self) -> bool {
        let ends = [&self.rows, &self.columns].map(|spans| [spans.first(), spans.last()]);
        ends.into_iter().flatten().flatten().any(Range::is_empty)
    }
}

impl From<&Level> for Setup {
    fn from(level: &Level) -> Self {
        let mut setup = Self::from_tiles(level.grid().size(), |cell| level.tile(cell));
        setup.player = Some(level.player());
        setup
    }
}
