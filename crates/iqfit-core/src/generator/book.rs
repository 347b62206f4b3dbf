//! Our own book of 120 challenges, and how such a book is made.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use super::{Generator, Puzzle};
use crate::{
    analysis::Level,
    rules::Board,
    text::{ParseNameError, serde_as_text},
};

/// One challenge a line. The numbers are permanent, so this file stays as it is, however the
/// generator changes.
const BOOK: &str = include_str!("book.txt");

const PER_LEVEL: usize = 24;
const LENGTH: usize = PER_LEVEL * Level::ALL.len();

/// A challenge in our book: 1 to 120, 24 a level, in rising difficulty.
///
/// These are not the challenges, or the numbers, of the booklet that comes with the plastic game.
///
/// ```
/// use iqfit_core::{BookNumber, Level};
///
/// let number: BookNumber = "97".parse()?;
/// assert_eq!(number.level(), Level::Wizard);
/// assert_eq!(number.challenge().count_solutions(), 1);
/// # Ok::<(), iqfit_core::ParseNameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BookNumber(u8);

impl BookNumber {
    /// The whole book, in order.
    pub const ALL: [BookNumber; LENGTH] = {
        let mut all = [BookNumber(1); LENGTH];
        const_for!(index in 0..LENGTH => all[index] = BookNumber(index as u8 + 1));
        all
    };

    /// `None` unless the number is from 1 to 120.
    pub fn new(number: usize) -> Option<BookNumber> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// The number.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The challenge after this one, unless this is the last.
    pub fn next(self) -> Option<BookNumber> {
        BookNumber::new(self.get() + 1)
    }

    /// The level that the challenge rates at.
    pub const fn level(self) -> Level {
        Level::ALL[(self.get() - 1) / PER_LEVEL]
    }

    /// The given pieces. They have exactly one solution.
    pub fn challenge(self) -> Board {
        let line = BOOK.lines().nth(self.get() - 1);
        line.and_then(|line| line.parse().ok())
            .expect("a test reads every line of the book")
    }
}

impl fmt::Display for BookNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for BookNumber {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.parse().ok().and_then(BookNumber::new);
        number.ok_or(ParseNameError {
            expected: "a number from 1 to 120",
        })
    }
}

serde_as_text!(BookNumber);

impl Generator {
    /// A new book like ours: 24 challenges a level, by rising score, no two with the same solution
    /// even after a half turn.
    pub fn generate_book(&mut self) -> Vec<Puzzle> {
        let mut book: Vec<Puzzle> = Vec::with_capacity(LENGTH);
        while let Some(&level) = Level::ALL.get(book.len() / PER_LEVEL) {
            let puzzle = self.generate(level);
            if !book.iter().any(|other| other.shares_solution_with(&puzzle)) {
                book.push(puzzle);
            }
        }
        book.sort_by_key(|puzzle| puzzle.rating);
        book
    }
}
