//! Levels and moves as text.
//!
//! A file goes through the [`reader`] a line at a time, as [`parse`] sends a string. Its maps are in
//! some [`notation`], each may have a [`title`], and solutions are in [`lurd`]. Maps and moves may
//! both have a [`run_length`] encoding.
//!
//! The other way, a [`picture`] is the rows alone, the [`writer`] adds title and rule, and
//! [`one_line`] is for links. With the `serde` feature, values are [`stored`] in these forms.

#![macro_use]

#[macro_use]
mod stored;

mod lurd;
mod notation;
mod one_line;
mod parse;
mod parse_error;
mod picture;
mod reader;
mod run_length;
mod title;
mod writer;

pub use lurd::{ParseMovesError, SavedSolutions};
pub use notation::Notation;
pub use parse_error::{LevelFault, ParseLevelError};
pub use picture::Zoom;
pub use reader::{LevelEntry, LevelReader};
pub use writer::Written;
