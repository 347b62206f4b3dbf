//! The picture form of a position: five rows of ten letters, with `.` for an empty cell.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::notation::is_separator;
use crate::rules::{Board, Cell, CellSet, Colour, spot::Spot};

const WIDTH: usize = Cell::COLUMNS as usize;
const HEIGHT: usize = Cell::ROWS as usize;

/// Where and why a picture is no position. Rows and columns count from 0, as on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePictureError {
    /// The picture has this many rows instead of five.
    #[error("a picture has 5 rows, but this one has {0}")]
    Height(usize),
    /// A row does not have ten cells.
    #[error("row {row} has {cells} cells instead of 10 (the top row is row 0)")]
    Width {
        /// The row.
        row: u8,
        /// How many cells it has.
        cells: usize,
    },
    /// A cell holds neither a piece's letter nor a dot.
    #[error("{found:?} at {} is not a piece; use b g i l n o p r s y, or . for empty", cell.in_words())]
    Letter {
        /// The cell.
        cell: Cell,
        /// What it holds.
        found: char,
    },
    /// The cells that carry a colour's letter do not form that piece.
    #[error("{}", ShapeMessage { colour: *colour, cells: *cells, suggestion: *suggestion })]
    Shape {
        /// The colour that is wrong.
        colour: Colour,
        /// The cells at fault: all that carry its letter, or those that belong to `suggestion`.
        cells: CellSet,
        /// A piece that does have the shape of those cells.
        suggestion: Option<Colour>,
    },
}

struct ShapeMessage {
    colour: Colour,
    cells: CellSet,
    suggestion: Option<Colour>,
}

impl fmt::Display for ShapeMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (colour, letter) = (self.colour, self.colour.letter());
        write!(f, "{colour} is wrong: ")?;
        match self.cells.len() {
            1 => write!(f, "the one '{letter}' at ")?,
            count => write!(f, "the {count} '{letter}' cells from ")?,
        }
        if let Some(first) = self.cells.first() {
            write!(f, "{}", first.in_words())?;
        }
        match self.suggestion {
            Some(other) => write!(
                f,
                " have the shape of {other}; did you mean '{}'?",
                other.letter()
            ),
            None => write!(f, " cannot be that piece, or any other"),
        }
    }
}

/// Whether the text is meant as a picture. A placement has its digits right after its letter.
pub(crate) fn looks_like_picture(text: &str) -> bool {
    let mut start = text.trim_start().chars().take(3);
    let starts_like_placement =
        start.next().is_some_and(char::is_alphabetic) && start.any(|found| found.is_ascii_digit());
    !starts_like_placement && (text.contains(['\n', '/', '|', '.']) || text.len() >= WIDTH * HEIGHT)
}

pub(crate) fn read(text: &str) -> Result<Board, ParsePictureError> {
    let mut painted = [CellSet::EMPTY; Colour::ALL.len()];
    for (index, found) in read_grid(text)?.into_iter().enumerate() {
        let cell = Cell::ALL[index % WIDTH * HEIGHT + index / WIDTH];
        if found != '.' {
            let colour =
                Colour::from_letter(found).ok_or(ParsePictureError::Letter { cell, found })?;
            painted[colour as usize] = painted[colour as usize] | cell.into();
        }
    }
    let mut board = Board::EMPTY;
    let mut wrong = None;
    for (colour, cells) in Colour::ALL.into_iter().zip(painted) {
        match Spot::covering(colour, cells) {
            Some(spot) => board = board.with(spot),
            None if cells.is_empty() => {}
            None => wrong = wrong.or(Some((colour, cells))),
        }
    }
    wrong.map_or(Ok(board), |(colour, cells)| {
        Err(diagnose(colour, cells, board))
    })
}

/// The fifty characters, row by row. Rows end at a line end, `/` or `|`, or all run together.
fn read_grid(text: &str) -> Result<Vec<char>, ParsePictureError> {
    fn cells(row: &str) -> impl Iterator<Item = char> {
        row.chars().filter(|&found| !is_separator(found))
    }
    let rows = || {
        text.split(['\n', '\r', '/', '|'])
            .filter(|row| cells(row).next().is_some())
    };
    let widths = || rows().map(|row| cells(row).count());
    if !widths().eq([WIDTH * HEIGHT]) {
        if rows().count() != HEIGHT {
            return Err(ParsePictureError::Height(rows().count()));
        }
        if let Some((row, cells)) = (0..).zip(widths()).find(|&(_, cells)| cells != WIDTH) {
            return Err(ParsePictureError::Width { row, cells });
        }
    }
    Ok(rows().flat_map(cells).collect())
}

/// Looks for the piece that was meant, given the `board` of those that were drawn right.
fn diagnose(colour: Colour, cells: CellSet, board: Board) -> ParsePictureError {
    // One letter for two pieces is an easy slip, with three blues and two greens in the box.
    let own_shapes = Spot::all_of(colour)
        .map(Spot::cells)
        .filter(|own| own.is_subset(cells));
    let suspects = [cells].into_iter().chain(own_shapes.map(|own| cells - own));
    let guesses = suspects.flat_map(|suspect| {
        let others = Colour::ALL
            .into_iter()
            .filter(move |&other| other != colour);
        others.filter_map(move |other| Spot::covering(other, suspect))
    });
    let guess = guesses.min_by_key(|spot| board.contains(spot.colour));
    ParsePictureError::Shape {
        colour,
        cells: guess.map_or(cells, Spot::cells),
        suggestion: guess.map(|spot| spot.colour),
    }
}

impl Board {
    /// The position as five lines of ten letters, with `.` for an empty cell.
    pub fn picture(self) -> impl fmt::Display {
        Picture(self)
    }
}

/// Displays a board as five lines, with no line end after the last.
struct Picture(Board);

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = [['.'; WIDTH]; HEIGHT];
        for spot in self.0.spots() {
            for cell in spot.cells().iter() {
                rows[usize::from(cell.row())][usize::from(cell.column())] = spot.colour.letter();
            }
        }
        for (index, row) in rows.into_iter().enumerate() {
            if index > 0 {
                f.write_char('\n')?;
            }
            row.into_iter()
                .try_for_each(|letter| f.write_char(letter))?;
        }
        Ok(())
    }
}
