//! Levels and moves as text.
//!
//! A file goes through the [`reader`] a line at a time, as [`parse`] sends a string. [`map_line`] says how much a line looks like
//! rows in some [`notation`], a [`draft`] gathers those of one map, and its [`layout`] makes them a
//! level, with the help of [`nethack`] for that game's screen. All other lines are [`notes`]: titles,
//! rules, and solutions in [`lurd`]. Maps and moves may both have a [`run_length`] encoding.
//!
//! The other way, a [`picture`] is the rows alone, the [`writer`] adds title and rule, and
//! [`one_line`] is for links. With the `serde` feature, values are [`stored`] in these forms.

#![macro_use]

#[macro_use]
mod stored;

mod draft;
mod layout;
mod lurd;
mod map_line;
mod nethack;
mod notation;
mod notes;
mod one_line;
mod parse;
mod parse_error;
mod picture;
mod reader;
mod run_length;
mod writer;

pub use lurd::{ParseMovesError, SavedSolutions};
pub use notation::Notation;
pub use parse_error::{LevelFault, ParseLevelError};
pub use picture::Zoom;
pub use reader::{LevelEntry, LevelReader};
pub use writer::Written;
