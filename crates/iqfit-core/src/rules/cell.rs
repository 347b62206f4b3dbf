//! One of the board's fifty cells.

use core::fmt;

/// A cell of the board: column 0 to 9 from the left, row 0 to 4 from the top.
///
/// Its text is the column digit and then the row digit, as in a placement.
///
/// ```
/// use iqfit_core::Cell;
///
/// assert_eq!(Cell::new(9, 4), "94".parse().ok());
/// assert_eq!(Cell::new(0, 5), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The board's width.
    pub const COLUMNS: u8 = 10;
    /// The board's height.
    pub const ROWS: u8 = 5;
    /// Every cell, column by column.
    pub const ALL: [Cell; 50] = {
        let mut all = [Cell(0); 50];
        const_for!(index in 0..all.len() => all[index] = Cell(index as u8));
        all
    };

    /// The cell at this column and row, if the board has one.
    pub const fn new(column: u8, row: u8) -> Option<Cell> {
        if column < Self::COLUMNS && row < Self::ROWS {
            Some(Cell(column * Self::ROWS + row))
        } else {
            None
        }
    }

    /// The column, from 0 on the left.
    pub const fn column(self) -> u8 {
        self.0 / Self::ROWS
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.0 % Self::ROWS
    }

    /// The position in [`Cell::ALL`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell as a sentence names it: `column 9, row 4`.
    pub fn in_words(self) -> impl fmt::Display {
        struct InWords(Cell);
        impl fmt::Display for InWords {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "column {}, row {}", self.0.column(), self.0.row())
            }
        }
        InWords(self)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column(), self.row())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}
