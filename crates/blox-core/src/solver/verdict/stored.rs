//! The `serde` form of a verdict, which is also what `blox solve --json` prints.

use alloc::string::{String, ToString};

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::rules::{Moves, ParseNameError};

#[derive(Serialize, Deserialize)]
#[serde(tag = "result", rename_all = "lowercase")]
pub(super) enum StoredVerdict {
    Solved {
        optimal: bool,
        #[serde(flatten)]
        solution: Solution,
    },
    None {
        reason: String,
    },
    Unknown {
        reason: String,
        lower_bound: usize,
        #[serde(flatten)]
        best: Option<Solution>,
    },
}

/// The counts are for readers that cannot count LURD.
#[derive(Serialize, Deserialize)]
pub(super) struct Solution {
    solution: Moves,
    moves: usize,
    pushes: usize,
}

impl From<Moves> for Solution {
    fn from(solution: Moves) -> Self {
        Self {
            moves: solution.len(),
            pushes: solution.pushes(),
            solution,
        }
    }
}

impl From<Verdict> for StoredVerdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Solved { moves, optimal } => Self::Solved {
                optimal,
                solution: moves.into(),
            },
            Verdict::Unsolvable(obstacle) => Self::None {
                reason: obstacle.to_string(),
            },
            Verdict::Unknown {
                limit,
                best,
                lower_bound,
            } => Self::Unknown {
                reason: limit.to_string(),
                lower_bound,
                best: best.map(Solution::from),
            },
        }
    }
}

impl TryFrom<StoredVerdict> for Verdict {
    type Error = ParseNameError;

    fn try_from(stored: StoredVerdict) -> Result<Self, Self::Error> {
        Ok(match stored {
            StoredVerdict::Solved { optimal, solution } => Self::Solved {
                moves: solution.solution,
                optimal,
            },
            StoredVerdict::None { reason } => Self::Unsolvable(reason.parse()?),
            StoredVerdict::Unknown {
                reason,
                lower_bound,
                best,
            } => Self::Unknown {
                limit: reason.parse()?,
                best: best.map(|best| best.solution),
                lower_bound,
            },
        })
    }
}
