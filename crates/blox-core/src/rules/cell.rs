//! A place on a map.

use core::{fmt, str::FromStr};

use super::{Direction, ParseNameError};

/// A place on a map, counted from 0 at the top left corner, border included.
///
/// Cells sort in reading order. The text form is `column,row`.
///
/// ```
/// use blox_core::{Cell, Direction};
///
/// let cell: Cell = "3,1".parse()?;
/// assert_eq!(cell.step(Direction::Down), Some(Cell::new(3, 2)));
/// # Ok::<(), blox_core::ParseNameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this column and row. It need not lie on any particular map.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The next cell in a direction, unless its column or row would leave 0 to 255.
    #[inline]
    pub fn step(self, direction: Direction) -> Option<Self> {
        let (across, down) = direction.offset();
        Some(Self::new(
            self.column.checked_add_signed(across)?,
            self.row.checked_add_signed(down)?,
        ))
    }

    /// The next cell in a direction. Off the top or the left, it wraps to one that no map holds.
    #[inline]
    pub(crate) const fn neighbour(self, direction: Direction) -> Self {
        let (across, down) = direction.offset();
        Self::new(
            self.column.wrapping_add_signed(across),
            self.row.wrapping_add_signed(down),
        )
    }

    /// The four cells around, as [`Cell::neighbour`] gives them.
    #[inline]
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL
            .into_iter()
            .map(move |way| self.neighbour(way))
    }

    /// This cell of a rectangle whose top left corner is there, as a cell of the whole map.
    pub(crate) fn plus(self, corner: Self) -> Self {
        Self::new(self.column + corner.column, self.row + corner.row)
    }

    /// The reverse of [`Cell::plus`].
    pub(crate) fn minus(self, corner: Self) -> Self {
        Self::new(self.column - corner.column, self.row - corner.row)
    }

    /// The top left corner, and the width and height, of the smallest rectangle around some cells.
    pub(crate) fn bounds(cells: impl Iterator<Item = Self>) -> (Self, (u8, u8)) {
        let (mut left, mut top, mut right, mut bottom) = (u8::MAX, u8::MAX, 0, 0);
        for cell in cells {
            (left, right) = (left.min(cell.column), right.max(cell.column + 1));
            (top, bottom) = (top.min(cell.row), bottom.max(cell.row + 1));
        }
        let size = (right.saturating_sub(left), bottom.saturating_sub(top));
        (Self::new(left, top), size)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)
    }
}

impl FromStr for Cell {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |digits: &str| digits.trim().parse().ok();
        let cell = |(column, row)| Some(Self::new(number(column)?, number(row)?));
        text.split_once(',').and_then(cell).ok_or(ParseNameError {
            expected: "a column and a row with a comma between, such as 3,1",
        })
    }
}
