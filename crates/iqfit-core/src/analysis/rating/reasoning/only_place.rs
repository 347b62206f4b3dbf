//! Technique: there is only one place for this piece.

use super::notes::{Choice, Notes};

pub(crate) fn find(notes: &Notes) -> Option<Choice> {
    notes.meeting(notes.met_once().first_piece()?).next()
}
