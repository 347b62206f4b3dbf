//! Level files as streams of levels, and how a level is introduced in output.

use std::{
    io::{self, Write},
    iter,
    num::NonZero,
    path::{Path, PathBuf},
};

use anstyle::Style;
use anyhow::anyhow;
use blox_core::{
    Level, LevelEntry, LevelFault, LevelReader, Notation, Rules, SavedSolutions, State,
};
use serde::Serialize;
use serde_json::json;

use super::render::words::counted;
use crate::common::{batch::Entry, input, output::printable};

/// The options that choose the levels to work on.
#[derive(Debug, clap::Args)]
pub(super) struct Source {
    /// A file of levels in Blox, Sokoban (XSB, SOK) or NetHack notation, or - for standard input
    #[arg(long, short, value_name = "FILE")]
    pub file: PathBuf,
    /// Take only the Nth level of the file, counting from 1
    #[arg(long, value_name = "N")]
    level: Option<NonZero<usize>>,
    #[arg(from_global)]
    multi_push: bool,
}

/// A level with its place in its file.
#[derive(Clone, Debug)]
pub struct Listed {
    /// Counted from 1, bad levels included.
    pub number: usize,
    /// Safe to print.
    pub title: Option<String>,
    /// The level.
    pub level: Level,
    /// Multi-push if its note or the command line says so.
    pub rules: Rules,
    /// What it was drawn with.
    pub notation: Notation,
    /// Those that follow it in the file.
    pub solutions: SavedSolutions,
}

impl Source {
    pub(super) fn entries(
        &self,
    ) -> anyhow::Result<Box<dyn Iterator<Item = anyhow::Result<Entry<Listed>>>>> {
        let entries = read(&self.file, super::chosen_rules(self.multi_push))?;
        let Some(wanted) = self.level else {
            return Ok(Box::new(entries));
        };
        let mut count = 0;
        for entry in entries {
            let entry = entry?;
            count += 1;
            if count == wanted.get() {
                return Ok(Box::new(iter::once(Ok(entry))));
            }
        }
        let held = counted(count, "level");
        Err(anyhow!("there is no level {wanted}: the file holds {held}"))
    }
}

/// Every level of a file, good or bad, in steady memory. A file with none is an error.
fn read(
    path: &Path,
    chosen: Rules,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry<Listed>>> + use<>> {
    let mut reader = LevelReader::new();
    let lines = input::lines(path)?.map(Some).chain([None]);
    let mut count = 0;
    Ok(lines.filter_map(move |line| {
        let entry = match line {
            Some(Ok(line)) => reader.read_line(&line.text)?,
            Some(Err(error)) => return Some(Err(error)),
            None => match reader.finish() {
                Some(entry) => entry,
                None => return (count == 0).then(|| Err(LevelFault::NoLevel.into())),
            },
        };
        count += 1;
        Some(Ok(listed(entry, count, chosen)))
    }))
}

/// The good levels of a file, of which there must be one, and what is wrong with each of the others.
pub fn playable(path: &Path, chosen: Rules) -> anyhow::Result<(Vec<Listed>, Vec<String>)> {
    let (mut levels, mut faults) = (Vec::new(), Vec::new());
    for entry in read(path, chosen)? {
        let Entry { line, input } = entry?;
        match input {
            Ok(level) => levels.push(level),
            Err(cause) => faults.push(format!("line {}: {cause}", line.unwrap_or(1))),
        }
    }
    match faults.first() {
        Some(fault) if levels.is_empty() => {
            Err(anyhow!("the file holds no level to play: {fault}"))
        }
        _ => Ok((levels, faults)),
    }
}

fn listed(entry: LevelEntry, number: usize, chosen: Rules) -> Entry<Listed> {
    match entry.level {
        Ok(level) => Entry {
            line: Some(entry.line),
            input: Ok(Listed {
                number,
                title: entry.title.as_deref().map(printable),
                level,
                rules: entry
                    .rules
                    .filter(|noted| noted.multi_push())
                    .unwrap_or(chosen),
                notation: entry.notation,
                solutions: entry.solutions,
            }),
        },
        Err(error) => Entry {
            line: Some(error.line),
            input: Err(anyhow!("column {}: {}", error.column, error.fault)),
        },
    }
}

impl Listed {
    /// The position before the first move, under the level's rules.
    pub(super) fn start(&self) -> State {
        self.level.start(self.rules)
    }

    /// Starts the part of the output for people that is about this level.
    pub(super) fn write_heading(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let bold = Style::new().bold();
        write!(out, "{bold}Level {}{bold:#}", self.number)?;
        if let Some(title) = &self.title {
            write!(out, ": {title}")?;
        }
        if self.rules.multi_push() && !self.title.iter().any(|title| title.contains("multi-push")) {
            write!(out, " ({})", self.rules)?;
        }
        writeln!(out)
    }

    /// Writes one JSON object: these fields, and which level they are about.
    pub(super) fn write_json(&self, out: &mut Vec<u8>, fields: impl Serialize) -> io::Result<()> {
        let mut fields = serde_json::to_value(fields)?;
        fields["number"] = json!(self.number);
        fields["title"] = json!(self.title);
        writeln!(out, "{fields}")
    }
}
