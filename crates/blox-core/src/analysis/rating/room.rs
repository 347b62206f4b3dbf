//! A small map as sets of cells in single words, on which the generator and the model player think.

use alloc::vec::Vec;
use core::iter;

use crate::rules::{Cell, Direction, Level, Moves, State, Tile, grid::Grid};

/// A set of a room's cells, one bit each.
pub(crate) type Cells = u128;

/// Each cell of a set, as a set of its own.
#[inline]
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    iter::from_fn(move || {
        let rest = cells & cells.checked_sub(1)?;
        Some(core::mem::replace(&mut cells, rest) ^ rest)
    })
}

/// Where the things in a room are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Things {
    pub(crate) blocks: Cells,
    pub(crate) holes: Cells,
    /// The player's cell, or all the cells that the player can walk to.
    pub(crate) player: Cells,
}

/// The walls of a map whose inside, with one column of its border, fits in [`Cells`].
#[derive(Clone, Copy)]
pub(crate) struct Room {
    stride: u32,
    /// Every cell but the walls.
    pub(crate) open: Cells,
    /// How many columns and rows of solid wall the map leaves out, on the left and at the top.
    margin: (u32, u32),
}

impl Room {
    /// A rectangle with no inner walls, which must fit.
    pub(crate) const fn empty(width: u32, height: u32) -> Self {
        let stride = width + 1;
        let first_column = ((1 << (stride * height)) - 1) / ((1 << stride) - 1);
        Self {
            stride,
            open: first_column * ((1 << width) - 1),
            margin: (0, 0),
        }
    }

    /// The room with only these cells open, and a border no thicker than it needs.
    pub(crate) fn part(&self, open: Cells) -> Self {
        let columns = each(open).map(|cell| cell.trailing_zeros() % self.stride);
        let margin = (
            columns.min().unwrap_or(0),
            open.trailing_zeros() / self.stride,
        );
        Self {
            open,
            margin,
            ..*self
        }
    }

    /// The room of a position and the things in it, if it fits.
    pub(crate) fn of(state: &State) -> Option<(Self, Things)> {
        let level = state.level();
        let stride = u32::from(level.width()) - 1;
        if stride >= 64 || stride * (u32::from(level.height()) - 2) > Cells::BITS {
            return None;
        }
        let mut room = Self {
            stride,
            open: 0,
            margin: (0, 0),
        };
        let all = |tile| {
            state
                .grid()
                .find(tile)
                .fold(0, |cells, cell| cells | room.bit(cell))
        };
        let things = Things {
            blocks: all(Tile::Block),
            holes: all(Tile::Hole),
            player: room.bit(state.player()),
        };
        room.open = all(Tile::Floor) | things.blocks | things.holes;
        Some((room, things))
    }

    /// A cell of the map, as a set of its own.
    fn bit(&self, cell: Cell) -> Cells {
        let column = u32::from(cell.column()) - 1 + self.margin.0;
        let row = u32::from(cell.row()) - 1 + self.margin.1;
        1 << (row * self.stride + column)
    }

    /// The first cell of a set, on the map.
    pub(crate) fn cell(&self, cells: Cells) -> Cell {
        let place = cells.trailing_zeros();
        let column = place % self.stride + 1 - self.margin.0;
        let row = place / self.stride + 1 - self.margin.1;
        Cell::new(column as u8, row as u8)
    }

    /// The map with these things on it, which must make a level.
    pub(crate) fn level(&self, things: Things) -> Level {
        let cells = each(self.open).map(|cell| self.cell(cell));
        let (right, bottom) = cells.fold((0, 0), |(right, _), cell| {
            (cell.column().max(right), cell.row())
        });
        let mut grid = Grid::solid(right + 2, bottom + 2);
        for (cells, tile) in [
            (self.open, Tile::Floor),
            (things.blocks, Tile::Block),
            (things.holes, Tile::Hole),
        ] {
            each(cells).for_each(|cell| grid.set(self.cell(cell), tile));
        }
        Level::from_checked(grid, self.cell(things.player), Vec::new())
    }

    /// The cells that the player and the pushed blocks go over in these moves.
    pub(crate) fn covered_by(&self, start: Cell, moves: &Moves) -> Cells {
        let mut player = self.bit(start);
        moves.iter().fold(player, |covered, step| {
            player = self.step(player, step.direction);
            let block = if step.push {
                self.step(player, step.direction)
            } else {
                0
            };
            covered | player | block
        })
    }

    /// The cells one step on from these, walls left out.
    #[inline]
    pub(crate) fn step(&self, cells: Cells, direction: Direction) -> Cells {
        // The mask tells the compiler that the shift stays within one machine word.
        let stride = self.stride & 63;
        self.open
            & match direction {
                Direction::Left => cells >> 1,
                Direction::Up => cells >> stride,
                Direction::Right => cells << 1,
                Direction::Down => cells << stride,
            }
    }

    /// The cells with one of these on either side, along this direction.
    #[inline]
    pub(crate) fn between(&self, cells: Cells, direction: Direction) -> Cells {
        self.step(cells, direction) & self.step(cells, direction.opposite())
    }

    /// Where the player can walk.
    #[inline]
    pub(crate) fn region(&self, player: Cells, obstacles: Cells) -> Cells {
        grow(player, |cells, way| self.step(cells, way) & !obstacles)
    }

    /// The cells from which a block could be pushed into one of these holes, were nothing but
    /// walls in its way.
    pub(crate) fn live_cells(&self, holes: Cells) -> Cells {
        grow(holes, |cells, way| {
            self.step(cells, way) & self.step(self.open, way.opposite())
        })
    }

    /// The blocks that walls and each other stop for good, under single push.
    #[inline]
    pub(crate) fn frozen(&self, blocks: Cells) -> Cells {
        let mut frozen = blocks;
        loop {
            let clear = self.open & !frozen;
            let movable = self.between(clear, Direction::Left) | self.between(clear, Direction::Up);
            if frozen & movable == 0 {
                return frozen;
            }
            frozen &= !movable;
        }
    }
}

#[inline]
fn grow(mut cells: Cells, spread: impl Fn(Cells, Direction) -> Cells) -> Cells {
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
