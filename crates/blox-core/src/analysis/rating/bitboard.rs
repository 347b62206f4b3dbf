//! A small map as bitboards, on which levels are rated and generated.
//!
//! [`State`] and the solver's board hold maps of any size, and so visit cells one by one. Here a
//! map is at most 128 cells, and one shift moves them all at once: a position costs about a tenth
//! of a microsecond, and the generator needs a million of them for one level. That is why pushing,
//! flood fill, dead squares and frozen blocks are written again in this form. The properties in
//! `tests.rs` hold each to the answer of [`State`].

use super::cell_set::{BitCell, CellSet};
use crate::rules::{Cell, Direction, Level, Moves, State, Tile};

/// Where the blocks, the holes and the player are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub(crate) blocks: CellSet,
    pub(crate) holes: CellSet,
    /// The player's cell, or all the cells that the player can walk to.
    pub(crate) player: CellSet,
}

/// One push of the block on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    pub(crate) block: BitCell,
    pub(crate) direction: Direction,
}

/// The walls inside a map's border. Bits go in reading order from the cell at `1,1`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bitboard {
    width: u8,
    height: u8,
    /// Every cell but the walls.
    floor: CellSet,
    /// The floor that a step to the left can end on: all but the last column.
    entered_leftwards: CellSet,
    /// The floor that a step to the right can end on: all but the first column.
    entered_rightwards: CellSet,
}

impl Bitboard {
    /// Whether a map with this many columns and rows inside its border can be a bitboard.
    pub(crate) fn fits(width: u8, height: u8) -> bool {
        width < 64 && usize::from(width) * usize::from(height) <= CellSet::CAPACITY
    }

    /// A rectangle with no inner walls, which must [fit](Self::fits).
    pub(crate) fn open(width: u8, height: u8) -> Self {
        let column =
            |column| CellSet::from_iter((0..height).map(|row| BitCell(row * width + column)));
        let floor: CellSet = (0..width).map(column).collect();
        Self {
            width,
            height,
            floor,
            entered_leftwards: floor - column(width - 1),
            entered_rightwards: floor - column(0),
        }
    }

    /// The walls of a level and what stands in it, if it fits.
    pub(crate) fn of(level: &Level) -> Option<(Self, Arrangement)> {
        let (width, height) = (level.width() - 2, level.height() - 2);
        let open = Self::fits(width, height).then(|| Self::open(width, height))?;
        let all = |tile| open.set_of(level.grid().find(tile));
        let start = Arrangement {
            blocks: all(Tile::Block),
            holes: all(Tile::Hole),
            player: open.set_of([level.player()]),
        };
        let floor = all(Tile::Floor) | start.blocks | start.holes;
        Some((open.within(floor), start))
    }

    /// The same map with walls on all but these cells.
    pub(crate) fn within(&self, cells: CellSet) -> Self {
        Self {
            floor: self.floor & cells,
            entered_leftwards: self.entered_leftwards & cells,
            entered_rightwards: self.entered_rightwards & cells,
            ..*self
        }
    }

    /// Every cell but the walls.
    pub(crate) fn floor(&self) -> CellSet {
        self.floor
    }

    /// Cells of the map, which lie inside its border, as a set.
    pub(crate) fn set_of(&self, cells: impl IntoIterator<Item = Cell>) -> CellSet {
        let bit = |cell: Cell| BitCell((cell.row() - 1) * self.width + cell.column() - 1);
        cells.into_iter().map(bit).collect()
    }

    /// Where a bit lies on the map.
    pub(crate) fn cell(&self, bit: BitCell) -> Cell {
        Cell::new(bit.0 % self.width + 1, bit.0 / self.width + 1)
    }

    /// The level with this arrangement, in which the player has one cell.
    pub(crate) fn level(&self, start: Arrangement) -> Level {
        let tile = |cell: Cell| {
            let is_inside = (1..=self.width).contains(&cell.column())
                && (1..=self.height).contains(&cell.row());
            let here = self.set_of(is_inside.then_some(cell)) & self.floor;
            match here {
                CellSet::EMPTY => Tile::Wall,
                _ if here.is_subset(start.blocks) => Tile::Block,
                _ if here.is_subset(start.holes) => Tile::Hole,
                _ => Tile::Floor,
            }
        };
        let size = (self.width + 2, self.height + 2);
        Level::from_tiles(size, self.cell(start.player.first()), tile)
    }

    /// These pushes with the shortest walks between them, if they can be made from `start`.
    pub(crate) fn spell(&self, start: &State, pushes: impl Iterator<Item = Push>) -> Option<Moves> {
        let mut state = start.clone();
        let mut moves = Moves::new();
        for push in pushes {
            let stretch = state.path_to_push(self.cell(push.block), push.direction)?;
            moves.extend(state.replay(&stretch).ok()?);
        }
        Some(moves)
    }

    /// The floor that is one step from these cells in a direction.
    #[inline]
    pub(crate) fn step(&self, cells: CellSet, direction: Direction) -> CellSet {
        cells.shifted(direction, self.width)
            & match direction {
                Direction::Left => self.entered_leftwards,
                Direction::Right => self.entered_rightwards,
                Direction::Up | Direction::Down => self.floor,
            }
    }

    /// The floor that is next to one of these cells.
    pub(crate) fn around(&self, cells: CellSet) -> CellSet {
        let steps = Direction::ALL.map(|direction| self.step(cells, direction));
        steps.into_iter().collect()
    }

    /// The floor with one of these cells on either side, along this direction.
    #[inline]
    pub(crate) fn between(&self, cells: CellSet, direction: Direction) -> CellSet {
        self.step(cells, direction) & self.step(cells, direction.opposite())
    }

    /// The floor that can be walked to from these cells without crossing an obstacle.
    #[inline]
    pub(crate) fn region(&self, from: CellSet, obstacles: CellSet) -> CellSet {
        flood(from, |cells, way| self.step(cells, way) - obstacles)
    }

    /// The floor that is not a dead square: a block on it could be pushed into one of these holes,
    /// were nothing but walls in its way.
    pub(super) fn live_squares(&self, holes: CellSet) -> CellSet {
        flood(holes, |cells, way| {
            let has_room_to_push = self.step(self.floor, way.opposite());
            self.step(cells, way) & has_room_to_push
        })
    }

    /// The blocks that walls and each other stop for good, under single push.
    #[inline]
    pub(super) fn frozen(&self, blocks: CellSet) -> CellSet {
        let mut frozen = blocks;
        loop {
            let clear = self.floor - frozen;
            let movable = self.between(clear, Direction::Left) | self.between(clear, Direction::Up);
            if frozen.is_disjoint(movable) {
                return frozen;
            }
            frozen -= movable;
        }
    }
}

/// Adds the cells that `spread` leads to in each direction, until no more come.
#[inline]
fn flood(mut cells: CellSet, spread: impl Fn(CellSet, Direction) -> CellSet) -> CellSet {
    loop {
        let before = cells;
        for direction in Direction::ALL {
            cells |= spread(cells, direction);
        }
        if cells == before {
            return cells;
        }
    }
}
