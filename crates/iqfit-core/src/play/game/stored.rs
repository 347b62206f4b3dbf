//! The `serde` form of a game: its start and its moves, replayed on reading.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Game, Move};
use crate::rules::Board;

const VERSION: u32 = 1;
const RESTART: &str = "|";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    version: u32,
    challenge: Board,
    /// Words: a placement, `-` and the letter of a piece taken back, or the mark of a restart.
    history: String,
    /// How many steps at the end of the history are undone.
    undone: usize,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let word = |&(step, _): &(Move, Board)| match step {
            Move::Place(placement) => placement.to_string(),
            Move::TakeBack(colour) => format!("-{}", colour.letter()),
            Move::Restart => RESTART.into(),
        };
        let stored = StoredGame {
            version: VERSION,
            challenge: self.challenge(),
            history: self.history.iter().map(word).collect::<Vec<_>>().join(" "),
            undone: self.history.len() - self.done,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let stored = StoredGame::deserialize(deserializer)?;
        stored.replay().map_err(D::Error::custom)
    }
}

impl StoredGame {
    fn replay(self) -> Result<Game, String> {
        if self.version != VERSION {
            return Err(format!(
                "the game is stored in format {}, and only format {VERSION} is known",
                self.version
            ));
        }
        let mut game = Game::new(self.challenge);
        for (word, number) in self.history.split_whitespace().zip(1..) {
            if let Ok(placement) = word.parse() {
                _ = game.place(placement);
            } else if let Some(Ok(colour)) = word.strip_prefix('-').map(str::parse) {
                _ = game.take_back(colour);
            } else if word == RESTART {
                game.restart();
            }
            if game.done != number {
                return Err(format!(
                    "step {number} of the history, {word:?}, cannot be made"
                ));
            }
        }
        let done = game.done.checked_sub(self.undone);
        game.done = done.ok_or("more steps are undone than the history holds")?;
        Ok(game)
    }
}
