//! A game with its history.

pub(crate) mod game;
#[cfg(feature = "serde")]
pub(crate) mod stored;

pub use game::{Game, MoveError, Status};
