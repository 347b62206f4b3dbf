//! Technique: there is only one way to cover this cell.

use super::notes::{Choice, Notes};
use crate::rules::Cell;

pub(crate) fn find(notes: &Notes) -> Option<(Cell, Choice)> {
    let cell = notes.met_once().cells().first()?;
    Some((cell, notes.meeting(cell).next()?))
}
