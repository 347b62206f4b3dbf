//! Files of many positions, read a line at a time.
//!
//! A `line` holds placement `strings`, a picture, one row of a picture, or a book number; any other
//! is a heading. `likeness` knows a row when it sees one, and `pictures` gathers the rows.

mod likeness;
mod line;
mod pictures;
mod strings;

use alloc::{string::String, sync::Arc, vec::Vec};
use core::fmt;

use self::{
    line::Content,
    pictures::{Picture, Pictures},
    strings::{Found, title},
};
use super::ParseBoardError;
use crate::rules::Board;

/// One position in a file, good or bad.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardEntry {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its label, or else a heading that stands over it alone; without control characters, and cut
    /// to [`BoardReader::MAX_TITLE`] characters.
    pub title: Option<String>,
    /// The position, or why the text is not one.
    pub board: Result<Board, ParseListError>,
    /// Its number in the book, if the file gives only that.
    pub number: Option<usize>,
}

/// Why an entry of a file is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseListError {
    /// A string or a picture is wrong.
    #[error("{cause}")]
    Position {
        /// The start of the string, into which the cause's offset counts. Empty for a picture.
        text: String,
        /// What is wrong with it.
        cause: ParseBoardError,
    },
    /// The book has no challenge with this number.
    #[error("the book has no number {0}")]
    NoSuchNumber(String),
    /// This number stands directly above a position.
    #[error(
        "{0} could be a book number or a label; write `{0}:` for a label, or put a blank line under a book number"
    )]
    NumberOrLabel(String),
    /// A line has two placement strings, and neither solves the other.
    #[error("there are two positions on this line; give each a line of its own")]
    TwoOnALine,
    /// The file has ended without a single position.
    #[error(
        "there is no position in the list; it takes placement strings, pictures or book numbers"
    )]
    NoPosition,
}

impl ParseListError {
    fn position(text: &str, cause: impl Into<ParseBoardError>) -> Self {
        let text = text.chars().take(BoardReader::MAX_TITLE).collect();
        let cause = cause.into();
        Self::Position { text, cause }
    }
}

/// Reads a file of positions a line at a time, in steady memory. For text that is already in memory
/// there is [`Board::parse_all`].
///
/// ```
/// use iqfit_core::BoardReader;
///
/// let mut reader = BoardReader::new();
/// let mut entries = Vec::new();
/// for line in ["name,challenge", "Monday,n33SS30N"] {
///     entries.extend(reader.read_line(line));
/// }
/// entries.extend(reader.finish());
/// assert_eq!(entries[0].title.as_deref(), Some("Monday"));
/// assert_eq!(entries[0].board, Ok("n33SS30N".parse()?));
/// # Ok::<(), iqfit_core::ParseBoardError>(())
/// ```
#[derive(Clone)]
pub struct BoardReader {
    book: Arc<dyn Fn(usize) -> Option<Board> + Send + Sync>,
    lines_read: usize,
    /// The last heading, until something takes it as its title.
    heading: Option<String>,
    pictures: Pictures,
    /// A bare number on the last line. The next line decides what it is.
    number: Option<String>,
    /// A string on the last line, with the heading above it. That is its title, unless more follow.
    headed: Option<BoardEntry>,
    /// The last position.
    last: Option<Result<Board, ()>>,
    /// Whether that was our own drawing, under which its string is written again.
    is_under_drawing: bool,
    ready: Vec<BoardEntry>,
}

impl BoardReader {
    /// The most characters of a title that are kept.
    pub const MAX_TITLE: usize = 200;

    /// A reader at the start of a file, which looks up bare numbers in a book of the caller's.
    pub fn with_book(book: impl Fn(usize) -> Option<Board> + Send + Sync + 'static) -> Self {
        Self {
            book: Arc::new(book),
            lines_read: 0,
            heading: None,
            pictures: Pictures::default(),
            number: None,
            headed: None,
            last: None,
            is_under_drawing: false,
            ready: Vec::new(),
        }
    }

