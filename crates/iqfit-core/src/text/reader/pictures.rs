//! Gathering rows into pictures, so that one with a row too many or too few is one bad entry.

use alloc::{string::String, vec, vec::Vec};
use core::mem;

use crate::{
    rules::Board,
    text::{
        ParsePictureError,
        picture::{self, is_upright},
        row::{HEIGHT, Row, WIDTH, empty_mark},
    },
};

/// Pictures with nothing between them are held until there are this many rows. It is a multiple of
/// 5, 6 and 10, so that none is cut.
const MOST_ROWS: usize = 6_000;

pub(super) struct Picture {
    pub line: usize,
    pub title: Option<String>,
    pub board: Result<Board, ParsePictureError>,
    /// Whether its rows are numbered, as in our own drawing.
    pub is_numbered: bool,
}

/// Rows, each with its line, under the heading that came before them.
#[derive(Clone, Debug, Default)]
struct Block {
    title: Option<String>,
    lines: Vec<usize>,
    rows: Vec<Row>,
}

/// Rows on consecutive lines stay together, so that a picture with a row missing cannot borrow one
/// from the next. Rows with blank lines between them still join, where they add up to a picture.
#[derive(Clone, Debug, Default)]
pub(super) struct Pictures {
    /// Earlier runs of rows, too few for a picture.
    waiting: Block,
    /// The rows on the latest consecutive lines.
    run: Block,
}

impl Pictures {
    /// Whether the last line was a row of a picture that needs more, and this line may go on with it.
    pub fn wants_row(&self, line: &str) -> bool {
        let is_drawn = |row: &Row| {
            let mark = empty_mark(&row.0);
            row.has_pieces() || mark.is_some_and(|mark| mark == '.' || line.contains(mark))
        };
        let begun = self.run.rows.len() % self.run.height();
        self.run.rows.iter().rev().take(begun).any(is_drawn)
    }

    pub fn add(&mut self, line: usize, row: Row, title: &mut Option<String>) -> Vec<Picture> {
        // A short word above a picture can pass for a row of an upright one.
        let follows_word =
            matches!(&self.run.rows[..], [only] if only.0.len() == HEIGHT && row.0.len() >= WIDTH);
        if follows_word && !self.run.rows[0].0.contains(&'.') {
            self.run = Block::default();
        }
        let (count, height) = (self.run.rows.len(), self.run.height());
        let is_of_another_kind =
            count.is_multiple_of(height) && row.is_narrow() != (height == WIDTH);
        let mut done = if is_of_another_kind {
            self.pause()
        } else {
            Vec::new()
        };
        if self.run.rows.is_empty() {
            self.run.title.clone_from(title);
        }
        if row.has_pieces() {
            *title = None;
        }
        self.run.lines.push(line);
        self.run.rows.push(row);
        if self.run.rows.len() == MOST_ROWS {
            done.extend(self.end());
        }
        done
    }

    /// At a blank line.
    pub fn pause(&mut self) -> Vec<Picture> {
        let (mut done, run) = (Vec::new(), mem::take(&mut self.run));
        if run.rows.is_empty() {
            return done;
        }
        if self.waiting.rows.len() + run.rows.len() > run.height().min(self.waiting.height()) {
            done = mem::take(&mut self.waiting).pictures();
        }
        if self.waiting.rows.is_empty() {
            self.waiting.title = run.title;
        }
        self.waiting.lines.extend(run.lines);
        self.waiting.rows.extend(run.rows);
        if self.waiting.rows.len() >= self.waiting.height() {
            done.extend(mem::take(&mut self.waiting).pictures());
        }
        done
    }

    /// At any other line, and at the end of the file.
    pub fn end(&mut self) -> Vec<Picture> {
        let mut done = self.pause();
        done.extend(mem::take(&mut self.waiting).pictures());
        done
    }
}

impl Block {
    /// How many rows each of its pictures should have.
    fn height(&self) -> usize {
        let mut first = self.rows.iter().take(HEIGHT);
        if first.all(Row::is_narrow) || is_upright(&self.rows[..self.rows.len().min(WIDTH)]) {
            WIDTH
        } else {
            HEIGHT
        }
    }

    fn pictures(mut self) -> Vec<Picture> {
        if self.is_decoration() {
            return Vec::new();
        }
        let (height, mut title) = (self.height(), self.title.take());
        self.drop_separators(height);
        let count = self.rows.len();
        if count.is_multiple_of(height) || count < height + height / 2 + 1 {
            let size = if count.is_multiple_of(height) {
                height
            } else {
                count
            };
            let picture = |(rows, lines): (&[Row], &[usize])| Picture {
                line: lines[0],
                title: title.take(),
                board: picture::read_rows(rows),
                is_numbered: picture::is_numbered(rows),
            };
            return self
                .rows
                .chunks(size)
                .zip(self.lines.chunks(size))
                .map(picture)
                .collect();
        }
        // Nobody can tell which of them has the wrong height, but each keeps its number.
        let fault = |&line| Picture {
            line,
            title: title.take(),
            board: Err(ParsePictureError::Uneven(count)),
            is_numbered: false,
        };
        let starts = self.lines.iter().step_by(height);
        starts
            .take((count + height / 2) / height)
            .map(fault)
            .collect()
    }

    /// Whether it is only rules such as `-----`, a spreadsheet's empty rows, or a short word.
    fn is_decoration(&self) -> bool {
        let is_rule = |row: &Row| !row.has_pieces() && !row.0.iter().any(char::is_ascii_digit);
        let is_word = |row: &Row| row.is_narrow() && row.0.iter().all(|it| it.is_alphabetic());
        self.rows.iter().all(Row::is_blank)
            || self.rows.len() < 3 && self.rows.iter().all(|row| is_rule(row) || is_word(row))
    }

    /// Drops the rows that stand between pictures: a spreadsheet's empty ones, or rules of a mark
    /// that the pictures do not use.
    fn drop_separators(&mut self, height: usize) {
        let (rows, period) = (&self.rows, height + 1);
        let is_after_picture = |index: usize| index % period == height;
        let has_blank_after_each = rows.len() >= period
            && (rows.len() > period || rows[0].has_pieces())
            && [0, height].contains(&(rows.len() % period))
            && rows.iter().skip(height).step_by(period).all(Row::is_blank);
        let drawn = rows.iter().filter(|row| row.has_pieces());
        let mut marks: Vec<Option<char>> = drawn.map(|row| empty_mark(&row.0)).collect();
        marks.sort_unstable();
        marks.dedup();
        let is_rule = |row: &Row| {
            let mark = empty_mark(&row.0);
            !row.has_pieces() && mark != Some('.') && !marks.contains(&mark)
        };
        let dropped: Vec<bool> = match has_blank_after_each {
            true => (0..rows.len()).map(is_after_picture).collect(),
            false if rows.len().is_multiple_of(height) => vec![false; rows.len()],
            false => rows.iter().map(is_rule).collect(),
        };
        let kept = dropped.iter().filter(|&&is_dropped| !is_dropped).count();
        if kept > 0 && kept.is_multiple_of(height) {
            let all = self.lines.drain(..).zip(self.rows.drain(..)).zip(dropped);
            let kept: Vec<_> = all
                .filter_map(|(row, is_dropped)| (!is_dropped).then_some(row))
                .collect();
            (self.lines, self.rows) = kept.into_iter().unzip();
        }
    }
}
