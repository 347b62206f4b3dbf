//! How things look in text and on paper.

pub mod art;
pub mod booklet;
pub mod draw;
pub mod palette;
pub mod pdf;
pub mod svg;
