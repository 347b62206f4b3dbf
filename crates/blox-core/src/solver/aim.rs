//! What a search is asked for.

use core::{fmt, str::FromStr};

use crate::Moves;

/// What a search is asked for. The text forms are `any`, `pushes` and `moves`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// Some solution, found fast and then shortened.
    #[default]
    Any,
    /// A solution with the fewest pushes, and the proof.
    FewestPushes,
    /// A solution with the fewest moves, pushes included, and the proof.
    FewestMoves,
}

impl Aim {
    /// Every aim, the quickest first.
    pub const ALL: [Self; 3] = [Self::Any, Self::FewestPushes, Self::FewestMoves];

    /// The length of a solution as this aim counts it: in pushes for [`Aim::FewestPushes`], and
    /// otherwise in moves.
    pub fn cost(self, moves: &Moves) -> usize {
        match self {
            Self::FewestPushes => moves.pushes(),
            Self::Any | Self::FewestMoves => moves.len(),
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::FewestPushes => "pushes",
            Self::FewestMoves => "moves",
        }
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the aim is any, pushes or moves")]
#[non_exhaustive]
pub struct ParseAimError;

impl FromStr for Aim {
    type Err = ParseAimError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |aim: &Self| aim.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseAimError)
    }
}
