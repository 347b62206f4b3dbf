//! IQFit: ten pieces tile a board of ten columns and five rows.
//!
#![doc = include_str!("../README.md")]
//!
//! ## Inside the crate
//!
//! The public names are flat. The source is in folders, each of which uses only those above it:
//!
//! | Folder | Holds |
//! |---|---|
//! | `rules/` | Cells and pieces, the position, and the rule that moves it on |
//! | `text/` | Notations, readers of files, and their errors |
//! | `solver/` | The exact search, and the atlas |
//! | `analysis/` | Reasoning as a person does: proofs, hints and ratings |
//! | `generator/` | Seeded puzzles, the book, and the daily puzzle |
//! | `play/` | A game with its history, what input means, and saves |
//! | `art/` | Colours and outlines, for any front-end to draw |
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
