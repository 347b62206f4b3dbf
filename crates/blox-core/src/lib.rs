//! The crate root; its manual is the README.
//!
#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

#[macro_use]
mod bounded;
mod cell;
mod climb;
mod course;
mod design;
mod dice;
mod direction;
mod draft;
mod game;
mod generator;
mod grid;
mod hint;
mod level;
mod measures;
mod model;
mod moves;
mod parse_error;
mod path;
mod picture;
mod rating;
mod reader;
mod room;
mod rules;
mod solver;
mod state;
#[cfg(feature = "serde")]
mod stored;
mod target;
mod text;

pub use cell::Cell;
pub use direction::Direction;
pub use game::Game;
pub use generator::{Generator, Puzzle};
pub use grid::Tile;
pub use hint::{Hint, HintError, Par};
pub use level::Level;
pub use moves::{Move, Moves, ParseMovesError, ReplayError};
pub use parse_error::{LevelFault, ParseLevelError};
pub use picture::Zoom;
pub use rand_core;
pub use rating::{RateError, Rating};
pub use reader::{LevelEntry, LevelReader};
pub use rules::Rules;
pub use solver::{Aim, Budget, Limit, Obstacle, Progress, Report, Verdict};
pub use state::{Outcome, State, Status};
pub use target::{Difficulty, Preset, Target};
pub use text::ParseNameError;
