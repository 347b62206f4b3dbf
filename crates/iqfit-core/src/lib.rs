//! IQFit: ten pieces tile a board of ten columns and five rows.
//!
#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

/// `for` over a range, which `const fn` does not allow yet. Every table here is built at compile time.
macro_rules! const_for {
    ($index:ident in $range:expr => $body:expr) => {{
        let core::ops::Range::<usize> {
            start: mut $index,
            end,
        } = $range;
        while $index < end {
            $body;
            $index += 1;
        }
    }};
}

mod board;
mod cell;
mod cell_set;
mod colour;
mod notation;
mod orientation;
mod picture;
mod placement;
mod shapes;
mod solver;
mod spot;
mod text;

pub use board::{Board, ParseBoardError, PlaceError};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use colour::Colour;
pub use notation::{NotationErrorKind, ParseNotationError, PlacementString};
pub use orientation::{Direction, Flip, Orientation};
pub use picture::ParsePictureError;
pub use placement::Placement;
pub use solver::{Solutions, Uniqueness};
pub use text::ParseNameError;
