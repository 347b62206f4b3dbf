//! The `serde` form of a rating.

use serde::{Deserialize, Serialize};

use super::{Rating, measures::Measures};
use crate::rules::Moves;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredRating {
    score: u32,
    #[serde(flatten)]
    measures: Measures,
    exact: bool,
    solution: Moves,
}

impl From<Rating> for StoredRating {
    fn from(rating: Rating) -> Self {
        Self {
            score: rating.score(),
            measures: rating.measures,
            exact: rating.is_exact,
            solution: rating.solution,
        }
    }
}

impl TryFrom<StoredRating> for Rating {
    type Error = &'static str;

    fn try_from(stored: StoredRating) -> Result<Self, Self::Error> {
        let counts = stored.measures;
        let row_pushes = counts
            .pushes
            .saturating_mul(crate::rules::Level::MAX_SIZE.into());
        let is_possible = counts.pushes == stored.solution.pushes()
            && counts.switches.max(counts.gates) <= counts.pushes
            && counts.routine_switches.max(counts.tangle) <= counts.switches
            && counts.detours <= counts.away_pushes
            && counts.away_pushes.max(counts.turns) <= row_pushes;
        let rating = Self {
            measures: counts,
            is_exact: stored.exact,
            solution: stored.solution,
        };
        (is_possible && rating.score() == stored.score)
            .then_some(rating)
            .ok_or("the counts of this rating do not fit its score or its solution")
    }
}
