//! The positions that a user names: strings, pictures and book numbers, as arguments or in a file.

use std::{
    fmt::Display,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Once},
};

use anyhow::{Context, anyhow, bail, ensure};
use iqfit_core::{Board, BoardEntry, BoardReader, BookNumber, ParseListError};
use serde::Serialize;

use super::list;
use crate::common::{batch::Entry, output};

/// The most challenges in a list that is read whole: a book, or what is printed.
pub const MAX_LIST: usize = 10_000;

/// What every use of our book's numbers says.
pub(super) const NOT_THE_BOOKLET: &str = "our book's numbers are not the published booklet's";

/// A position, with what a book or a list calls it.
#[derive(Clone, Debug, Serialize)]
pub struct Position {
    /// The pieces.
    #[serde(rename = "position")]
    pub board: Board,
    /// Its place in the book, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// Its label in a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

impl From<Board> for Position {
    fn from(board: Board) -> Position {
        Position {
            board,
            number: None,
            title: None,
        }
    }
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
#[derive(Clone, Debug)]
pub enum Book {
    /// The built-in 120.
    Ours,
    /// The user's own list.
    Own(Arc<[Position]>),
}

impl Book {
    /// The list in a file, or our book if there is none.
    pub fn open(path: Option<&Path>) -> anyhow::Result<Book> {
        let Some(path) = path else {
            return Ok(Book::Ours);
        };
        let positions = read_all(Book::Ours.in_file(path)?);
        let positions = positions.with_context(|| format!("in {}", path.display()))?;
        Ok(Book::Own(positions.into()))
    }

    /// Every challenge, in order.
    pub fn positions(&self) -> Vec<Position> {
        (1..).map_while(|number| self.get(number)).collect()
    }

    fn get(&self, number: usize) -> Option<Position> {
        let position = match self {
            Book::Ours => BookNumber::new(number)?.challenge().into(),
            Book::Own(own) => own.get(number.checked_sub(1)?)?.clone(),
        };
        let number = Some(number);
        Some(Position { number, ..position })
    }

    /// Reads one position, or a number in this book.
    pub fn read(&self, text: &str) -> anyhow::Result<Position> {
        let trimmed = text.trim();
        if trimmed.is_empty() || !trimmed.bytes().all(|byte| byte.is_ascii_digit()) {
            let board = text.parse::<Board>();
            return Ok(board
                .map_err(|error| anyhow!(marked(text, error.offset(), error)))?
                .into());
        }
        let position = trimmed.parse().ok().and_then(|number| self.get(number));
        position.ok_or_else(|| self.complaint(ParseListError::NoSuchNumber(trimmed.into())))
    }

    /// Reads the one position in a text of several lines.
    pub(super) fn read_pasted(&self, text: &str) -> anyhow::Result<Position> {
        let (mut reader, mut entries) = (self.reader(), Vec::new());
        text.lines()
            .for_each(|line| entries.extend(reader.read_line(line)));
        entries.extend(reader.finish());
        let first = self.position(entries.remove(0))?;
        ensure!(
            entries.is_empty(),
            "paste one position, or the path of a file of several"
        );
        Ok(first)
    }

    /// Says, once, that our numbers are our own.
    pub(super) fn note_numbers(&self) {
        static NOTED: Once = Once::new();
        if let Book::Ours = self {
            NOTED.call_once(|| output::note(format_args!("note: {NOT_THE_BOOKLET}")));
        }
    }

    /// Names a position that has a number or a title, and says nothing of any other.
    pub(super) fn write_heading(&self, position: &Position, out: &mut Vec<u8>) -> io::Result<()> {
        let title = position.title.as_deref().map(output::printable);
        match (position.number, self, title) {
            (Some(number), Book::Ours, _) => {
                writeln!(
                    out,
                    "Number {number} in our book (not the published booklet's number)"
                )
            }
            (Some(number), _, Some(title)) => {
                writeln!(out, "Number {number} in your list: {title}")
            }
            (Some(number), _, None) => writeln!(out, "Number {number} in your list"),
            // With the colon, a title such as `7` reads back as one.
            (None, _, Some(title)) => writeln!(out, "{title}:"),
            (None, _, None) => Ok(()),
        }
    }

    fn reader(&self) -> BoardReader {
        let book = self.clone();
        BoardReader::with_book(move |number| Some(book.get(number)?.board))
    }

    fn in_file(&self, path: &Path) -> anyhow::Result<Entries<'_>> {
        let entries = list::entries(path, self.reader())?;
        Ok(Box::new(entries.map(|entry| {
            let Entry { line, input } = entry?;
            let input = input.and_then(|entry| self.position(entry));
            Ok(Entry { line, input })
        })))
    }

    fn position(&self, entry: BoardEntry) -> anyhow::Result<Position> {
        Ok(Position {
            board: entry.board.map_err(|error| self.complaint(error))?,
            number: entry.number,
            title: entry.title,
        })
    }

    fn complaint(&self, error: ParseListError) -> anyhow::Error {
        match error {
            ParseListError::Position { text, cause } => {
                anyhow!(marked(&text, cause.offset(), cause))
            }
            ParseListError::NoSuchNumber(_) => anyhow!("{error}; it runs from 1 to {}", self.len()),
            _ => error.into(),
        }
    }

    fn len(&self) -> usize {
        match self {
            Book::Ours => BookNumber::ALL.len(),
            Book::Own(own) => own.len(),
        }
    }
}

type Entries<'a> = Box<dyn Iterator<Item = anyhow::Result<Entry<Position>>> + 'a>;

/// Stops at the first bad entry: to leave it out would shift the numbers of the rest.
fn read_all(entries: Entries<'_>) -> anyhow::Result<Vec<Position>> {
    let mut positions = Vec::new();
    for entry in entries {
        let Entry { line, input } = entry?;
        positions.push(match line {
            Some(line) => input.with_context(|| format!("line {line}"))?,
            None => input?,
        });
        ensure!(
            positions.len() <= MAX_LIST,
            "a list can have at most {MAX_LIST} challenges"
        );
    }
    Ok(positions)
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
    fn read<'a>(&self, book: &'a Book) -> anyhow::Result<Entries<'a>> {
        if let Some(path) = &self.file {
            return book.in_file(path);
        }
        let entry = |text: String| {
            let input = book.read(&text);
            Ok(Entry { line: None, input })
        };
        Ok(Box::new(
            list::join_rows(&self.arguments).into_iter().map(entry),
        ))
    }

    /// All the positions, or the first fault.
    pub fn all(&self, context: &super::Context) -> anyhow::Result<Vec<Position>> {
        read_all(self.read(&context.book)?)
    }

    /// The positions, each read as it is asked for.
    pub fn entries(
        &self,
        context: &super::Context,
    ) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry<Position>>>> {
        Ok(self.read(&context.book)?.inspect(|entry| {
            if let Ok(Entry {
                input: Ok(position),
                ..
            }) = entry
            {
                context.announce(position);
            }
        }))
    }

    /// The one position that `option` takes.
    pub fn only(&self, context: &super::Context, option: &str) -> anyhow::Result<Position> {
        let Ok([position]) = <[Position; 1]>::try_from(self.all(context)?) else {
            bail!("{option} takes one position");
        };
        context.announce(&position);
        Ok(position)
    }
}
