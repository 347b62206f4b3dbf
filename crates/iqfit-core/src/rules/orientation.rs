//! The ways in which a piece can lie: its flip and its direction.

use core::fmt;

use super::{Cell, CellSet, Colour, Placement, shapes};

/// Which side of a piece shows: one ball beside its spine, or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Flip {
    /// One ball beside the spine, written with a lower-case letter.
    Single,
    /// Two balls beside the spine, written with an upper-case letter.
    Double,
}

impl Flip {
    /// Both flips.
    pub const ALL: [Flip; 2] = [Flip::Single, Flip::Double];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        ["single", "double"][self as usize]
    }

    /// How many pieces of every solution lie this way: nothing else adds up to fifty balls.
    pub const fn per_solution(self) -> usize {
        [6, 4][self as usize]
    }
}

/// Where a piece faces. Facing north, its spine is on top and lies left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// `N`, not turned.
    North,
    /// `E`, one clockwise quarter turn.
    East,
    /// `S`, a half turn.
    South,
    /// `W`, three clockwise quarter turns.
    West,
}

impl Direction {
    /// Every direction, clockwise.
    pub const ALL: [Direction; 4] = [
        Direction::North,
        Direction::East,
        Direction::South,
        Direction::West,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The letter, in upper case.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0].to_ascii_uppercase() as char
    }
}

/// A piece as it lies, wherever that is. Its text is a placement's without the cell, such as `bN`.
///
/// ```
/// use iqfit_core::{Colour, Orientation};
///
/// let flat = Orientation::from(Colour::Blue);
/// assert_eq!((flat.width(), flat.height(), flat.shape().len()), (4, 2, 5));
/// assert_eq!(flat.turned().flipped().to_string(), "BE");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Orientation {
    /// The piece.
    pub colour: Colour,
    /// The side that shows.
    pub flip: Flip,
    /// Where it faces.
    pub direction: Direction,
}

impl Orientation {
    /// All eighty, by colour, then flip, then direction.
    pub const ALL: [Orientation; 80] = {
        let mut all = [Orientation::facing_north(Colour::Blue, Flip::Single); 80];
        const_for!(index in 0..all.len() => all[index] = Orientation {
            colour: Colour::ALL[index / 8],
            flip: Flip::ALL[index / 4 % 2],
            direction: Direction::ALL[index % 4],
        });
        all
    };

    pub(crate) const fn facing_north(colour: Colour, flip: Flip) -> Orientation {
        Orientation {
            colour,
            flip,
            direction: Direction::North,
        }
    }

    /// The position in [`Orientation::ALL`].
    pub(crate) const fn index(self) -> usize {
        self.colour as usize * 8 + self.flip as usize * 4 + self.direction as usize
    }

    /// The cells that it covers when it lies in the board's top-left corner.
    pub const fn shape(self) -> CellSet {
        shapes::OUTLINES[self.index()].cells
    }

    /// The width of its bounding box.
    pub const fn width(self) -> u8 {
        shapes::OUTLINES[self.index()].width
    }

    /// The height of its bounding box.
    pub const fn height(self) -> u8 {
        shapes::OUTLINES[self.index()].height
    }

    /// The same after a clockwise quarter turn.
    #[must_use]
    pub const fn turned(self) -> Orientation {
        Orientation {
            direction: Direction::ALL[(self.direction as usize + 1) % 4],
            ..self
        }
    }

    /// The same with its other side showing.
    #[must_use]
    pub const fn flipped(self) -> Orientation {
        Orientation {
            flip: Flip::ALL[1 - self.flip as usize],
            ..self
        }
    }

    /// The colour's letter, in the case that tells the flip.
    pub const fn letter(self) -> char {
        match self.flip {
            Flip::Single => self.colour.letter(),
            Flip::Double => self.colour.letter().to_ascii_uppercase(),
        }
    }

    /// The placement whose bounding box has its top-left corner at this cell.
    pub const fn at(self, corner: Cell) -> Placement {
        Placement {
            orientation: self,
            corner,
        }
    }
}

/// The piece on its single flip, facing north.
impl From<Colour> for Orientation {
    fn from(colour: Colour) -> Orientation {
        Orientation::facing_north(colour, Flip::Single)
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.direction.letter())
    }
}
