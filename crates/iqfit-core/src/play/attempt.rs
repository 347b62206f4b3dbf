//! A game with where it came from: all that is kept of a challenge in play.

use alloc::string::String;
use core::fmt;

use chrono::NaiveDate;

use super::{Game, Status};
use crate::{
    analysis::Level,
    generator::{BookNumber, Generator},
    rules::{Board, Colour},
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
    /// The generator, which makes it [fair](Generator::generate_fair).
    Fresh(Level),
    /// The [challenge of a day](Generator::daily).
    Daily(Level, NaiveDate),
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
            Self::Fresh(level) => generator.generate_fair(level).challenge,
            Self::Daily(level, date) => Generator::daily(date, level).challenge,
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
            Self::Daily(level, date) => write!(f, "The {level} challenge of {date}"),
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

    /// An attempt at a board of the player's own, on which the pieces that were not given have been
    /// played. The mistake check can then name them.
    pub fn laid_out(board: Board, is_given: impl Fn(Colour) -> bool) -> Self {
        let mut attempt = Self::new(Origin::Own, board.keeping(is_given));
        // It cannot fail, as the givens are from this very board.
        _ = attempt.game.lay_out(board);
        attempt
    }

    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// Whether the player has done anything that a new attempt would lose.
    pub fn is_started(&self) -> bool {
        self.game.can_undo() || self.game.can_redo() || self.hinted
    }

    /// Where the next challenge comes from. After a daily one it is that day's next level. In a file
    /// it is the next number, which the file may not hold.
    pub fn next(&self) -> Option<Origin> {
        Some(match &self.origin {
            Origin::Book(number) => Origin::Book(number.next()?),
            Origin::Fresh(level) => Origin::Fresh(*level),
            Origin::Daily(level, date) => {
                Origin::Daily(*Level::ALL.get(*level as usize + 1)?, *date)
            }
            Origin::Listed { file, number } => Origin::Listed {
                file: file.clone(),
                number: number.checked_add(1)?,
            },
            Origin::Own => return None,
        })
    }
}
