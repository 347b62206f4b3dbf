//! The position, and the rule that moves it on.
//!
//! A [`level`] is a valid [`grid`] of tiles with a player; a [`setup`] is one being edited, which
//! need not be valid. A [`state`] is a position in play: a push happens in
//! [`State::move_player`], under a [`rule_set`], and has an [`outcome`]. [`moves`] replays and
//! checks lists of moves, [`state::path`] finds walks, and [`state::observation`] is what agents read. A
//! [`symmetry`] turns or mirrors any of these, and the [`symmetry::canonical`] form undoes that.

#[macro_use]
pub(crate) mod bounded;
pub(crate) mod cell;
pub(crate) mod direction;
pub(crate) mod grid;
pub(crate) mod level;
pub(crate) mod moves;
pub(crate) mod names;
mod outcome;
pub(crate) mod rule_set;
mod setup;
pub(crate) mod state;
mod symmetry;

pub use cell::Cell;
pub use direction::Direction;
pub(crate) use grid::Grid;
pub use grid::Tile;
pub use level::Level;
pub use moves::{Move, Moves, ReplayError, SolutionError};
pub use names::ParseNameError;
pub(crate) use names::{Counted, named_enum};
pub use outcome::{Outcome, Status};
pub use rule_set::Rules;
pub use setup::{Setup, SetupError, SetupFault};
pub use state::State;
pub use state::observation::PlanesError;
pub use symmetry::Symmetry;
pub use symmetry::canonical::Canonical;
