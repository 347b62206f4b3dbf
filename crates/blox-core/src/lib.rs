//! The crate root; its manual is the README.
//!
#![doc = include_str!("../README.md")]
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
#[allow(unused_imports)]
pub use art::*;
pub use chrono::NaiveDate;
pub use generator::*;
pub use play::*;
pub use rand_core;
pub use rules::*;
pub use solver::*;
pub use text::*;
