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
mod outcome;
pub(crate) mod path;
pub(crate) mod push_rule;
mod setup;
pub(crate) mod state;
mod symmetry;

pub use canonical::Canonical;
pub use cell::Cell;
pub use direction::Direction;
pub(crate) use grid::Grid;
pub use grid::Tile;
pub use level::Level;
pub use moves::{Move, Moves, ReplayError, SolutionError};
pub use names::ParseNameError;
pub(crate) use names::{Counted, named_enum};
pub use outcome::{Outcome, Status};
pub use push_rule::Rules;
pub use setup::{Setup, SetupError, SetupFault};
pub use state::State;
pub use symmetry::Symmetry;
