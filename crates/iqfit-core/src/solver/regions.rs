//! Dynamic programming over regions of vacant cells, for boards with one piece or none.
//!
//! Millions of positions follow from the empty board, but only some 15,000 regions. The [`graph`]
//! links each region to those that one more tile leaves, and holds the [`piece_sets`] that can fill
//! it. With that, [`counting`] visits regions and not tilings, and [`listing`] meets no dead end.

pub(super) mod counting;
pub(super) mod graph;
pub(super) mod listing;
mod piece_sets;
