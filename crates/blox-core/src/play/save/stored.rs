//! The `serde` form of a save, and the migration from format 1.

use alloc::{boxed::Box, collections::BTreeMap, format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Entry, Save, Win};
use crate::{
    analysis::Difficulty,
    play::{Attempt, Origin},
    rules::{Moves, Rules},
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
    campaign: [Difficulty; 2],
    levels: Vec<E>,
}

/// Format 1 had one file for the game in play, and one for the record.
#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields, rename_all_fields = "kebab-case")]
#[serde(expecting = "it holds neither a game nor a record")]
enum Format1 {
    Game(Option<Box<Attempt>>),
    Record { single_push: Wins, multi_push: Wins },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wins {
    campaign: Difficulty,
    /// By the level's text.
    best: BTreeMap<String, Moves>,
}

/// Keeps a `null` apart from a missing field.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Format1>, D::Error> {
    Format1::deserialize(deserializer).map(Some)
}

impl Serialize for Save {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let save = Format2 {
            campaign: self.campaign,
            levels: self.entries.values().collect(),
        };
        let stored = StoredSave {
            version: VERSION,
            save: Some(save),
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

impl StoredSave<Entry> {
    fn open(self) -> Result<Save, String> {
        match (self.version, self.content, self.save) {
            (1, Some(format), None) => format.open(),
            (2, None, Some(format)) => format.open(),
            (version, ..) => Err(format!("it is not in format {version}")),
        }
    }
}

impl Format2<Entry> {
    fn open(self) -> Result<Save, String> {
        let mut save = Save {
            campaign: self.campaign,
            ..Save::default()
        };
        for entry in self.levels {
            let mut games = entry.unfinished.iter().map(|attempt| &attempt.game);
            if games.any(|game| (game.level(), game.rules()) != (&entry.level, entry.rules)) {
                return Err("a game is kept under another level".into());
            }
            save.add(entry);
        }
        Ok(save)
    }
}

impl Format1 {
    fn open(self) -> Result<Save, String> {
        let mut save = Save::default();
        match self {
            Self::Game(None) => {}
            Self::Game(Some(mut attempt)) => {
                // Format 1 did not note hints, so no win in it is known to be unaided.
                attempt.hinted = attempt.is_started();
                save.store(&attempt);
            }
            Self::Record {
                single_push,
                multi_push,
            } => {
                save.campaign = [single_push.campaign, multi_push.campaign];
                single_push.add_to(&mut save, Rules::SinglePush)?;
                multi_push.add_to(&mut save, Rules::MultiPush)?;
            }
        }
        Ok(save)
    }
}

impl Wins {
    fn add_to(self, save: &mut Save, rules: Rules) -> Result<(), String> {
        for (level, moves) in self.best {
            let level = level.parse().map_err(|error| format!("{error}"))?;
            save.entry(&level, rules).add_win(Some(Win {
                origin: Origin::Own { title: None },
                moves,
                par: None,
                unaided: false,
            }));
        }
        Ok(())
    }
}
