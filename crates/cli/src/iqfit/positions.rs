//! The positions that a user names: strings, pictures and book numbers, as arguments or in a file.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Once,
};

use anyhow::{Context, anyhow, bail, ensure};
use iqfit_core::{Board, BookNumber};
use serde::Serialize;

use super::list::{self, Pictures, Texts};
use crate::common::{batch::Entry, output};

/// The most challenges in a list that is read whole: a book, or what is printed.
pub const MAX_LIST: usize = 10_000;

/// What every use of our book's numbers says.
pub(super) const NOT_THE_BOOKLET: &str = "our book's numbers are not the published booklet's";

/// A position, with its number if it is from a book.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Position {
    /// The pieces.
    #[serde(rename = "position")]
    pub board: Board,
    /// Its place in the book, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
}

impl Position {
    /// Writes this position's object, with more `fields`, on a line of its own. Keys are sorted.
    pub(super) fn write_json(&self, out: &mut Vec<u8>, fields: impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct Object<'a, T> {
            #[serde(flatten)]
            position: &'a Position,
            #[serde(flatten)]
            fields: T,
        }
        let position = self;
        writeln!(
            out,
            "{}",
            serde_json::to_value(Object { position, fields })?
        )
    }
}

/// The challenges that numbers stand for.
#[derive(Debug)]
pub enum Book {
    /// The built-in 120.
    Ours,
    /// The user's own list.
    Own(Vec<Board>),
}

impl Book {
    /// The list in a file, or our book if there is none.
    pub fn open(path: Option<&Path>) -> anyhow::Result<Book> {
        let Some(path) = path else {
            return Ok(Book::Ours);
        };
        let positions = Book::Ours.read_all(list::from_file(path)?);
        let positions = positions.with_context(|| format!("in {}", path.display()))?;
        Ok(Book::Own(
            positions.iter().map(|position| position.board).collect(),
        ))
    }

    /// Every challenge, in order.
    pub fn positions(&self) -> Vec<Position> {
        (1..).map_while(|number| self.get(number)).collect()
    }

    fn get(&self, number: usize) -> Option<Position> {
        let board = match self {
            Book::Ours => BookNumber::new(number)?.challenge(),
            Book::Own(boards) => *boards.get(number.checked_sub(1)?)?,
        };
        Some(Position {
            board,
            number: Some(number),
        })
    }

    /// Reads one position, or a number in this book.
    pub fn read(&self, text: &str) -> anyhow::Result<Position> {
        let trimmed = text.trim();
        if trimmed.is_empty() || !trimmed.bytes().all(|byte| byte.is_ascii_digit()) {
            let board = text.parse::<Board>();
            let board = board.map_err(|error| anyhow!(marked(text, error.offset(), error)))?;
            return Ok(Position {
                board,
                number: None,
            });
        }
        let Some(position) = trimmed.parse().ok().and_then(|number| self.get(number)) else {
            let last = self.positions().len();
            bail!("the book has no number {trimmed}; it runs from 1 to {last}");
        };
        Ok(position)
    }

    /// Says, once, that our numbers are our own.
    pub(super) fn note_numbers(&self) {
        static NOTED: Once = Once::new();
        if let Book::Ours = self {
            NOTED.call_once(|| output::note(format_args!("note: {NOT_THE_BOOKLET}")));
        }
    }

    /// Names a numbered position, and says nothing of any other.
    pub(super) fn write_heading(&self, position: Position, out: &mut Vec<u8>) -> io::Result<()> {
        match (position.number, self) {
            (Some(number), Book::Ours) => {
                writeln!(
                    out,
                    "Number {number} in our book (not the published booklet's number)"
                )
            }
            (Some(number), Book::Own(_)) => writeln!(out, "Number {number} in your list"),
            (None, _) => Ok(()),
        }
    }

    fn entries(&self, texts: Texts) -> impl Iterator<Item = anyhow::Result<Entry<Position>>> {
        Pictures::new(texts).map(|text| {
            text.map(|text| Entry {
                line: text.line,
                input: self.read(&text.text),
            })
        })
    }

    /// Stops at the first bad entry: to leave it out would shift the numbers of the rest.
    pub(super) fn read_all(&self, texts: Texts) -> anyhow::Result<Vec<Position>> {
        let mut positions = Vec::new();
        for entry in self.entries(texts) {
            positions.push(match entry? {
                Entry {
                    line: Some(line),
                    input,
                } => input.with_context(|| format!("line {line}"))?,
                Entry { input, .. } => input?,
            });
            ensure!(
                positions.len() <= MAX_LIST,
                "a list can have at most {MAX_LIST} challenges"
            );
        }
        ensure!(!positions.is_empty(), "there is no position in the list");
        Ok(positions)
    }
}

/// The cause of an error, then the text with a caret under the character at `offset`.
pub(super) fn marked(text: &str, offset: Option<usize>, cause: impl Display) -> String {
    const SHOWN: usize = 36;
    let Some(offset) = offset else {
        return cause.to_string();
    };
    let skipped = offset.saturating_sub(SHOWN);
    let shown: String = text.chars().skip(skipped).take(2 * SHOWN).collect();
    let (shown, indent) = (output::printable(&shown), offset - skipped);
    format!("{cause}\n  {shown}\n  {:indent$}^", "")
}

/// Where a command's inputs come from.
#[derive(Debug, clap::Args)]
#[group(id = "source", required = true, multiple = false)]
pub(super) struct Source {
    /// Placement strings, pictures, book numbers or `empty`
    #[arg(value_name = "POSITION")]
    pub arguments: Vec<String>,
    /// Read the inputs from a file, or from standard input for -
    #[arg(long, value_name = "F")]
    pub file: Option<PathBuf>,
}

impl Source {
    pub fn texts(&self) -> anyhow::Result<Texts> {
        match &self.file {
            Some(path) => list::from_file(path),
            None => Ok(list::from_arguments(&self.arguments)),
        }
    }

    /// The positions, each read as it is asked for.
    pub fn entries(
        &self,
        context: &super::Context,
    ) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry<Position>>>> {
        Ok(context.book.entries(self.texts()?).inspect(|entry| {
            if let Ok(Entry {
                input: Ok(position),
                ..
            }) = entry
            {
                context.announce(*position);
            }
        }))
    }

    /// The one position that `option` takes.
    pub fn only(&self, context: &super::Context, option: &str) -> anyhow::Result<Position> {
        let [position] = context.book.read_all(self.texts()?)?[..] else {
            bail!("{option} takes one position");
        };
        context.announce(position);
        Ok(position)
    }
}
