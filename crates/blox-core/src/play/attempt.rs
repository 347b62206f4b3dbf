//! A game with where it came from: all that is kept of a level in play.

use alloc::string::String;
use core::fmt;

use chrono::NaiveDate;

use super::Game;
use crate::{
    analysis::Difficulty,
    generator::{Generator, Preset},
    rules::{Level, Rules, Status},
};

/// Where a level came from, which decides what comes after it. It displays as a title.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(rename_all = "kebab-case", deny_unknown_fields)
)]
pub enum Origin {
    /// The campaign.
    Campaign(Difficulty),
    /// The level of a day, which is the same for everyone.
    Daily(NaiveDate),
    /// An open room.
    Preset(Preset),
    /// A file of levels.
    Listed {
        /// Its name or path.
        file: String,
        /// The level's place in it, from 1.
        number: usize,
        /// The level's title there.
        title: Option<String>,
    },
    /// The player's own, or one that was shared.
    Own {
        /// What its maker called it.
        title: Option<String>,
    },
}

impl Origin {
    /// A new attempt from this origin, unless its levels come from the player.
    pub fn start(self, generator: &mut Generator, rules: Rules) -> Option<Attempt> {
        let puzzle = match self {
            Self::Campaign(difficulty) => generator.generate(difficulty, rules),
            Self::Daily(date) => Generator::daily(date, rules),
            Self::Preset(preset) => generator.generate(preset, rules),
            Self::Listed { .. } | Self::Own { .. } => return None,
        };
        Some(Attempt::new(self, puzzle.level, rules))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Campaign(difficulty) => write!(f, "Campaign, difficulty {difficulty}"),
            Self::Daily(date) => write!(f, "Daily level, {date}"),
            Self::Preset(preset) => write!(f, "Open room, {preset}"),
            Self::Listed {
                file,
                number,
                title,
            } => {
                let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
                write!(f, "Level {number} of {name}")?;
                title.iter().try_for_each(|title| write!(f, ": {title}"))
            }
            Self::Own { title } => f.write_str(title.as_deref().unwrap_or("Free play")),
        }
    }
}

/// A player's game of one level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Attempt {
    /// Where the level came from.
    pub origin: Origin,
    /// The level, its rules and every move.
    pub game: Game,
    /// Whether the player has seen a hint or a solution.
    #[cfg_attr(feature = "serde", serde(default))]
    pub hinted: bool,
    /// The fewest moves that a search has found, to be recorded with a win.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub par: Option<usize>,
}

impl Attempt {
    /// An attempt with no move made.
    pub fn new(origin: Origin, level: Level, rules: Rules) -> Self {
        Self {
            origin,
            game: Game::new(level, rules),
            hinted: false,
            par: None,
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

    /// Where the next level comes from. The campaign goes up only after a win. In a file it is the
    /// next number, which the file may not hold.
    pub fn next(&self) -> Option<Origin> {
        Some(match &self.origin {
            Origin::Campaign(difficulty) => Origin::Campaign(difficulty.after(self.game.status())),
            Origin::Preset(preset) => Origin::Preset(*preset),
            Origin::Listed { file, number, .. } => Origin::Listed {
                file: file.clone(),
                number: number.checked_add(1)?,
                title: None,
            },
            Origin::Daily(_) | Origin::Own { .. } => return None,
        })
    }
}
