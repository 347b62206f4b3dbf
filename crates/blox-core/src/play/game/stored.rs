//! The `serde` form of a game: its start and its moves, replayed on reading.

use alloc::{format, string::String};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Event, Game};
use crate::rules::{Direction, Level, Rules};

const VERSION: u32 = 1;
const RESTART: char = '|';
const QUIT: char = 'q';

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    version: u32,
    level: Level,
    rules: Rules,
    /// LURD, with a mark for each restart and quit.
    history: String,
    /// How many steps at the end of the history are undone.
    undone: usize,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (events, undone) = self.history();
        let symbol = |event: &Event| match event.as_move() {
            Some(step) => step.letter(),
            None if *event == Event::Restart => RESTART,
            None => QUIT,
        };
        let stored = StoredGame {
            version: VERSION,
            level: self.level().clone(),
            rules: self.rules(),
            history: events.iter().map(symbol).collect(),
            undone,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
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
        let mut game = Game::new(self.level, self.rules);
        for (symbol, number) in self.history.chars().zip(1..) {
            match Direction::from_letter(symbol) {
                Some(direction) => _ = game.move_player(direction),
                None if symbol == RESTART => game.restart(),
                None if symbol == QUIT => game.quit(),
                None => {}
            }
            if game.history().0.len() != number {
                return Err(format!(
                    "step {number} of the history, {symbol:?}, cannot be made"
                ));
            }
        }
        if !(0..self.undone).all(|_| game.undo()) {
            return Err("more steps are undone than the history holds".into());
        }
        Ok(game)
    }
}
