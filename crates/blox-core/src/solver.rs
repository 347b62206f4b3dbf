//! The exact search: solutions, shortest solutions, and proofs that there is none.
//!
//! [`stages`] takes a position through the folders here, in this order:
//!
//! | Folder | Job |
//! |---|---|
//! | [`board`] | The map as a graph, and the walks and pushes on it. The others all stand on this |
//! | [`deadlock`] | Proofs that a position is lost |
//! | [`any`] | Finds some solution, or runs out of positions, and then shortens what it found |
//! | [`optimal`] | A* and its lower bounds, which better that solution or prove it the best |
//!
//! They share one [`workspace`], keep positions in a [`table`] and a [`queue`], and pay for all
//! work and memory at a [`meter`], which holds them to the caller's [`Budget`].

mod aim;
mod any;
mod board;
mod budget;
mod deadlock;
mod meter;
mod optimal;
mod queue;
mod requests;
mod stages;
#[cfg(feature = "serde")]
mod stored;
mod table;
#[cfg(test)]
mod truth;
mod verdict;
mod workspace;

pub use aim::Aim;
pub use budget::{Budget, Limit, Progress};
pub(crate) use meter::Meter;
pub use requests::Solver;
pub use verdict::{Obstacle, Report, Verdict};
