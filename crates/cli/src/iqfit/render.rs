//! How things look in text and on paper.
//!
//! `draw` writes boards for a terminal, in the colours of `palette`. `booklet` lays out pages, and
//! `pdf` writes them. The pictures on them are the core's.

pub mod booklet;
pub mod draw;
pub mod palette;
pub mod pdf;
