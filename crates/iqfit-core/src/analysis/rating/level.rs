//! The five levels of difficulty.

use core::ops::RangeInclusive;

use crate::text::named_enum;

/// How hard a challenge is, in the words of the plastic game.
///
/// ```
/// use iqfit_core::Level;
///
/// assert_eq!("Wizard".parse(), Ok(Level::Wizard));
/// assert!(Level::Starter < Level::Wizard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Two to four pieces to place, and little doubt where.
    Starter,
    /// Four to six pieces to place.
    Junior,
    /// Needs some trial.
    Expert,
    /// Needs much trial.
    Master,
    /// The hardest.
    Wizard,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Level; 5] = {
        use Level::*;
        [Starter, Junior, Expert, Master, Wizard]
    };

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        ["starter", "junior", "expert", "master", "wizard"][self as usize]
    }

    /// How many pieces a generated challenge of this level gives.
    pub const fn givens(self) -> RangeInclusive<usize> {
        match self {
            Level::Starter => 6..=8,
            Level::Junior => 4..=6,
            Level::Expert => 3..=4,
            Level::Master => 2..=4,
            Level::Wizard => 2..=3,
        }
    }

    /// The most tries that any step of [`Board::explain`](crate::Board::explain) takes on a fair
    /// challenge of this level: 0, 1, 3, 8 or 12.
    pub const fn fair_tries(self) -> usize {
        [0, 1, 3, 8, 12][self as usize]
    }
}

named_enum!(Level, "starter, junior, expert, master or wizard");
