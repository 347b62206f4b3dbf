//! Reading a player's own list, in which a number is one of our book's.

use alloc::vec::Vec;

use crate::{
    generator::BookNumber,
    rules::Board,
    text::{BoardEntry, BoardReader},
};

impl BoardReader {
    /// A reader at the start of a file. A bare number stands for a challenge in our book.
    pub fn new() -> Self {
        Self::with_book(|number| BookNumber::new(number).map(BookNumber::challenge))
    }
}

impl Default for BoardReader {
    fn default() -> Self {
        Self::new()
    }
}

impl Board {
    /// Every position in the text of a file. A bad one does not lose the rest, and a text with no
    /// position has one bad entry that says so.
    ///
    /// ```
    /// use iqfit_core::Board;
    ///
    /// let entries: Vec<_> = Board::parse_all("My list\n1. n33X\n2. n33SS30N\n").collect();
    /// assert!(entries[0].board.is_err() && entries[1].board.is_ok());
    /// assert_eq!(entries[1].title.as_deref(), Some("2"));
    /// ```
    pub fn parse_all(text: &str) -> impl Iterator<Item = BoardEntry> {
        let mut reader = BoardReader::new();
        // A lone carriage return ends a line too.
        let lines = text
            .lines()
            .flat_map(|line| line.trim_end_matches('\r').split('\r'));
        lines
            .map(Some)
            .chain([None])
            .flat_map(move |line| match line {
                Some(line) => Vec::from_iter(reader.read_line(line)),
                None => Vec::from_iter(reader.finish()),
            })
    }
}
