//! The names of the ways of reasoning.

use alloc::string::ToString;
use core::{fmt, str::FromStr};

use super::DeadEnd;
use crate::text::ParseNameError;

/// A way of reasoning about a [`Need`](crate::Need), from the simplest to the hardest.
///
/// Its text is its name and its counts: `only cover`, `pocket (4 ways)`, `trial (1 of 3 ways)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "name", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Technique {
    /// There is only one way to cover the cell.
    OnlyCover,
    /// There is only one place for the piece.
    OnlyPlace,
    /// Every other way leaves a pocket that nothing fits.
    Pocket {
        /// How many ways there are in all.
        ways: usize,
    },
    /// Every other way cuts off a region of an impossible size, or fails more simply.
    RegionSize {
        /// How many ways there are in all.
        ways: usize,
    },
    /// Every other way leaves some piece with no place, or fails more simply.
    NoRoom {
        /// How many ways there are in all.
        ways: usize,
    },
    /// Every other way rules out exactly four doubles, or fails more simply.
    FourDoubles {
        /// How many ways there are in all.
        ways: usize,
    },
    /// The ways must be tried, to see which meet a contradiction.
    Trial {
        /// How many ways do not fail at a glance.
        ways: usize,
        /// How many of those lead to a solution.
        right: usize,
    },
}

impl Technique {
    /// What it takes to see this dead end, after one of so many ways.
    pub(super) const fn seeing(dead_end: DeadEnd, ways: usize) -> Technique {
        match dead_end {
            DeadEnd::Pocket(_) => Technique::Pocket { ways },
            DeadEnd::Region(_) => Technique::RegionSize { ways },
            DeadEnd::NoRoom(_) => Technique::NoRoom { ways },
            DeadEnd::TooMany(_) | DeadEnd::WrongFlip(..) => Technique::FourDoubles { ways },
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Technique::OnlyCover => write!(f, "only cover"),
            Technique::OnlyPlace => write!(f, "only place"),
            Technique::Pocket { ways } => write!(f, "pocket ({ways} ways)"),
            Technique::RegionSize { ways } => write!(f, "region size ({ways} ways)"),
            Technique::NoRoom { ways } => write!(f, "no room ({ways} ways)"),
            Technique::FourDoubles { ways } => write!(f, "four doubles ({ways} ways)"),
            Technique::Trial { ways, right } => write!(f, "trial ({right} of {ways} ways)"),
        }
    }
}

impl FromStr for Technique {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Technique, ParseNameError> {
        let mut counts = text.split([' ', '(']).filter_map(|word| word.parse().ok());
        let (ways, right) = (counts.next_back().unwrap_or(0), counts.next().unwrap_or(0));
        let all = [
            Technique::OnlyCover,
            Technique::OnlyPlace,
            Technique::Pocket { ways },
            Technique::RegionSize { ways },
            Technique::NoRoom { ways },
            Technique::FourDoubles { ways },
            Technique::Trial { ways, right },
        ];
        let found = all.into_iter().find(|one| one.to_string() == text);
        found.ok_or(ParseNameError {
            expected: "a technique, such as `only cover` or `pocket (4 ways)`",
        })
    }
}
