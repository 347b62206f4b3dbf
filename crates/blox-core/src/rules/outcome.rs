//! What a move did, and whether the game goes on.

use super::named_enum;

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Outcome {
    /// A wall, or a block that cannot move, was in the way. Nothing changed.
    Blocked,
    /// The player advanced.
    Moved {
        /// Whether a block, or with multi-push a row of them, advanced too.
        pushed: bool,
    },
    /// The player advanced and pushed a block into a hole. Both vanished and left floor.
    Filled,
    /// The player walked into a hole.
    Died,
    /// The game was already won or lost. Nothing changed.
    GameOver,
}

impl Outcome {
    /// Whether the move was made, and so counts.
    #[inline]
    pub const fn is_move(self) -> bool {
        !matches!(self, Self::Blocked | Self::GameOver)
    }

    /// Whether the move pushed a block.
    #[inline]
    pub const fn is_push(self) -> bool {
        matches!(self, Self::Moved { pushed: true } | Self::Filled)
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game takes moves, though it may be past winning.
    Playing,
    /// No block is left, or no hole.
    Won,
    /// The player is in a hole.
    Died,
    /// The player gave up with [`Game::quit`](crate::Game::quit), which is a loss too. Only a
    /// game has this status, never a [`State`](crate::State).
    Quit,
}

impl Status {
    /// Every status.
    pub const ALL: [Self; 4] = [Self::Playing, Self::Won, Self::Died, Self::Quit];

    /// The text form: `playing`, `won`, `died` or `quit`.
    pub const fn name(self) -> &'static str {
        ["playing", "won", "died", "quit"][self as usize]
    }
}

named_enum!(Status, "playing, won, died or quit");
