//! The board, the pieces, and the rule that says where a piece may go.
//!
//! A [`Colour`] is a piece. With a flip and a direction it is an [`Orientation`], whose cells come
//! from the drawings in `shapes`; at a [`Cell`] that is a [`Placement`]. A [`Board`] holds placements
//! that do not overlap, and [`Board::place`] is the rule.
//!
//! The rest makes this fast. A [`CellSet`] is a bitboard. `spot` numbers the placements that lie on
//! the board, `covers` lists them by cell, and `reach` finds the cells that no piece can get to.

pub(crate) mod bits;
pub(crate) mod board;
pub(crate) mod cell;
pub(crate) mod cell_set;
pub(crate) mod colour;
pub(crate) mod covers;
pub(crate) mod orientation;
pub(crate) mod placement;
pub(crate) mod reach;
pub(crate) mod shapes;
pub(crate) mod spot;

pub use board::{Board, PlaceError};
pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use colour::Colour;
pub use orientation::{Direction, Flip, Orientation};
pub use placement::Placement;
