//! What the `iqfit` and `blox` binaries are made of. This is not a stable API.

pub mod blox;
pub mod common;
pub mod iqfit;
mod play;
