//! The picture form of a position: five rows of ten letters, with `.` for an empty cell.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::row::{self, BLANK, HEIGHT, Row, WIDTH, WORD};
use crate::rules::{Board, Cell, CellSet, Colour, spot::Spot};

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
    /// Several pictures with nothing between them have this many rows, so one has the wrong height.
    #[error(
        "these {0} rows do not make whole pictures; put a blank line after each to see which is wrong"
    )]
    Uneven(usize),
    /// The picture stands upright, and has this many rows instead of ten.
    #[error("an upright picture has 10 rows of 5, but this one has {0}")]
    UprightHeight(usize),
    /// A row of an upright picture does not have five cells.
    #[error(
        "row {row} of this upright picture has {cells} cells instead of 5 (the top row is row 0)"
    )]
    UprightWidth {
        /// The row, as it is drawn.
        row: u8,
        /// How many cells it has.
        cells: usize,
    },
    /// A cell holds more than one character.
    #[error("{} holds more than one letter; use b g i l n o p r s y, or . for empty", .0.in_words())]
    Word(Cell),
    /// A cell holds neither a piece's letter nor the picture's one mark for empty.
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

/// Whether the text is meant as a picture. A placement has its digits right after its letter, but so
/// may a picture in which one digit stands for empty.
pub(super) fn looks_like_picture(text: &str) -> bool {
    let mut start = text.trim_start().chars().take(3);
    let starts_like_placement =
        start.next().is_some_and(char::is_alphabetic) && start.any(|found| found.is_ascii_digit());
    let is_long = text.len() >= WIDTH * HEIGHT;
    if starts_like_placement {
        let mut digits = text.chars().filter(char::is_ascii_digit);
        let first = digits.next();
        is_long && digits.all(|digit| Some(digit) == first)
    } else {
        is_long || text.contains(['\n', '/', '|', '.'])
    }
}

/// Rows end at a line end, `/` or `|`, or all run together.
pub(super) fn read(text: &str) -> Result<Board, ParsePictureError> {
    let rows = |ends: &[char]| -> Vec<Row> {
        let lines = text.split(ends).filter(|line| !row::is_ruler(line));
        lines
            .map(Row::read)
            .filter(|row| !row.0.is_empty())
            .collect()
    };
    let mut found = rows(&['\n', '\r']);
    if found.len() < HEIGHT {
        found = rows(&['\n', '\r', '/', '|']);
    }
    match &found[..] {
        [Row(all)] if all.len() == WIDTH * HEIGHT => read_rows(&Vec::from_iter(
            all.chunks(WIDTH).map(|row| Row(row.into())),
        )),
        _ => read_rows(&found),
    }
}

/// Whether most of these rows have about five cells, and there are too many for a picture that lies.
pub(super) fn is_upright(rows: &[Row]) -> bool {
    rows.len() > HEIGHT && 2 * rows.iter().filter(|row| row.is_narrow()).count() > rows.len()
}

/// Whether five rows start with their numbers, from 0 or from 1.
pub(super) fn is_numbered(rows: &[Row]) -> bool {
    let starts = || rows.iter().filter_map(|row| row.0.first().copied());
    starts().eq("01234".chars()) || starts().eq("12345".chars())
}

pub(super) fn read_rows(rows: &[Row]) -> Result<Board, ParsePictureError> {
    let cells = match is_upright(rows) {
        true => upright_cells(rows)?,
        false => lying_cells(rows)?,
    };
    let mark = row::empty_mark(&cells);
    let mut painted = [CellSet::EMPTY; Colour::ALL.len()];
    for (index, found) in cells.into_iter().enumerate() {
        let cell = Cell::ALL[index % WIDTH * HEIGHT + index / WIDTH];
        match Colour::from_letter(found) {
            Some(colour) => painted[colour as usize] = painted[colour as usize] | cell.into(),
            None if found == BLANK || Some(found) == mark => {}
            None if found == WORD => return Err(ParsePictureError::Word(cell)),
            None => return Err(ParsePictureError::Letter { cell, found }),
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

/// The fifty characters, row by row.
fn lying_cells(rows: &[Row]) -> Result<Vec<char>, ParsePictureError> {
    if rows.len() != HEIGHT {
        return Err(ParsePictureError::Height(rows.len()));
    }
    let numbers = usize::from(is_numbered(rows));
    let mut rows: Vec<&[char]> = rows.iter().map(|row| &row.0[numbers..]).collect();
    // A spreadsheet may save empty columns on either side. If it is both, nobody can tell which.
    let is_padded = |edge: fn(&[char]) -> Option<&char>| {
        (rows.iter()).all(|row| row.len() > WIDTH && edge(row) == Some(&BLANK))
    };
    let (left, right) = (is_padded(<[char]>::first), is_padded(<[char]>::last));
    for row in rows.iter_mut().filter(|_| left != right) {
        let (padding, cells) = match left {
            true => row.split_at(row.len() - WIDTH),
            false => (&row[WIDTH..], &row[..WIDTH]),
        };
        if padding.iter().all(|&found| found == BLANK) {
            *row = cells;
        }
    }
    match (0..).zip(&rows).find(|(_, cells)| cells.len() != WIDTH) {
        Some((row, cells)) => Err(ParsePictureError::Width {
            row,
            cells: cells.len(),
        }),
        None => Ok(rows.concat()),
    }
}

/// The same for ten rows of five, turned a quarter anticlockwise.
fn upright_cells(rows: &[Row]) -> Result<Vec<char>, ParsePictureError> {
    if rows.len() != WIDTH {
        return Err(ParsePictureError::UprightHeight(rows.len()));
    }
    if let Some((row, Row(cells))) = (0..).zip(rows).find(|(_, row)| row.0.len() != HEIGHT) {
        return Err(ParsePictureError::UprightWidth {
            row,
            cells: cells.len(),
        });
    }
    let column = |column: usize| rows.iter().map(move |row| row.0[column]);
    Ok((0..HEIGHT).rev().flat_map(column).collect())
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
