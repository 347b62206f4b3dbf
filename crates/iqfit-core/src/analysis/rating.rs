//! How hard a challenge is for a person.
//!
//! Most of a score is the [`steps`] of a careful player, who goes through the [`options`] of each
//! position and follows the wrong ones to their end. The score falls in a [`level`].

mod cell_counts;
mod level;
mod options;
mod steps;
#[cfg(feature = "serde")]
mod stored;

pub use level::Level;

use self::steps::Player;
use super::Obstacle;
use crate::{
    rules::Board,
    solver::{Uniqueness, instruction_set},
};

/// The lowest score of each level after the first.
const THRESHOLDS: [u32; 4] = [50, 76, 104, 120];

/// How hard a challenge is: a score, and the level that it falls in.
///
/// The score is `8 log₂(steps + 1) + 3 pieces + outline / 2`, for the [steps](Rating::steps) that
/// a person takes, the pieces left to place, and the length of the outline of the vacant cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(into = "stored::Stored", try_from = "stored::Stored")
)]
pub struct Rating {
    score: u32,
    steps: usize,
}

impl Rating {
    /// Rates a board from one of its solutions, which may be known to be the only one.
    pub(crate) fn of(board: Board, solution: Board, is_unique: bool) -> Rating {
        // A half turn would break ties between cells differently, but is the same challenge.
        let (board, solution) = (board, solution).min((board.half_turn(), solution.half_turn()));
        let steps = Player::new(instruction_set(), is_unique).steps(board, solution);
        let size = 3 * board.unplaced().count() + board.vacant().outline_length() / 2;
        let score = effort(steps) + size as u32;
        Rating { score, steps }
    }

    /// Rises with difficulty, from 0 for a finished board to about 150.
    pub const fn score(self) -> u32 {
        self.score
    }

    /// The level that the score falls in.
    pub fn level(self) -> Level {
        Level::ALL[THRESHOLDS.partition_point(|&lowest| lowest <= self.score)]
    }

    /// How many placements a person tries who plays what is forced and, when nothing is, follows
    /// every wrong way to cover the tightest cell to its contradiction.
    pub const fn steps(self) -> usize {
        self.steps
    }
}

/// The part of a score that its steps give.
fn effort(steps: usize) -> u32 {
    (steps as u128 + 1).pow(8).ilog2()
}

/// Why a position has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// It has no solution.
    #[error("the board cannot be finished: {0}")]
    Unsolvable(Obstacle),
}

impl Board {
    /// Rates the position by the easiest way to a solution.
    ///
    /// ```
    /// use iqfit_core::{Board, Level};
    ///
    /// let rating = "n33SS30N".parse::<Board>()?.rate()?;
    /// assert_eq!(rating.level(), Level::Wizard);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(self) -> Result<Rating, RateError> {
        match self.solve_unique() {
            Uniqueness::One(solution) => Ok(Rating::of(self, solution, true)),
            Uniqueness::Several(solution, _) => Ok(Rating::of(self, solution, false)),
            Uniqueness::None => {
                let obstacle = self
                    .obstacle()
                    .expect("a board with no solution has an obstacle");
                Err(RateError::Unsolvable(obstacle))
            }
        }
    }
}

#[cfg(test)]
mod tests;
