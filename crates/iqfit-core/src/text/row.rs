//! One row of a picture, as people type it or a spreadsheet saves it.

use alloc::vec::Vec;

use crate::rules::{Cell, Colour};

pub(super) const WIDTH: usize = Cell::COLUMNS as usize;
pub(super) const HEIGHT: usize = Cell::ROWS as usize;

/// Stands for an empty field.
pub(super) const BLANK: char = ' ';
/// Stands for a field that holds more than one character.
pub(super) const WORD: char = '\n';

/// What stands between the fields of a table.
pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// What may stand around a cell or a string, and means nothing.
pub(super) fn is_wrapping(found: char) -> bool {
    found.is_whitespace() || "\"'`“”‘’[](){}".contains(found)
}

pub(super) fn is_piece(found: char) -> bool {
    Colour::from_letter(found).is_some()
}

/// Whether a line only numbers the columns.
pub(super) fn is_ruler(line: &str) -> bool {
    let marks = || line.chars().filter(|found| found.is_alphanumeric());
    marks().eq("0123456789".chars()) || marks().eq("12345678910".chars())
}

/// A character for each cell.
#[derive(Clone, Debug)]
pub(super) struct Row(pub Vec<char>);

impl Row {
    pub fn read(text: &str) -> Row {
        // Our own drawing marks an empty cell so.
        let text = text.replace("[?]", " . ");
        let typed = Row(text
            .chars()
            .filter(|found| !found.is_whitespace())
            .collect());
        // A bar is a mark like any other, but not in a table that is spaced out.
        let is_table = text.contains([',', ';', '\t']) || text.contains("| ");
        if typed.is_exact() && !is_table {
            return typed;
        }
        let inside = text.rfind(']').map_or(&*text, |end| &text[..end]);
        let in_table = |delimiter: char| {
            let framed = || inside.trim().strip_prefix('|')?.strip_suffix('|');
            let fields = framed().unwrap_or(inside).split(delimiter);
            Row::of_fields(fields).filter(|row| row.0.len() >= HEIGHT)
        };
        let spaced = || Row::of_fields(text.split_whitespace()).filter(|row| row.0.len() == WIDTH);
        let loose = || {
            let is_cell = |&found: &char| !is_wrapping(found) && !",;|/".contains(found);
            Row(text.chars().filter(is_cell).collect())
        };
        let table = DELIMITERS.into_iter().find_map(in_table);
        table.or_else(spaced).unwrap_or_else(loose)
    }

    /// A row with a cell for each field, unless a field is plainly no cell.
    fn of_fields<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Row> {
        let cell = |field: &str| {
            let field = field.trim_matches(is_wrapping);
            let mut letters = field.chars();
            match [letters.next(), letters.next(), letters.next()] {
                [only, None, _] => Some(only.unwrap_or(BLANK)),
                [_, _, None] => Some(WORD),
                _ => field.parse::<Colour>().is_ok().then_some(WORD),
            }
        };
        fields.map(cell).collect::<Option<_>>().map(Row)
    }

    pub fn has_pieces(&self) -> bool {
        self.0.iter().any(|&found| is_piece(found) || found == WORD)
    }

    /// Whether it is a row of empty fields.
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|&found| found == BLANK)
    }

    /// Whether it is nearer to five cells than to ten.
    pub fn is_narrow(&self) -> bool {
        self.0.len() <= HEIGHT + 1
    }

    /// How many cells are neither a piece nor empty.
    pub fn strays(&self) -> usize {
        let mark = empty_mark(&self.0);
        let is_stray = |&&found: &&char| is_mark(found) && Some(found) != mark;
        self.0.iter().filter(is_stray).count()
    }

    /// Whether nothing is wrong with it, as a row of ten cells or of five.
    pub fn is_exact(&self) -> bool {
        [WIDTH, HEIGHT].contains(&self.0.len()) && self.strays() == 0
    }
}

fn is_mark(found: char) -> bool {
    !is_piece(found) && found != BLANK && found != WORD
}

/// What stands for an empty cell: a dot if there is one, and else the commonest mark.
pub(super) fn empty_mark(cells: &[char]) -> Option<char> {
    if cells.contains(&'.') {
        return Some('.');
    }
    let marks = cells.iter().copied().filter(|&found| is_mark(found));
    let count = |mark| cells.iter().filter(|&&found| found == mark).count();
    marks.max_by_key(|&mark| count(mark))
}
