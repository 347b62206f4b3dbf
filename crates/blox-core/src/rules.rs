//! The position, and the rule that moves it on.

#[macro_use]
pub(crate) mod bounded;
mod canonical;
pub(crate) mod cell;
pub(crate) mod direction;
pub(crate) mod grid;
pub(crate) mod level;
pub(crate) mod moves;
pub(crate) mod names;
pub(crate) mod path;
pub(crate) mod push_rule;
mod setup;
pub(crate) mod state;
mod symmetry;

pub use canonical::Canonical;
pub use cell::Cell;
pub use direction::Direction;
pub use grid::Tile;
pub use level::Level;
pub use moves::{Move, Moves, ParseMovesError, ReplayError};
pub use names::ParseNameError;
pub use push_rule::Rules;
pub use setup::{Setup, SetupError, SetupFault};
pub use state::{Outcome, State, Status};
pub use symmetry::Symmetry;
