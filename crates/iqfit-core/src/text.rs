//! Notations, readers of files, and their errors.

pub(crate) mod notation;
pub(crate) mod picture;

pub use notation::{NotationErrorKind, ParseNotationError, PlacementString};
pub use picture::ParsePictureError;
