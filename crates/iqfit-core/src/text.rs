//! Notations, readers of files, and their errors.
//!
//! A position is written as a placement string (`notation`) or as a `picture`, whose lines `row`
//! splits into cells; `position` tells which. `reader` finds positions among the headings, labels
//! and columns of a file. `names` reads the small types, and `words` says places as a person does.

mod names;
mod notation;
mod picture;
mod position;
mod reader;
mod row;
pub(crate) mod words;

pub use names::ParseNameError;
pub(crate) use names::{named_enum, serde_as_text};
pub use notation::{NotationErrorKind, ParseNotationError, PlacementString};
pub use picture::ParsePictureError;
pub use position::ParseBoardError;
pub use reader::{BoardEntry, BoardReader, ParseListError};
