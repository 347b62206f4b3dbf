//! What a search found.

#[cfg(feature = "serde")]
mod stored;

use alloc::string::ToString;
use core::{fmt, str::FromStr};

#[cfg(feature = "serde")]
use self::stored::StoredVerdict;
use super::Limit;
use crate::rules::{Cell, Moves, ParseNameError};

/// What a search found, and what that took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// The answer.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub verdict: Verdict,
    /// The nodes spent, as a [`Budget`](crate::Budget) counts them.
    pub nodes: u64,
}

/// The answer of a search. Lengths are counted as by [`Aim::cost`](crate::Aim::cost).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(into = "StoredVerdict", try_from = "StoredVerdict")
)]
pub enum Verdict {
    /// The aim was met.
    Solved {
        /// The moves that win; none if the game is already won.
        moves: Moves,
        /// Whether it is proved that no solution is shorter. Only [`Aim::Any`](crate::Aim::Any)
        /// can leave this false.
        optimal: bool,
    },
    /// It is proved that no moves win.
    Unsolvable(Obstacle),
    /// The budget ran out first.
    Unknown {
        /// The part of it that did.
        limit: Limit,
        /// The shortest solution found, which is not proved optimal.
        best: Option<Moves>,
        /// No solution is shorter than this.
        lower_bound: usize,
    },
}

impl Verdict {
    /// The best solution found, whether or not it meets the aim.
    pub fn moves(&self) -> Option<&Moves> {
        match self {
            Self::Solved { moves, .. } => Some(moves),
            Self::Unsolvable(_) => None,
            Self::Unknown { best, .. } => best.as_ref(),
        }
    }
}

/// Why a position cannot be won. It displays as a clause, such as `the player is dead`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Obstacle {
    /// The player is in a hole.
    Died,
    /// The player has given up.
    Quit,
    /// This block can never reach a hole, and too few others can.
    StuckBlock(Cell),
    /// No block can reach this hole, and too few other holes can be reached.
    UnreachableHole(Cell),
    /// The blocks cannot be paired with enough holes that they can reach.
    NoPairing,
    /// Some block would have to be given up to let the others sink, and none is spare.
    Jammed,
    /// There is no simple reason: every line of play was tried or ruled out.
    Exhausted,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Died => f.write_str("the player is dead"),
            Self::Quit => f.write_str("the player has quit"),
            Self::StuckBlock(cell) => write!(f, "the block at {cell} can never reach a hole"),
            Self::UnreachableHole(cell) => write!(f, "no block can reach the hole at {cell}"),
            Self::NoPairing => f.write_str("too many blocks depend on the same holes"),
            Self::Jammed => f.write_str("the blocks are in each other's way, and none is spare"),
            Self::Exhausted => f.write_str("every line of play comes to a dead end"),
        }
    }
}

impl FromStr for Obstacle {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let cell = text.split(' ').find_map(|word| word.parse().ok());
        let at_cell = cell.map(|cell| [Self::StuckBlock(cell), Self::UnreachableHole(cell)]);
        let others = [
            Self::Died,
            Self::Quit,
            Self::NoPairing,
            Self::Jammed,
            Self::Exhausted,
        ];
        let mut all = at_cell.into_iter().flatten().chain(others);
        let expected = "a reason why a position cannot be won";
        all.find(|obstacle| obstacle.to_string() == text)
            .ok_or(ParseNameError { expected })
    }
}
