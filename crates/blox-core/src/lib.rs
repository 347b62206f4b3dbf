//! The crate root; its manual is the README.
//!
#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

#[macro_use]
mod bounded;
mod cell;
mod direction;
mod draft;
mod grid;
mod level;
mod moves;
mod parse_error;
mod picture;
mod reader;
mod rules;
mod state;

pub use cell::{Cell, ParseCellError};
pub use direction::{Direction, ParseDirectionError};
pub use grid::Tile;
pub use level::Level;
pub use moves::{Move, Moves, ParseMovesError, ReplayError};
pub use parse_error::{LevelFault, ParseLevelError};
pub use picture::{ParseZoomError, Zoom};
pub use reader::{LevelEntry, LevelReader};
pub use rules::{ParseRulesError, Rules};
pub use state::{Outcome, State, Status};
