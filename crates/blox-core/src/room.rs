//! A small map as sets of cells in single words, on which the model player thinks.

use crate::{Cell, Direction, State, Tile};

/// A set of a room's cells, one bit each.
pub(crate) type Cells = u128;

/// The walls of a map whose inside, with one column of its border, is at most 128 cells.
pub(crate) struct Room {
    stride: u32,
    /// Every cell but the walls.
    open: Cells,
}

impl Room {
    pub(crate) fn of(state: &State) -> Option<Self> {
        let level = state.level();
        let stride = u32::from(level.width()) - 1;
        let fits = stride < 64 && stride * (u32::from(level.height()) - 2) <= Cells::BITS;
        fits.then(|| {
            let mut room = Self { stride, open: 0 };
            for tile in [Tile::Floor, Tile::Block, Tile::Hole] {
                room.open |= room.set_of(state.grid().find(tile));
            }
            room
        })
    }

    pub(crate) fn set_of(&self, cells: impl IntoIterator<Item = Cell>) -> Cells {
        let place =
            |cell: Cell| u32::from(cell.row() - 1) * self.stride + u32::from(cell.column() - 1);
        cells
            .into_iter()
            .fold(0, |set, cell| set | 1 << place(cell))
    }

    /// The cell with this bit number.
    pub(crate) fn cell(&self, place: u8) -> Cell {
        let stride = self.stride as u8;
        Cell::new(place % stride + 1, place / stride + 1)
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
            let between = |way: Direction| self.step(clear, way) & self.step(clear, way.opposite());
            let loose = frozen & (between(Direction::Left) | between(Direction::Up));
            if loose == 0 {
                return frozen;
            }
            frozen &= !loose;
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
