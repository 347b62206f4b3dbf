//! The choice of push rule.

use core::{fmt, str::FromStr};

/// Which rules a game is played by. The text forms are `single-push` and `multi-push`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The player pushes one block at a time; a block behind it stops the push.
    #[default]
    SinglePush,
    /// A straight row of blocks moves as one when the cell past the last is floor or a hole.
    /// Only the last block falls in, and it counts as one push.
    MultiPush,
}

impl Rules {
    /// Every rule set.
    pub const ALL: [Self; 2] = [Self::SinglePush, Self::MultiPush];

    /// Whether a row of blocks moves as one.
    #[inline]
    pub const fn multi_push(self) -> bool {
        matches!(self, Self::MultiPush)
    }

    const fn name(self) -> &'static str {
        match self {
            Self::SinglePush => "single-push",
            Self::MultiPush => "multi-push",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rules are single-push or multi-push")]
#[non_exhaustive]
pub struct ParseRulesError;

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |rules: &Self| rules.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseRulesError)
    }
}
