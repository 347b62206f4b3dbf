//! What the `iqfit` and `blox` binaries are made of. This is not a stable API.

pub mod blox;
pub mod common;
pub mod iqfit;
mod screen;

/// Runs the sample on the front page.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct FrontPage;
