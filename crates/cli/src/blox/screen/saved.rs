//! What `blox play` keeps between runs.

use std::{collections::BTreeMap, fmt};

use blox_core::{Difficulty, Game, Level, Moves, Preset, Rules};
use serde::{Deserialize, Serialize};

use crate::screen::{self, Stored};

/// Where a map came from, which decides what comes after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Origin {
    Campaign(Difficulty),
    Preset(Preset),
    Listed {
        file: String,
        number: usize,
        title: Option<String>,
    },
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Origin::Campaign(difficulty) => write!(f, "Campaign, difficulty {difficulty}"),
            Origin::Preset(preset) => write!(f, "Open room, {preset}"),
            Origin::Listed {
                file,
                number,
                title,
            } => {
                write!(f, "Level {number} of {}", screen::file_name(file))?;
                title.iter().try_for_each(|title| write!(f, ": {title}"))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    pub origin: Origin,
    pub game: Game,
}

/// What has been won under one of the rules.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wins {
    /// The difficulty that comes next.
    campaign: Difficulty,
    /// The shortest win of each level, by its text.
    best: BTreeMap<String, Moves>,
}

impl Wins {
    fn keep_best(&mut self, level: String, moves: Moves) {
        let length = |moves: &Moves| (moves.len(), moves.pushes());
        let best = self.best.get(&level);
        if best.is_none_or(|best| length(&moves) < length(best)) {
            self.best.insert(level, moves);
        }
    }
}

impl Stored for Wins {
    fn absorb(&mut self, other: Wins) {
        self.campaign = self.campaign.max(other.campaign);
        for (level, moves) in other.best {
            self.keep_best(level, moves);
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) struct Record {
    single_push: Wins,
    multi_push: Wins,
}

impl Record {
    fn wins(&self, rules: Rules) -> &Wins {
        match rules.multi_push() {
            true => &self.multi_push,
            false => &self.single_push,
        }
    }

    pub fn campaign(&self, rules: Rules) -> Difficulty {
        self.wins(rules).campaign
    }

    pub fn best(&self, level: &Level, rules: Rules) -> Option<&Moves> {
        self.wins(rules).best.get(&level.to_string())
    }

    pub fn note_win(&mut self, Saved { origin, game }: &Saved) {
        let wins = match game.rules().multi_push() {
            true => &mut self.multi_push,
            false => &mut self.single_push,
        };
        wins.keep_best(game.level().to_string(), game.moves());
        if let Origin::Campaign(difficulty) = origin {
            wins.campaign = wins.campaign.max(difficulty.after(game.status()));
        }
    }
}

impl Stored for Record {
    fn absorb(&mut self, other: Record) {
        self.single_push.absorb(other.single_push);
        self.multi_push.absorb(other.multi_push);
    }
}
