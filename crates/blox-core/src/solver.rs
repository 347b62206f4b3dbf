//! The exact search: solutions, shortest solutions, and proofs that there is none.
//!
//! For each of a caller's [`requests`], [`stages`] takes a position through the folders here:
//!
//! | Folder | Job |
//! |---|---|
//! | [`board`] | The map as a graph, and the walks and pushes on it. The others all stand on this |
//! | [`deadlock`] | Proofs that a position is lost |
//! | [`any`] | Finds some solution, or runs out of positions |
//! | [`optimal`] | Betters that solution, and proves it the best by A* and its lower bounds |
//!
//! They share one [`workspace`], keep positions in [`storage`], and pay for all
//! work and memory at a [`meter`], which holds them to the caller's [`Budget`].

mod aim;
mod any;
mod board;
mod budget;
mod deadlock;
mod meter;
mod optimal;
mod requests;
mod stages;
mod storage;
#[cfg(test)]
mod truth;
mod verdict;
mod workspace;

pub use aim::Aim;
pub use budget::{Budget, Limit, Progress};
pub(crate) use meter::Meter;
pub use requests::Solver;
pub use verdict::{Obstacle, Report, Verdict};
