//! Levels from text that is already in memory.

use core::{iter, str::FromStr};

use super::{LevelEntry, LevelFault, LevelReader, ParseLevelError};
use crate::rules::{Level, State};

impl Level {
    /// Every map in the text of a file. A bad one does not lose the rest.
    ///
    /// ```
    /// use blox_core::Level;
    ///
    /// let file = "; no hole\nXXXX\nXP*X\nXXXX\n\nIn XSB\n#####\n#@$.#\n#####\n";
    /// let entries: Vec<_> = Level::parse_all(file).collect();
    /// assert!(entries[0].level.is_err() && entries[1].level.is_ok());
    /// assert_eq!(entries[1].title.as_deref(), Some("In XSB"));
    /// ```
    pub fn parse_all(text: &str) -> impl Iterator<Item = LevelEntry> {
        entries(LevelReader::new(), text)
    }
}

fn entries(mut reader: LevelReader, text: &str) -> impl Iterator<Item = LevelEntry> {
    // A lone carriage return ends a line too.
    let lines = text.lines().flat_map(|line| line.trim_end().split('\r'));
    lines
        .map(Some)
        .chain(iter::once(None))
        .filter_map(move |line| match line {
            Some(line) => reader.read_line(line),
            None => reader.finish(),
        })
}

impl FromStr for State {
    type Err = ParseLevelError;

    /// Reads a text that holds exactly one map, as the start of play under the rules that it names.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut reader = LevelReader::new();
        reader.ignores_numerals = true;
        let mut entries = entries(reader, text);
        let entry = entries.next().ok_or(LevelFault::NoLevel.at(1, 1))?;
        let start = entry.level?.start(entry.rules.unwrap_or_default());
        match entries.next() {
            None => Ok(start),
            Some(second) => Err(LevelFault::SecondLevel.at(second.line, 1)),
        }
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    /// Reads a text that holds exactly one map, with any titles or comments around it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(|start: State| start.level().clone())
    }
}
