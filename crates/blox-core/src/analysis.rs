//! Reasoning as a person does.

pub(crate) mod hint;

pub use hint::{Hint, HintError, Par};

pub(crate) mod rating;
pub use rating::*;
