//! What `iqfit play` keeps between runs.

use std::{collections::BTreeMap, fmt};

use iqfit_core::{Board, BookNumber, Game, Level};
use serde::{Deserialize, Serialize};

use crate::screen::{self, Stored};

/// Where a challenge came from, which decides what comes after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Origin {
    Book(BookNumber),
    Fresh(Level),
    Listed { file: String, number: usize },
    Own,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Origin::Book(number) => write!(f, "Number {number} in our book, {}", number.level()),
            Origin::Fresh(level) => write!(f, "A fresh {level} challenge"),
            Origin::Listed { file, number } => {
                write!(f, "Number {number} in {}", screen::file_name(file))
            }
            Origin::Own => f.write_str("Free play"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    pub origin: Origin,
    pub game: Game,
}

impl Saved {
    pub fn new(challenge: Board, origin: Origin) -> Saved {
        let game = Game::new(challenge);
        Saved { origin, game }
    }
}

/// A way in which a challenge was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Win {
    moves: usize,
    solution: Board,
}

/// The best win of each challenge that has been solved.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    solved: BTreeMap<Board, Win>,
}

impl Record {
    /// The fewest moves in which the challenge was solved.
    pub fn best(&self, challenge: Board) -> Option<usize> {
        self.solved.get(&challenge).map(|win| win.moves)
    }

    pub fn note_win(&mut self, game: &Game) {
        let (moves, solution) = (game.move_count(), game.board());
        self.keep_best(game.challenge(), Win { moves, solution });
    }

    fn keep_best(&mut self, challenge: Board, win: Win) {
        let best = self.solved.entry(challenge).or_insert(win);
        *best = win.min(*best);
    }
}

impl Stored for Record {
    fn absorb(&mut self, other: Record) {
        for (challenge, win) in other.solved {
            self.keep_best(challenge, win);
        }
    }
}
