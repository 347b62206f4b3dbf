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

mod atlas;
mod bits;
mod board;
mod book;
mod cell;
mod cell_set;
mod colour;
mod covers;
mod dice;
mod game;
mod generator;
mod hint;
mod level;
mod mistakes;
mod notation;
mod obstacle;
mod orientation;
mod picture;
mod placement;
mod rating;
mod reach;
mod reasoning;
mod shapes;
mod solver;
mod spot;
#[cfg(feature = "serde")]
mod stored;
mod text;

pub use atlas::Atlas;
pub use board::{Board, ParseBoardError, PlaceError};
pub use book::BookNumber;
pub use cell::Cell;
pub use cell_set::CellSet;
pub use colour::Colour;
pub use game::{Game, MoveError, Status};
pub use generator::{Generator, Puzzle};
pub use hint::{Hint, HintError, HintStage, Technique};
pub use level::Level;
pub use mistakes::Mistakes;
pub use notation::{NotationErrorKind, ParseNotationError, PlacementString};
pub use obstacle::Obstacle;
pub use orientation::{Direction, Flip, Orientation};
pub use picture::ParsePictureError;
pub use placement::Placement;
pub use rand_core;
pub use rating::{RateError, Rating};
pub use solver::{Solutions, Uniqueness};
pub use text::ParseNameError;
