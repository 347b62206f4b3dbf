//! Blox: push blocks into holes.
//!
#![doc = include_str!("../README.md")]
//!
//! ## Inside the crate
//!
//! The public names are flat. The source is in folders, each of which uses only those above it:
//!
//! | Folder | Holds |
//! |---|---|
//! | `rules/` | Cells and tiles, the position, and the rule that moves it on |
//! | `text/` | Notations, readers of files, and their errors |
//! | `solver/` | The exact search, with its proofs of deadlock and its lower bounds |
//! | `analysis/` | Reasoning as a person does: hints, and ratings of difficulty |
//! | `generator/` | Seeded puzzles, and the daily puzzle |
//! | `play/` | A game with its history, what input means, and saves |
//! | `art/` | Colours and outlines, for any front-end to draw |
#![no_std]

extern crate alloc;

#[macro_use]
mod rules;

mod text;

mod solver;

mod analysis;

mod generator;

mod play;

mod art;

pub use analysis::*;
pub use art::*;
pub use chrono::NaiveDate;
pub use generator::*;
pub use play::*;
pub use rand_core;
pub use rules::*;
pub use solver::*;
pub use text::*;
