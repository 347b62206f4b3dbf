//! Which lines make up one map.
//!
//! Rules, banners and titles are drawn with the characters of walls, and a map may be damaged or
//! pasted with blank lines in it, so no line decides alone. Rows are a map once they show a player,
//! a block or a hole. Whatever stood above it is left out, unless the map is open without it.

use alloc::{vec, vec::Vec};

use super::{
    layout::Layout,
    map_line::{Likeness, MapLine},
    row::{MAX_SIZE, Row},
};
use crate::{
    rules::Level,
    text::{LevelFault, Notation, ParseLevelError},
};

/// How many rows above a map are kept in case they turn out to belong to it.
const MAX_DOUBTFUL: usize = 32;

/// The most weighty thing that has come since a draft's last row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Interruption {
    None,
    Blank,
    /// Text, on this line.
    Text(usize),
}

/// Rows that are a map, or may become one. It never holds much more than the largest level does.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) notation: Notation,
    rows: Vec<Row>,
    /// The rows at which the map may start, from the top down.
    starts: Vec<usize>,
    is_map: bool,
    has_player: bool,
    is_double_spaced: bool,
    pub(super) interruption: Interruption,
}

impl Draft {
    pub(super) fn new(notation: Notation) -> Self {
        Self {
            notation,
            rows: Vec::with_capacity(16),
            starts: vec![0],
            is_map: false,
            has_player: false,
            is_double_spaced: false,
            interruption: Interruption::None,
        }
    }

    pub(super) fn is_map(&self) -> bool {
        self.is_map
    }

    /// The rows since the last place where the map may start.
    pub(super) fn latest(&self) -> &[Row] {
        &self.rows[self.starts[self.starts.len() - 1]..]
    }

    /// Notes that the rows so far need not belong to a map that follows.
    pub(super) fn may_start_here(&mut self) {
        if self.rows.len() > MAX_DOUBTFUL {
            *self = Self::new(self.notation);
        } else if !self.latest().is_empty() {
            self.starts.push(self.rows.len());
        }
    }

    /// Whether a line that comes after the rows of a map carries it on.
    pub(super) fn continues_with(&self, line: &MapLine) -> bool {
        let is_another_map = self.has_player && line.has_player;
        match self.interruption {
            Interruption::None if is_another_map && line.rows.len() > 1 => false,
            Interruption::None if line.likeness == Likeness::Clean => true,
            Interruption::None => line.things > 0 && line.is_walled() || self.is_open_below(),
            _ if is_another_map || line.likeness == Likeness::Words => false,
            _ if line.likeness == Likeness::Damaged && line.things == 0 => false,
            Interruption::Blank if self.is_double_spaced || !line.rows[0].is_solid() => {
                self.is_open_below()
            }
            _ => line.things > 0 && self.is_open_below(),
        }
    }

    fn is_open_below(&self) -> bool {
        self.rows.last().is_some_and(|row| !row.is_solid()) && self.closed_part().is_none()
    }

    pub(super) fn add(&mut self, mut line: MapLine) {
        match core::mem::replace(&mut self.interruption, Interruption::None) {
            Interruption::None => {}
            Interruption::Blank => self.is_double_spaced |= !line.rows[0].is_solid(),
            Interruption::Text(number) => {
                line.rows[0].fault = Some(LevelFault::OpenBorder.at(number, 1));
            }
        }
        let is_too_large = |row: &Row| row.fault.is_some_and(|it| it.fault == LevelFault::TooLarge);
        let rows = self.latest().len() + line.rows.len();
        // A line on its own, such as `XBOX` or `#3.`, needs more to show than one in a picture.
        let enough = if rows > 1 { 1 } else { 2 };
        self.is_map |= line.things >= enough || rows > MAX_SIZE || is_too_large(&line.rows[0]);
        self.has_player |= line.has_player;
        // Past the limit, only the last row is of interest.
        self.rows.truncate(MAX_DOUBTFUL + MAX_SIZE + 1);
        self.rows.append(&mut line.rows);
    }

    /// The fewest rows that wall everything in, and their layout.
    fn closed_part(&self) -> Option<(&[Row], Layout<'_>)> {
        let parts = self.starts.iter().rev().map(|&start| &self.rows[start..]);
        let parts = parts
            .flat_map(|rows| [self.without_rules(rows), Some(rows)])
            .flatten();
        let mut layouts =
            parts.filter_map(|rows| Some((rows, Layout::new(rows, self.notation).ok()?)));
        layouts.find(|(_, layout)| layout.is_closed())
    }

    /// The rows without a solid first or last one that is longer than the rest, if there is one.
    /// Nobody draws rules with Blox's `X`.
    fn without_rules<'a>(&self, rows: &'a [Row]) -> Option<&'a [Row]> {
        let inner = rows
            .get(1..rows.len() - 1)
            .filter(|_| self.notation != Notation::Blox)?;
        let width = inner.iter().map(Row::end).max()?;
        let is_rule = |row: &Row| usize::from(row.is_solid() && row.end() > width);
        let kept = is_rule(&rows[0])..rows.len() - is_rule(&rows[rows.len() - 1]);
        (kept.len() < rows.len()).then(|| &rows[kept])
    }

    /// The line of the map's first row, and the level.
    pub(super) fn finish(&self) -> (usize, Result<Level, ParseLevelError>) {
        let read = |rows: &[Row]| {
            let level = match rows.iter().find_map(|row| row.fault) {
                Some(fault) => Err(fault),
                None => Layout::new(rows, self.notation).and_then(|layout| layout.to_level()),
            };
            (rows[0].line, level)
        };
        let latest = self.latest();
        match read(self.without_rules(latest).unwrap_or(latest)) {
            (line, Ok(level)) => (line, Ok(level)),
            _ => read(self.closed_part().map_or(latest, |(rows, _)| rows)),
        }
    }
}
