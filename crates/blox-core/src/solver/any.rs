//! Some solution, quickly, and then a shorter one.

mod heuristic;
mod obstruction;
mod search;
mod shorten;

pub(super) use search::{Finding, find};
pub(super) use shorten::shorten;
