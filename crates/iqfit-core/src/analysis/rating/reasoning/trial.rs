//! Technique: try it, and meet a contradiction.

use alloc::{vec, vec::Vec};

use super::{
    Glance, glance,
    notes::{Choice, Notes},
    pocket,
};
use crate::rules::{Cell, CellSet};

/// The vacant cell with the fewest ways to cover it, which is where a person would start trying.
pub(crate) fn tightest_cell(notes: &Notes) -> Option<Cell> {
    // Counts for all cells at once: `digits[n]` holds bit `n` of each count. None reaches 512.
    let mut digits = [0u64; 9];
    for choice in notes.choices() {
        let mut carry = choice.cells().bits();
        for digit in &mut digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    let lowest = |cells: u64, digit: &u64| match cells & !digit {
        0 => cells,
        lower => lower,
    };
    let cells = digits.iter().rfold(notes.needs().cells().bits(), lowest);
    CellSet::from_bits(cells).first()
}

/// The choices to go through next: none at an end, one that is forced, or all at the tightest cell.
pub(crate) fn options(notes: &Notes) -> Vec<Choice> {
    match glance(notes) {
        Glance::Solved | Glance::Contradiction => Vec::new(),
        Glance::Forced(choice) => vec![choice],
        Glance::Stuck => tightest_cell(notes)
            .into_iter()
            .flat_map(|cell| notes.meeting(cell))
            .collect(),
    }
}

/// How many placements a person tries, this one included, to see that it leads to no solution.
/// The count stops soon after `limit`.
pub(crate) fn steps_to_refute(notes: &Notes, choice: Choice, limit: usize) -> usize {
    if pocket::is_obvious(notes, choice) {
        return 1;
    }
    let notes = notes.after(choice);
    let mut steps = 1;
    for next in options(&notes) {
        if steps < limit {
            steps += steps_to_refute(&notes, next, limit - steps);
        }
    }
    steps
}
