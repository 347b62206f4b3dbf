//! Technique: this would leave a pocket that nothing fits.

use super::notes::{Choice, Notes};
use crate::rules::reach::unreachable_cells;

/// Whether a choice leaves a pocket too small or too thin for any piece.
pub(crate) fn is_obvious(notes: &Notes, choice: Choice) -> bool {
    unreachable_cells((notes.needs().cells() - choice.cells()).bits()) != 0
}
