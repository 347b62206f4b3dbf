//! The position, and the rule that moves it on.

pub(crate) mod bits;
pub(crate) mod board;
pub(crate) mod cell;
pub(crate) mod cell_set;
pub(crate) mod colour;
pub(crate) mod covers;
pub(crate) mod names;
pub(crate) mod orientation;
pub(crate) mod placement;
pub(crate) mod reach;
pub(crate) mod shapes;
pub(crate) mod spot;

pub use board::{Board, ParseBoardError, PlaceError};
pub use cell::Cell;
pub use cell_set::CellSet;
pub use colour::Colour;
pub use names::ParseNameError;
pub use orientation::{Direction, Flip, Orientation};
pub use placement::Placement;
