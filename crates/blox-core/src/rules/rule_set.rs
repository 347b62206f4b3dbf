//! The choice of push rule.

use super::named_enum;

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

    /// The text form.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SinglePush => "single-push",
            Self::MultiPush => "multi-push",
        }
    }
}

named_enum!(Rules, "single-push or multi-push");
