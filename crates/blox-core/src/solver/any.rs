//! any

pub(crate) mod heuristic;
pub(crate) mod obstruction;
pub(crate) mod search;
pub(crate) mod shorten;
