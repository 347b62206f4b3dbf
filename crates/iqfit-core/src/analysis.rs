//! Reasoning as a person does.

pub(crate) mod hint;
pub(crate) mod mistakes;
pub(crate) mod obstacle;

pub use hint::{Hint, HintError, HintStage, Technique};
pub use mistakes::Mistakes;
pub use obstacle::Obstacle;

pub(crate) mod rating;
pub use rating::*;
