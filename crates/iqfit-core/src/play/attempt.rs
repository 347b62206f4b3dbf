//! A game with where it came from: all that is kept of a challenge in play.

use alloc::string::String;
use core::fmt;

use super::{Game, Status};
use crate::{
    analysis::Level,
    generator::{BookNumber, Generator},
    rules::Board,
};

/// Where a challenge came from, which decides what comes after it. It displays as a title.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "kebab-case", deny_unknown_fields)
)]
pub enum Origin {
    /// Our book.
    Book(BookNumber),
    /// The generator.
    Fresh(Level),
    /// A file of challenges.
    Listed {
        /// Its name or path.
        file: String,
        /// The challenge's place in it, from 1.
        number: usize,
    },
    /// The player's own, or one that was shared.
    Own,
}

impl Origin {
    /// A new attempt from this origin, unless its challenges come from the player.
    pub fn start(self, generator: &mut Generator) -> Option<Attempt> {
        let challenge = match self {
            Self::Book(number) => number.challenge(),
            Self::Fresh(level) => generator.generate(level).challenge,
            Self::Listed { .. } | Self::Own => return None,
        };
        Some(Attempt::new(self, challenge))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Book(number) => write!(f, "Number {number} in our book, {}", number.level()),
            Self::Fresh(level) => write!(f, "A fresh {level} challenge"),
            Self::Listed { file, number } => {
                let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
                write!(f, "Number {number} in {name}")
            }
            Self::Own => f.write_str("Free play"),
        }
    }
}

/// A player's game of one challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Attempt {
    /// Where the challenge came from.
    pub origin: Origin,
    /// The challenge and every move.
    pub game: Game,
    /// Whether the player has seen a hint.
    #[cfg_attr(feature = "serde", serde(default))]
    pub hinted: bool,
}

impl Attempt {
    /// An attempt with no move made.
    pub fn new(origin: Origin, challenge: Board) -> Self {
        Self {
            origin,
            game: Game::new(challenge),
            hinted: false,
        }
    }

    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Whether the player has done anything that a new attempt would lose.
    pub fn is_started(&self) -> bool {
        self.game.can_undo() || self.game.can_redo() || self.hinted
    }

    /// Where the next challenge comes from. In a file it is the next number, which the file may
    /// not hold.
    pub fn next(&self) -> Option<Origin> {
        Some(match &self.origin {
            Origin::Book(number) => Origin::Book(number.next()?),
            Origin::Fresh(level) => Origin::Fresh(*level),
            Origin::Listed { file, number } => Origin::Listed {
                file: file.clone(),
                number: number.checked_add(1)?,
            },
            Origin::Own => return None,
        })
    }
}
