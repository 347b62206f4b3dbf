//! The `serde` form of a save, and the migration from format 1.

use alloc::{collections::BTreeMap, format, string::String};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Entry, Save, Win};
use crate::{
    play::{Attempt, Origin},
    rules::Board,
};

const VERSION: u32 = 2;

/// Each format keeps its content under a name of its own. A release skips the names that it does
/// not know, and so can tell a newer save from a damaged one.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Save")]
struct StoredSave<E> {
    version: u32,
    save: Option<Format2<E>>,
    #[serde(default, skip_serializing, deserialize_with = "present")]
    content: Option<Format1>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Format2<E> {
    challenges: E,
}

/// Format 1 had one file for the game in play, and one for the record.
#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = "it holds neither a game nor a record")]
enum Format1 {
    Game(Option<Attempt>),
    Record { solved: BTreeMap<Board, Solved> },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Solved {
    moves: usize,
    solution: Board,
}

/// Keeps a `null` apart from a missing field.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Format1>, D::Error> {
    Format1::deserialize(deserializer).map(Some)
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let challenges = &self.entries;
        let stored = StoredSave {
            version: VERSION,
            save: Some(Format2 { challenges }),
            content: None,
        };
        stored.serialize(serializer)
    }
}

/// The error is a clause for the player: that it is damaged, or from a newer version.
impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let save = match StoredSave::deserialize(deserializer) {
            Ok(stored) if stored.version > VERSION => {
                return Err(Error::custom("it is from a newer version of the game"));
            }
            Ok(stored) => stored.open(),
            Err(error) => Err(format!("{error}")),
        };
        save.map_err(|fault| Error::custom(format!("it is damaged ({fault})")))
    }
}

impl StoredSave<BTreeMap<Board, Entry>> {
    fn open(self) -> Result<Save, String> {
        match (self.version, self.content, self.save) {
            (1, Some(format), None) => Ok(format.open()),
            (2, None, Some(format)) => format.open(),
            (version, ..) => Err(format!("it is not in format {version}")),
        }
    }
}

impl Format2<BTreeMap<Board, Entry>> {
    fn open(self) -> Result<Save, String> {
        let entries = self.challenges;
        for (&challenge, entry) in &entries {
            let mut games = entry.unfinished.iter().map(|attempt| &attempt.game);
            if games.any(|game| game.challenge() != challenge) {
                return Err("a game is kept under another challenge".into());
            }
        }
        Ok(Save { entries })
    }
}

impl Format1 {
    fn open(self) -> Save {
        let mut save = Save::default();
        match self {
            Self::Game(None) => {}
            Self::Game(Some(mut attempt)) => {
                // Format 1 did not note hints, so no win in it is known to be unaided.
                attempt.hinted = attempt.is_started();
                save.store(&attempt);
            }
            Self::Record { solved } => {
                for (challenge, Solved { moves, solution }) in solved {
                    save.entry(challenge).add_win(Some(Win {
                        origin: Origin::Own,
                        moves,
                        solution,
                        unaided: false,
                    }));
                }
            }
        }
        save
    }
}
