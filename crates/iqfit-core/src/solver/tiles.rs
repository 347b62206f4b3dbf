//! What the search works with: shapes without colours.
//!
//! A [`tile`] is a shape facing one way, and the [`stock`] says which tiles the unplaced pieces can
//! still supply. [`sweep`] picks the end of the board to start from, and [`symmetry`] halves the
//! work on the empty board. [`colouring`] turns a finished tiling into its solutions.

pub(super) mod colouring;
pub(super) mod stock;
pub(super) mod sweep;
pub(super) mod symmetry;
pub(super) mod tile;
