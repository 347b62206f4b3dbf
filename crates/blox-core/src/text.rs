//! Notations, readers of files, and their errors.

pub(crate) mod draft;
pub(crate) mod parse_error;
pub(crate) mod picture;
pub(crate) mod reader;
#[cfg(feature = "serde")]
mod stored;

pub use parse_error::{LevelFault, ParseLevelError};
pub use picture::Zoom;
pub use reader::{LevelEntry, LevelReader};
