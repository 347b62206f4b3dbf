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

mod rules;

mod text;

mod solver;

mod analysis;

mod generator;

mod play;

mod art;

pub use analysis::*;
#[allow(unused_imports)]
pub use art::*;
pub use chrono::NaiveDate;
pub use generator::*;
pub use play::*;
pub use rand_core;
pub use rules::*;
pub use solver::*;
pub use text::*;
