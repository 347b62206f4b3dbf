//! The backtracking search, which always covers the first vacant cell.
//!
//! A recursive search spends most of its time on mispredicted branches. So [`depth_first`] takes
//! a batch of positions, writes all their [`children`], and then [`prune`]s those together, which
//! needs almost no branch at all.

pub(super) mod children;
pub(super) mod depth_first;
pub(super) mod prune;
