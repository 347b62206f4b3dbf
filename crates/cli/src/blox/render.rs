//! How things look in text and on paper.

pub mod words;
