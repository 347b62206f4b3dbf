//! Technique: this would leave a pocket that nothing fits.

use super::notes::{Choice, Notes};
use crate::rules::reach::unreachable_cells;

/// Whether a choice leaves a pocket too small or too thin for any piece.
pub(crate) fn is_obvious(notes: &Notes, choice: Choice) -> bool {
    unreachable_cells((notes.needs().cells() - choice.cells()).bits()) != 0
}

/// Strikes out the choices that leave a cell which none of the other pieces can cover.
pub(crate) fn strike_out(notes: &Notes) -> Notes {
    notes.keeping(|choice| !is_obvious(notes, choice) && notes.stranded_by(choice).is_empty())
}
