//! What may be asked of a challenge, and why a request is refused.

use core::ops::RangeInclusive;

use crate::{analysis::Level, rules::Colour};

/// One given never leaves a single solution, and ten leave nothing to do.
const POSSIBLE_GIVENS: RangeInclusive<usize> = 2..=Colour::ALL.len() - 1;

/// What [`Generator::generate_with`](super::Generator::generate_with) is to make. Start from a
/// [`Level`], from [`Constraints::fair`], or from the default, which allows any challenge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Constraints {
    pub(super) level: Option<Level>,
    pub(super) max_tries: Option<usize>,
    givens: Option<usize>,
    /// By piece: whether it must be given.
    given: [bool; Colour::ALL.len()],
    /// By piece: whether it must be left to place.
    left: [bool; Colour::ALL.len()],
}

/// Why no challenge was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The number of givens is not one that the level has, or any challenge.
    #[error("such a challenge has {fewest} to {most} givens")]
    Givens {
        /// The fewest that it can have.
        fewest: usize,
        /// The most that it can have.
        most: usize,
    },
    /// This piece is both to be given and to be left.
    #[error("{0} cannot be both given and left to place")]
    GivenAndLeft(Colour),
    /// More pieces are to be given than the challenge can have givens.
    #[error("at most {0} pieces can be given in such a challenge")]
    TooManyGiven(usize),
    /// More pieces are to be left than the givens can leave.
    #[error("at most {0} pieces can be left to place in such a challenge")]
    TooManyLeft(usize),
    /// No pair of placements led to such a challenge. That is no proof that there is none.
    #[error("no such challenge was found; allow more tries or other pieces")]
    NotFound,
}

impl From<Level> for Constraints {
    /// The level, with its number of givens. A starter needs no try.
    fn from(level: Level) -> Constraints {
        Constraints {
            level: Some(level),
            max_tries: (level == Level::Starter).then_some(0),
            ..Constraints::default()
        }
    }
}

impl Constraints {
    /// The level, with no more than its [fair tries](Level::fair_tries).
    pub fn fair(level: Level) -> Constraints {
        Constraints::from(level).with_max_tries(level.fair_tries())
    }

    /// No step of [`Board::explain`](crate::Board::explain) may take more tries than this.
    pub fn with_max_tries(mut self, tries: usize) -> Constraints {
        self.max_tries = Some(if self.level == Some(Level::Starter) {
            0
        } else {
            tries
        });
        self
    }

    /// Exactly so many pieces are given: 2 to 9, and [as many as the level has](Level::givens).
    pub const fn with_givens(mut self, givens: usize) -> Constraints {
        self.givens = Some(givens);
        self
    }

    /// These pieces are among the givens.
    pub fn giving(mut self, pieces: impl IntoIterator<Item = Colour>) -> Constraints {
        pieces
            .into_iter()
            .for_each(|piece| self.given[piece as usize] = true);
        self
    }

    /// These pieces are among those left to place.
    pub fn leaving(mut self, pieces: impl IntoIterator<Item = Colour>) -> Constraints {
        pieces
            .into_iter()
            .for_each(|piece| self.left[piece as usize] = true);
        self
    }

    pub(super) const fn must_give(&self, piece: Colour) -> bool {
        self.given[piece as usize]
    }

    pub(super) const fn may_give(&self, piece: Colour) -> bool {
        !self.left[piece as usize]
    }

    pub(super) fn count_given(&self) -> usize {
        self.given.iter().filter(|&&given| given).count()
    }

    /// The numbers of givens that all the constraints allow. There is at least one.
    pub(super) fn givens(&self) -> Result<RangeInclusive<usize>, GenerateError> {
        let usual = self.level.map_or(POSSIBLE_GIVENS, Level::givens);
        let (fewest, most) = match (self.givens, usual.clone().into_inner()) {
            (None, all) => all,
            (Some(givens), _) if usual.contains(&givens) => (givens, givens),
            (Some(_), (fewest, most)) => return Err(GenerateError::Givens { fewest, most }),
        };
        let is_both = |&piece: &Colour| self.must_give(piece) && !self.may_give(piece);
        let allowed = self.left.iter().filter(|&&left| !left).count();
        if let Some(piece) = Colour::ALL.into_iter().find(is_both) {
            Err(GenerateError::GivenAndLeft(piece))
        } else if self.count_given() > most {
            Err(GenerateError::TooManyGiven(most))
        } else if allowed < fewest {
            Err(GenerateError::TooManyLeft(Colour::ALL.len() - fewest))
        } else {
            Ok(fewest.max(self.count_given())..=most.min(allowed))
        }
    }

    /// A small number that differs between levels, and between numbers of givens.
    pub(super) fn code(&self) -> u32 {
        let level = self.level.map_or(0, |level| level as u32 + 1);
        level << 4 | self.givens.unwrap_or(0) as u32 & 0xf
    }
}
