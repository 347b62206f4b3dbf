//! The map as a search sees it, and the walks and pushes on it.
//!
//! The [`floor`] numbers the cells once. A [`position`] puts blocks, holes and the player on it,
//! and makes and takes back pushes. [`walk`] finds where the player can go, and [`macro_push`]
//! where one block can be taken, for which it asks [`components`] whether the player can get round
//! the block. [`distances`] holds tables of costs to goals, for the lower bounds.
//!
//! This repeats the push rule of [`State`](crate::State) on purpose. A `State` is a packed grid
//! that is cheap to clone; a search needs the blocks as a short key to store by the million, and
//! neighbours by one lookup. The tests check that the two agree.

pub(super) mod components;
pub(super) mod distances;
pub(super) mod floor;
pub(super) mod macro_push;
pub(super) mod position;
pub(super) mod spot_set;
#[cfg(test)]
mod tests;
pub(super) mod walk;
