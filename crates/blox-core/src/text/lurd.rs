//! Reading moves in LURD notation.

use alloc::{string::String, vec::Vec};
use core::str::FromStr;

use super::run_length::{self, ExpandError};
use crate::rules::{Direction, Move, Moves, ParseNameError};

/// Why a text is not a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.explain())]
#[non_exhaustive]
pub struct ParseMovesError {
    /// The place in the text, from 1, not counting white space.
    pub number: usize,
    /// The character there.
    pub found: char,
    is_too_long: bool,
}

impl ParseMovesError {
    fn explain(&self) -> String {
        let Self { number, found, .. } = self;
        if self.is_too_long {
            alloc::format!("there are too many moves: the limit is {}", Moves::MAX_READ)
        } else if run_length::is_syntax(*found) {
            alloc::format!(
                "character {number} is {found:?}, which is no part of a whole run or group"
            )
        } else {
            alloc::format!("move {number} is {found:?}, not one of l, u, r and d")
        }
    }
}

impl Moves {
    /// The most moves that run-lengths may stand for, and that a level's solutions in a file may
    /// have in all.
    pub const MAX_READ: usize = 1_000_000;
}

/// The solutions that follow a map in a file. They stay as text until they are wanted, since a few
/// run-lengths can stand for many moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedSolutions {
    /// One a line, cut off just past the limit.
    text: String,
}

impl SavedSolutions {
    /// The moves of each, unchecked; see [`State::verify`](crate::State::verify).
    ///
    /// # Errors
    ///
    /// If run-lengths are malformed, or there are more than [`Moves::MAX_READ`] moves in all.
    pub fn read(&self) -> Result<Vec<Moves>, ParseMovesError> {
        let was_cut = self.text.len() > Moves::MAX_READ;
        let mut room = if was_cut { 0 } else { Moves::MAX_READ };
        let solution = |text| read(text, room).inspect(|moves| room -= moves.len());
        self.text.lines().map(solution).collect()
    }

    pub(super) fn add_line(&mut self, line: &str, carries_on: bool) {
        let line_break = (!carries_on && !self.text.is_empty()).then_some('\n');
        let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
        let room = Moves::MAX_READ + 1 - self.text.len();
        self.text
            .extend(line_break.into_iter().chain(symbols).take(room));
    }
}

pub(super) fn is_symbol(symbol: char) -> bool {
    Direction::from_letter(symbol).is_some() || run_length::is_syntax(symbol)
}

/// At most `limit` moves.
fn read(text: &str, limit: usize) -> Result<Moves, ParseMovesError> {
    let text: String = text.split_whitespace().collect();
    // All before a faulty place is ASCII, so bytes count as characters.
    let error = |place: usize, is_too_long| ParseMovesError {
        number: place + 1,
        found: text[place..].chars().next().unwrap_or_default(),
        is_too_long,
    };
    if let Some(place) = text.find(|symbol| !is_symbol(symbol)) {
        return Err(error(place, false));
    }
    let letters = run_length::expand(&text, limit).map_err(|cause| match cause {
        ExpandError::Malformed(place) => error(place, false),
        ExpandError::TooLong(place) => error(place, true),
    })?;
    let step = |letter: char| {
        let push = letter.is_ascii_uppercase();
        Direction::from_letter(letter).map(|direction| Move { direction, push })
    };
    Ok(letters.chars().filter_map(step).collect())
}

impl FromStr for Moves {
    type Err = ParseMovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text, Self::MAX_READ.max(text.len()))
    }
}

impl FromStr for Move {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (direction, push) = (text.parse()?, text.contains(char::is_uppercase));
        Ok(Self { direction, push })
    }
}
