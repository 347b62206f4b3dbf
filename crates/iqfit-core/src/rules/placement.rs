//! A piece with its orientation and its place.

use core::fmt;

use super::{Cell, CellSet, Colour, Orientation};

/// A well-formed piece placement, such as `s23S`. It may hang over the board's edge.
///
/// ```
/// use iqfit_core::{Colour, Placement};
///
/// let inside: Placement = "s23S".parse()?;
/// assert_eq!(inside.colour(), Colour::Sky);
/// assert_eq!(inside.cells().map(|cells| cells.len()), Some(5));
///
/// let overhanging: Placement = "s90N".parse()?;
/// assert_eq!(overhanging.cells(), None);
/// # Ok::<(), iqfit_core::ParseNotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    /// The piece and how it lies.
    pub orientation: Orientation,
    /// The top-left corner of its bounding box, which the piece need not cover.
    pub corner: Cell,
}

impl Placement {
    /// The piece.
    pub const fn colour(self) -> Colour {
        self.orientation.colour
    }

    /// The cells that it covers, or `None` if a ball would be off the board.
    pub const fn cells(self) -> Option<CellSet> {
        let Placement {
            orientation,
            corner,
        } = self;
        if corner.column() + orientation.width() > Cell::COLUMNS
            || corner.row() + orientation.height() > Cell::ROWS
        {
            return None;
        }
        Some(CellSet::from_bits(
            orientation.shape().bits() << corner.index(),
        ))
    }

    pub(crate) const fn to_ascii(self) -> [u8; 4] {
        [
            self.orientation.letter() as u8,
            b'0' + self.corner.column(),
            b'0' + self.corner.row(),
            self.orientation.direction.letter() as u8,
        ]
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Placement({self})")
    }
}
