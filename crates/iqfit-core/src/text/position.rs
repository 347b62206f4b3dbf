//! Reading one position, in whichever form it is written.

use core::str::FromStr;

use super::{ParseNotationError, ParsePictureError, notation, picture, serde_as_text};
use crate::rules::{Board, PlaceError};

/// Where and why text is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The text is not made of placements.
    #[error(transparent)]
    Malformed(#[from] ParseNotationError),
    /// A placement does not fit.
    #[error("character {}: {cause}", offset + 1)]
    Illegal {
        /// How many characters come before that placement.
        offset: usize,
        /// Why it does not fit.
        cause: PlaceError,
    },
    /// The text is a picture, but not of a position.
    #[error(transparent)]
    Picture(#[from] ParsePictureError),
}

impl ParseBoardError {
    /// How many characters come before the fault, unless the text is a picture.
    pub const fn offset(self) -> Option<usize> {
        match self {
            Self::Malformed(ParseNotationError { offset, .. }) | Self::Illegal { offset, .. } => {
                Some(offset)
            }
            Self::Picture(_) => None,
        }
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Board, ParseBoardError> {
        if text.trim().eq_ignore_ascii_case("empty") {
            Ok(Board::EMPTY)
        } else if picture::looks_like_picture(text) {
            Ok(picture::read(text)?)
        } else {
            notation::read_loosely(text)
        }
    }
}

serde_as_text!(Board);
