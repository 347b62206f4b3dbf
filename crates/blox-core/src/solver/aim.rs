//! What a search is asked for.

use crate::rules::{Moves, names::named_enum};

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

    /// The cost of one push, which with the walk to it takes this many moves.
    #[inline]
    pub(super) fn cost_of_push(self, moves: u32) -> u32 {
        match self {
            Self::FewestPushes => 1,
            Self::Any | Self::FewestMoves => moves,
        }
    }

    /// The text form.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::FewestPushes => "pushes",
            Self::FewestMoves => "moves",
        }
    }
}

named_enum!(Aim, "any, pushes or moves");
stored_as_text!(Aim);
