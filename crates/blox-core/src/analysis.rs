//! Reasoning as a person does.
//!
//! A [`hint`] is the next push of a plan. A person follows a plan one block at a time, so it is cut
//! into [`leg`]s: the [`purpose`] of the first is a hint's reason, and all of them make a
//! [`spoiler`]. The [`rating`] measures how hard a level is to think through.

pub(crate) mod hint;
mod leg;
mod purpose;
mod spoiler;

pub use hint::{Hint, HintError, Par, Plan};
pub use purpose::Mark;
pub(crate) use purpose::Purpose;

pub(crate) mod rating;
pub use rating::*;
