//! How hard a challenge is for a person.

pub(crate) mod level;
pub(crate) mod reasoning;
#[cfg(feature = "serde")]
mod stored;

pub use level::Level;

use alloc::vec::Vec;

use self::reasoning::{notes::Notes, trial};
use super::Obstacle;
use crate::rules::Board;

/// The lowest score of each level after the first.
const THRESHOLDS: [u32; 4] = [50, 76, 104, 120];

/// A way with more steps than this scores no higher. No challenge is known to come near it.
const MOST_STEPS: usize = 60_000;

/// How hard a challenge is: a score, and the level that it falls in.
///
/// The score is `8 log₂(steps + 1) + 3 pieces + outline / 2`, for the [steps](Rating::steps) that
/// a person takes, the pieces left to place, and the length of the outline of the vacant cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    score: u32,
    steps: usize,
}

impl Rating {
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
        match self.obstacle() {
            Some(obstacle) => Err(RateError::Unsolvable(obstacle)),
            None => Ok(self.rate_solvable()),
        }
    }

    pub(crate) fn rate_solvable(self) -> Rating {
        // A half turn would break ties between cells differently, but is the same challenge.
        let board = self.min(self.half_turn());
        let steps = fewest_steps(board, &Notes::of(board), MOST_STEPS);
        let effort = (steps as u128 + 1).pow(8).ilog2();
        let size = 3 * self.unplaced().count() + self.vacant().outline_length() / 2;
        let score = effort + size as u32;
        Rating { score, steps }
    }
}

/// The steps of the easiest way to finish a board that can be finished, or `limit` if that is less.
fn fewest_steps(board: Board, notes: &Notes, limit: usize) -> usize {
    if board.is_complete() {
        return 0;
    }
    let pieces_left = board.unplaced().count();
    let options = trial::options(notes);
    let (mut wasted, mut right) = (0, Vec::new());
    for &choice in &options {
        if wasted + pieces_left >= limit {
            return limit;
        }
        let next = board.with(choice.spot());
        if options.len() == 1 || next.solve().is_some() {
            right.push((next, choice));
        } else {
            wasted += trial::steps_to_refute(notes, choice, limit - wasted);
        }
    }
    right.into_iter().fold(limit, |best, (next, choice)| {
        if wasted + pieces_left >= best {
            return best;
        }
        wasted + 1 + fewest_steps(next, &notes.after(choice), best - wasted - 1)
    })
}