    /// Takes the next line, with or without its line end. Returns the positions that are settled
    /// by it, in order: a line can end a picture, and hold any number of strings.
    pub fn read_line(&mut self, line: &str) -> impl Iterator<Item = BoardEntry> {
        self.lines_read += 1;
        // Files joined end to end have byte order marks in the middle too.
        let line = line
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\r', '\n']);
        let content = line::classify(line, self.pictures.wants_row(line));
        let is_row = matches!(&content, Content::Row(row) if !row.is_blank());
        let is_position = is_row || matches!(content, Content::Positions(_) | Content::Ruler);
        self.settle(
            is_position,
            matches!(content, Content::Positions(_) | Content::Number(_)),
        );
        let pictures = match content {
            Content::Row(ref row) => {
                self.pictures
                    .add(self.lines_read, row.clone(), &mut self.heading)
            }
            Content::Blank(_) => self.pictures.pause(),
            _ => self.pictures.end(),
        };
        self.add_pictures(pictures);
        match content {
            Content::Positions(found) => self.add_strings(found),
            Content::Number(digits) => {
                self.number = Some(digits.chars().take(Self::MAX_TITLE).collect());
            }
            Content::Heading(text) | Content::Blank(text) => {
                self.heading = title(text).or(self.heading.take());
                self.is_under_drawing = false;
            }
            Content::Row(_) | Content::Ruler => {}
        }
        self.ready.drain(..)
    }

    /// Ends the file, and returns the positions that are left, or a bad entry if it had none.
    pub fn finish(&mut self) -> impl Iterator<Item = BoardEntry> {
        self.lines_read += 1;
        self.settle(false, false);
        let pictures = self.pictures.end();
        self.add_pictures(pictures);
        if self.last.is_none() {
            self.add(1, None, Err(ParseListError::NoPosition));
        }
        self.ready.drain(..)
    }

    /// Decides what the last line was, now that it is known what this one is.
    fn settle(&mut self, is_position: bool, is_in_a_list: bool) {
        if let Some(entry) = self.headed.take() {
            let title = entry.title.filter(|_| !is_in_a_list);
            self.ready.push(BoardEntry { title, ..entry });
        }
        let Some(digits) = self.number.take() else {
            return;
        };
        let number = digits.parse().ok().filter(|_| !is_position);
        let board = match number.and_then(&*self.book) {
            Some(board) => Ok(board),
            None if is_position => Err(ParseListError::NumberOrLabel(digits)),
            None => Err(ParseListError::NoSuchNumber(digits)),
        };
        self.heading = None;
        let number = number.filter(|_| board.is_ok());
        self.add(self.lines_read - 1, None, board).number = number;
    }

    fn add_pictures(&mut self, pictures: Vec<Picture>) {
        for picture in pictures {
            let board = picture.board.map_err(|it| ParseListError::position("", it));
            self.add(picture.line, picture.title, board);
            self.is_under_drawing = picture.is_numbered;
        }
    }

    fn add_strings(&mut self, found: Vec<Found<'_>>) {
        let (heading, is_alone) = (self.heading.take(), found.len() == 1);
        for Found { label, board } in found {
            let label = title(label);
            let is_solution = label
                .as_ref()
                .is_some_and(|it| it.eq_ignore_ascii_case("solution"));
            if let (Some(Ok(last)), Ok(board)) = (self.last, &board)
                && (self.is_under_drawing && last == *board
                    || is_solution && board.is_complete() && last.is_subset(*board))
            {
                self.is_under_drawing = false;
            } else if label.is_none() && heading.is_some() && is_alone {
                self.add(self.lines_read, heading.clone(), board);
                self.headed = self.ready.pop();
            } else {
                self.add(self.lines_read, label, board);
            }
        }
    }

    fn add(
        &mut self,
        line: usize,
        title: Option<String>,
        board: Result<Board, ParseListError>,
    ) -> &mut BoardEntry {
        (self.last, self.is_under_drawing) = (Some(board.as_ref().copied().map_err(drop)), false);
        let index = self.ready.len();
        self.ready.push(BoardEntry {
            line,
            title,
            board,
            number: None,
        });
        &mut self.ready[index]
    }
}

impl fmt::Debug for BoardReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardReader")
            .field("lines_read", &self.lines_read)
            .finish_non_exhaustive()
    }
}
