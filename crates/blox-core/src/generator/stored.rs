//! Reading a puzzle back through `serde`.

use super::Puzzle;
use crate::{
    analysis::Rating,
    rules::{Level, Moves, Rules, SolutionError},
};

/// A puzzle as it is read, before its solution is checked.
#[derive(serde::Deserialize)]
pub(super) struct StoredPuzzle {
    level: Level,
    solution: Moves,
    rules: Rules,
    rating: Rating,
}

impl TryFrom<StoredPuzzle> for Puzzle {
    type Error = SolutionError;

    fn try_from(stored: StoredPuzzle) -> Result<Self, Self::Error> {
        Ok(Self {
            solution: stored.level.start(stored.rules).verify(&stored.solution)?,
            level: stored.level,
            rules: stored.rules,
            rating: stored.rating,
        })
    }
}
