//! Placement strings: the strict notation, and the looser way in which people type it.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use super::{ParseBoardError, serde_as_text};
use crate::rules::{Board, Cell, Colour, Direction, Flip, Orientation, PlaceError, Placement};

/// A well-formed placement string: one to ten placements, in order, each piece at most once.
///
/// It is also *valid* if it converts to a [`Board`].
///
/// ```
/// use iqfit_core::{Board, PlacementString};
///
/// let well_formed: PlacementString = "s90N".parse()?;
/// assert!(Board::try_from(&well_formed).is_err());
/// assert!("s23Sb00N".parse::<PlacementString>().is_err());
/// # Ok::<(), iqfit_core::ParseNotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlacementString(Vec<Placement>);

impl PlacementString {
    /// The placements, in order.
    pub fn placements(&self) -> &[Placement] {
        &self.0
    }
}

/// Where and why text is not a well-formed placement or placement string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {}: {kind}", offset + 1)]
#[non_exhaustive]
pub struct ParseNotationError {
    /// How many characters come before the fault.
    pub offset: usize,
    /// What is wrong there.
    pub kind: NotationErrorKind,
}

/// The cause of a [`ParseNotationError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationErrorKind {
    /// There is no placement at all.
    #[error("there is no placement")]
    Empty,
    /// This stands where a piece's letter should.
    #[error("{0:?} is not a piece; the letters are b g i l n o p r s y")]
    Piece(char),
    /// This stands where a column should.
    #[error("{0:?} is not a column; they are 0 to 9")]
    Column(char),
    /// This stands where a row should.
    #[error("{0:?} is not a row; they are 0 to 4")]
    Row(char),
    /// This stands where a direction should.
    #[error("{0:?} is not a direction; they are N, E, S and W")]
    Direction(char),
    /// The text ends inside a placement.
    #[error("the placement stops short; it needs a piece, a column, a row and a direction")]
    Unfinished,
    /// More text follows a single placement.
    #[error("a placement has only four characters")]
    TooLong,
    /// This piece is placed for the second time.
    #[error("{0} is placed twice")]
    Repeated(Colour),
    /// A piece comes after one that it should precede.
    #[error("{piece} must come before {after}; the order is b g i l n o p r s y")]
    OutOfOrder {
        /// The piece that is late.
        piece: Colour,
        /// The piece that it follows.
        after: Colour,
    },
}

/// Takes placements off the front of a text, counting characters as it goes.
struct Reader<'a> {
    rest: core::str::Chars<'a>,
    offset: usize,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Reader {
            rest: text.chars(),
            offset: 0,
        }
    }

    fn is_done(&self) -> bool {
        self.rest.as_str().is_empty()
    }

    fn error(&self, kind: NotationErrorKind) -> ParseNotationError {
        ParseNotationError {
            offset: self.offset,
            kind,
        }
    }

    fn skip_separators(&mut self) {
        while self.rest.as_str().starts_with(is_separator) {
            self.rest.next();
            self.offset += 1;
        }
    }

    fn take<T>(
        &mut self,
        read: impl Fn(char) -> Option<T>,
        complaint: fn(char) -> NotationErrorKind,
    ) -> Result<T, ParseNotationError> {
        let found = self
            .rest
            .next()
            .ok_or_else(|| self.error(NotationErrorKind::Unfinished))?;
        let value = read(found).ok_or_else(|| self.error(complaint(found)))?;
        self.offset += 1;
        Ok(value)
    }

    /// `normalise` is applied to the direction's letter.
    fn placement(&mut self, normalise: fn(char) -> char) -> Result<Placement, ParseNotationError> {
        let digit = |found: char| found.to_digit(10).map(|digit| digit as u8);
        let piece = |found: char| {
            let flip = Flip::ALL[usize::from(found.is_ascii_uppercase())];
            Some((Colour::from_letter(found)?, flip))
        };
        let direction = |found| {
            Direction::ALL
                .into_iter()
                .find(|d| d.letter() == normalise(found))
        };
        let (colour, flip) = self.take(piece, NotationErrorKind::Piece)?;
        let column = self.take(digit, NotationErrorKind::Column)?;
        let corner = self.take(|row| Cell::new(column, digit(row)?), NotationErrorKind::Row)?;
        let direction = self.take(direction, NotationErrorKind::Direction)?;
        Ok(Orientation {
            colour,
            flip,
            direction,
        }
        .at(corner))
    }
}

fn is_separator(found: char) -> bool {
    found == ',' || found.is_whitespace()
}

impl FromStr for Placement {
    type Err = ParseNotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut reader = Reader::new(text);
        let placement = reader.placement(|letter| letter)?;
        if reader.is_done() {
            Ok(placement)
        } else {
            Err(reader.error(NotationErrorKind::TooLong))
        }
    }
}

serde_as_text!(Placement);

/// Reads placements in any order, with separators between them and directions in either case.
pub(super) fn read_loosely(text: &str) -> Result<Board, ParseBoardError> {
    let mut reader = Reader::new(text);
    let mut board = Board::EMPTY;
    reader.skip_separators();
    if reader.is_done() {
        return Err(ParseNotationError {
            offset: 0,
            kind: NotationErrorKind::Empty,
        }
        .into());
    }
    while !reader.is_done() {
        let offset = reader.offset;
        let placement = reader.placement(|letter| letter.to_ascii_uppercase())?;
        board
            .place(placement)
            .map_err(|cause| ParseBoardError::Illegal { offset, cause })?;
        reader.skip_separators();
    }
    Ok(board)
}

impl FromStr for PlacementString {
    type Err = ParseNotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut reader = Reader::new(text);
        let mut placements: Vec<Placement> = Vec::with_capacity(Colour::ALL.len());
        if reader.is_done() {
            return Err(reader.error(NotationErrorKind::Empty));
        }
        while !reader.is_done() {
            let offset = reader.offset;
            let placement = reader.placement(|letter| letter)?;
            let piece = placement.colour();
            if let Some(after) = placements
                .last()
                .map(|last| last.colour())
                .filter(|&c| c >= piece)
            {
                let kind = if placements.iter().any(|earlier| earlier.colour() == piece) {
                    NotationErrorKind::Repeated(piece)
                } else {
                    NotationErrorKind::OutOfOrder { piece, after }
                };
                return Err(ParseNotationError { offset, kind });
            }
            placements.push(placement);
        }
        Ok(PlacementString(placements))
    }
}

impl fmt::Display for PlacementString {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|placement| write!(f, "{placement}"))
    }
}

impl TryFrom<&PlacementString> for Board {
    type Error = PlaceError;

    fn try_from(string: &PlacementString) -> Result<Board, PlaceError> {
        Board::from_placements(string.0.iter().copied())
    }
}

serde_as_text!(PlacementString);
