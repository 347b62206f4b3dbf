//! Reasoning as a person does: proofs, hints, the mistake check and ratings.
//!
//! Reasoning asks how a [`Need`] can be met, by looking at its `notes` of all that still fits. Some
//! ways run into a [`DeadEnd`] at a glance, and the others must be tried. `proof` searches for the
//! questions that take the fewest tries, and tells the result in pictures. A [`Hint`] sums up one
//! such step, and names its [`Technique`].
//!
//! For a board that cannot be finished, an [`Obstacle`] says why in a clause, [`Mistakes`] says what
//! to take back, and [`Advice`] goes on from there to a hint. `rating` measures difficulty.

mod advice;
mod dead_end;
mod hint;
mod mistakes;
mod need;
mod notes;
mod obstacle;
mod proof;
mod technique;

pub use advice::Advice;
pub use dead_end::DeadEnd;
pub use hint::{Hint, HintError, HintStage};
pub use mistakes::Mistakes;
pub use need::Need;
pub use obstacle::Obstacle;
pub use proof::{Cases, Deduction, Detail, Flaw, Mark, Proof, Refutation, Scene, Try, WhyNotError};
pub use technique::Technique;

pub(crate) mod rating;
pub use rating::*;
