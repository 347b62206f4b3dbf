//! Some solution, as quickly as can be, or the proof that there is none.
//!
//! The [`search`] is best-first over macro pushes. Its [`frontier`] says whose turn it is, and the
//! [`heuristic`] ranks positions that have come equally far, partly by their [`hotspots`]. Neither
//! proves anything. Afterwards, [`shorten`](mod@shorten) takes the detours out of the plan.

mod frontier;
mod heuristic;
mod hotspots;
mod search;
mod shorten;

pub(super) use search::{Finding, find};
pub(super) use shorten::shorten;
