//! Notations, readers of files, and their errors.

mod names;
mod notation;
mod picture;
mod position;
pub(crate) mod words;

pub use names::ParseNameError;
pub(crate) use names::{named_enum, serde_as_text};
pub use notation::{NotationErrorKind, ParseNotationError, PlacementString};
pub use picture::ParsePictureError;
pub use position::ParseBoardError;
