//! The pages, and their addresses. An address holds its whole puzzle, so a link shares it.

use std::{fmt, str::FromStr};

use blox_core::{Level, LevelFault, Rules};
use iqfit_core::Board;
use serde::{Deserialize, Serialize};

/// The largest level, with no run to shorten, takes half as much.
const LONGEST: usize = 1 << 15;

/// A page. Its text is what follows the `#`, so no host needs to know of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Home,
    IqfitMenu,
    IqfitGame(Board),
    Plastic { board: Board, givens: Board },
    BloxMenu,
    BloxGame(Map),
    Levels,
    Editor(Option<Map>),
}

/// All that a link says of a Blox level.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub level: Level,
    pub rules: Rules,
    pub title: Option<String>,
}

/// An entry of the browser's history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub address: String,
    /// Where its puzzle came from, as JSON. That is no part of a link: whoever is sent the
    /// campaign's last level has not come that far.
    pub origin: Option<String>,
}

impl Visit {
    pub fn new(address: &Address, origin: &impl Serialize) -> Visit {
        Visit {
            address: address.to_string(),
            origin: serde_json::to_string(origin).ok(),
        }
    }
}

impl From<Address> for Visit {
    fn from(address: Address) -> Visit {
        let (address, origin) = (address.to_string(), None);
        Visit { address, origin }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Address::Home => write!(f, "#/"),
            Address::IqfitMenu => write!(f, "#/iqfit"),
            Address::IqfitGame(challenge) => write!(f, "#/iqfit/{challenge}"),
            Address::Plastic { board, givens } => write!(f, "#/plastic/{board}/{givens}"),
            Address::BloxMenu => write!(f, "#/blox"),
            Address::BloxGame(map) => write!(f, "#/blox/{map}"),
            Address::Levels => write!(f, "#/levels"),
            Address::Editor(None) => write!(f, "#/editor"),
            Address::Editor(Some(map)) => write!(f, "#/editor/{map}"),
        }
    }
}

impl FromStr for Address {
    /// What is wrong with the link.
    type Err = String;

    fn from_str(text: &str) -> Result<Address, String> {
        if text.len() > LONGEST {
            return Err("it is far too long to hold a puzzle".into());
        }
        let board = |text: &str| text.parse::<Board>().map_err(|error| error.to_string());
        let parts: Vec<&str> = text.split(['#', '/']).filter(|it| !it.is_empty()).collect();
        Ok(match parts[..] {
            [] => Address::Home,
            ["iqfit"] => Address::IqfitMenu,
            ["iqfit", challenge] => Address::IqfitGame(board(challenge)?),
            ["plastic", laid, givens] => Address::Plastic {
                board: board(laid)?,
                givens: board(givens)?,
            },
            ["blox"] => Address::BloxMenu,
            ["blox", map] => Address::BloxGame(map.parse()?),
            ["levels"] => Address::Levels,
            ["editor"] => Address::Editor(None),
            ["editor", map] => Address::Editor(Some(map.parse()?)),
            _ => return Err("there is no such page".into()),
        })
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.level.one_line(self.rules))?;
        self.title.iter().try_for_each(|title| {
            let title = form_urlencoded::byte_serialize(title.as_bytes());
            write!(f, "?title={}", String::from_iter(title))
        })
    }
}

impl FromStr for Map {
    type Err = String;

    fn from_str(text: &str) -> Result<Map, String> {
        let (line, query) = text.split_once('?').unwrap_or((text, ""));
        let entry = Level::parse_all(line).next();
        let entry = entry.ok_or_else(|| LevelFault::NoLevel.to_string())?;
        let mut query = form_urlencoded::parse(query.as_bytes());
        Ok(Map {
            level: entry.level.map_err(|error| error.fault.to_string())?,
            rules: entry.rules.unwrap_or_default(),
            title: query.find_map(|(name, value)| (name == "title").then(|| value.into())),
        })
    }
}
