//! What the generator hands out.

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

use crate::{analysis::Rating, rules::Board};

/// After so many repeats in a row, hardly any new challenge is left to find.
const MOST_REPEATS: usize = 100;

/// A generated challenge, with its one solution and its rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Stored"))]
#[non_exhaustive]
pub struct Puzzle {
    /// The given pieces.
    pub challenge: Board,
    /// The only way to finish them.
    pub solution: Board,
    /// What [`Board::rate`] says of the challenge.
    pub rating: Rating,
}

impl Puzzle {
    pub(super) fn new(challenge: Board, solution: Board) -> Puzzle {
        Puzzle {
            challenge,
            solution,
            rating: Rating::of(challenge, solution, true),
        }
    }

    /// Whether the two have one solution, or would after a half turn.
    pub(super) fn shares_solution_with(&self, other: &Puzzle) -> bool {
        self.solution == other.solution || self.solution == other.solution.half_turn()
    }

    /// Leaves out each challenge that has come before. It ends after a hundred repeats in a row, so
    /// asking for more challenges than there are never loops.
    ///
    /// ```
    /// use iqfit_core::{Generator, Level, Puzzle};
    ///
    /// let mut generator = Generator::new(7);
    /// let wizards = std::iter::repeat_with(|| generator.generate(Level::Wizard));
    /// assert_eq!(Puzzle::distinct(wizards).take(24).count(), 24);
    /// ```
    pub fn distinct(puzzles: impl IntoIterator<Item = Puzzle>) -> impl Iterator<Item = Puzzle> {
        let (mut puzzles, mut seen) = (puzzles.into_iter(), HashSet::with_hasher(FxBuildHasher));
        let next = move || {
            let mut next_few = puzzles.by_ref().take(MOST_REPEATS);
            next_few.find(|puzzle| seen.insert(puzzle.challenge))
        };
        core::iter::from_fn(next).fuse()
    }
}

/// A puzzle as it is read, before it is checked.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Puzzle")]
struct Stored {
    challenge: Board,
    solution: Board,
    rating: Rating,
}

#[cfg(feature = "serde")]
impl TryFrom<Stored> for Puzzle {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Puzzle, Self::Error> {
        if stored.challenge.solve_unique() != crate::solver::Uniqueness::One(stored.solution) {
            return Err("that is not the challenge's one solution");
        }
        Ok(Puzzle {
            challenge: stored.challenge,
            solution: stored.solution,
            rating: stored.rating,
        })
    }
}
