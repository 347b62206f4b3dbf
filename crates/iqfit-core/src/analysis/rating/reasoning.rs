//! The solver that works as a person does, one technique to a file.
//!
//! It is far slower than the search, but it knows why: it serves hints, obstacles and ratings.

pub(crate) mod notes;
pub(crate) mod only_cover;
pub(crate) mod only_place;
pub(crate) mod pocket;
pub(crate) mod trial;

use self::notes::{Choice, Notes};

/// What a person sees in a position without trying anything.
pub(crate) enum Glance {
    /// Every piece is placed.
    Solved,
    /// Nothing meets these needs.
    Contradiction,
    /// This must be played.
    Forced(Choice),
    /// Only a trial leads on.
    Stuck,
}

pub(crate) fn glance(notes: &Notes) -> Glance {
    if notes.needs().is_empty() {
        Glance::Solved
    } else if !notes.unmet().is_empty() {
        Glance::Contradiction
    } else {
        let by_cell = only_cover::find(notes).map(|(_, choice)| choice);
        let forced = by_cell.or_else(|| only_place::find(notes));
        forced.map_or(Glance::Stuck, Glance::Forced)
    }
}
