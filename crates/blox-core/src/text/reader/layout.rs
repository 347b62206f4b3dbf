//! The rows of one map laid out on a grid, and checked with faults placed in the text.

use alloc::{vec, vec::Vec};

use super::{
    nethack,
    row::{MAX_SIZE, Row},
};
use crate::{
    rules::{Cell, Level, Setup, SetupFault},
    text::{LevelFault, Notation, ParseLevelError, notation::Glyph},
};

/// The glyphs of a map in a rectangle, with a margin of one all round.
pub(super) struct Layout<'a> {
    rows: &'a [Row],
    /// The text column of the first glyph.
    left: usize,
    pub(super) size: (u8, u8),
    glyphs: Vec<Glyph>,
    /// What fills the margin, and the ends of short rows.
    space: Glyph,
}

impl<'a> Layout<'a> {
    /// There must be a row.
    pub(super) fn new(rows: &'a [Row], notation: Notation) -> Result<Self, ParseLevelError> {
        let drawn = || rows.iter().filter(|row| !row.glyphs.is_empty());
        let left = drawn().map(|row| row.indent).min().unwrap_or(0);
        let right = drawn().map(Row::end).max().unwrap_or(0);
        if let Some(row) = drawn().find(|row| row.tabs.bytes().ne(rows[0].tabs.bytes())) {
            return Err(row.error(LevelFault::UnevenTabs, 0));
        }
        if let Some(row) = drawn().find(|row| row.end() > left + MAX_SIZE) {
            return Err(row.error(LevelFault::TooLarge, left + MAX_SIZE));
        }
        if let Some(row) = rows.get(MAX_SIZE) {
            return Err(row.error(LevelFault::TooLarge, row.indent));
        }
        let (width, height) = (right - left + 2, rows.len() + 2);
        let space = notation.glyph(' ');
        let mut glyphs = vec![space; width * height];
        for (row, number) in rows
            .iter()
            .zip(1..)
            .filter(|(row, _)| !row.glyphs.is_empty())
        {
            let start = number * width + row.indent - left + 1;
            glyphs[start..][..row.glyphs.len()].copy_from_slice(&row.glyphs);
        }
        let size = (width as u8, height as u8);
        let mut layout = Self {
            rows,
            left,
            size,
            glyphs,
            space,
        };
        if notation == Notation::NetHack {
            nethack::interpret(&mut layout);
        }
        Ok(layout)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (width, height) = self.size;
        (cell.column() < width && cell.row() < height)
            .then(|| usize::from(cell.row()) * usize::from(width) + usize::from(cell.column()))
    }

    pub(super) fn get(&self, cell: Cell) -> Glyph {
        self.index(cell)
            .map_or(self.space, |index| self.glyphs[index])
    }

    pub(super) fn set(&mut self, cell: Cell, glyph: Glyph) {
        if let Some(index) = self.index(cell) {
            self.glyphs[index] = glyph;
        }
    }

    /// The cells with some kind of glyph, in reading order.
    pub(super) fn find(&self, is_wanted: impl Fn(Glyph) -> bool) -> impl Iterator<Item = Cell> {
        let width = usize::from(self.size.0);
        let places = (0..self.glyphs.len()).filter(move |&index| is_wanted(self.glyphs[index]));
        places.map(move |index| Cell::new((index % width) as u8, (index / width) as u8))
    }

    fn error(&self, fault: LevelFault, cell: Cell) -> ParseLevelError {
        let row = usize::from(cell.row()).clamp(1, self.rows.len()) - 1;
        let column = (self.left + usize::from(cell.column())).saturating_sub(1);
        self.rows[row].error(fault, column)
    }

    /// The smallest rectangle around all but floor, and the cell of its top left corner.
    fn setup(&self) -> (Setup, Cell) {
        let is_drawn = |glyph: Glyph| glyph.is_player() || glyph.tile() != self.space.tile();
        let (corner, size) = Cell::bounds(self.find(is_drawn));
        let mut setup = Setup::from_tiles(size, |cell| self.get(cell.plus(corner)).tile());
        let player = self.find(Glyph::is_player).next();
        setup.set_player(player.map(|cell| cell.minus(corner)));
        (setup, corner)
    }

    /// Whether walls surround the player, the blocks and the holes, whatever else is wrong.
    pub(super) fn is_closed(&self) -> bool {
        let faults = self.setup().0.to_level().err().map(|error| error.faults);
        faults.iter().flatten().all(|fault| fault.cell().is_none())
    }

    pub(super) fn to_level(&self) -> Result<Level, ParseLevelError> {
        if let Some(cell) = self.find(|glyph| glyph == Glyph::PlayerOnGoal).next() {
            return Err(self.error(LevelFault::PlayerOnGoal, cell));
        }
        if let Some(cell) = self.find(Glyph::is_player).nth(1) {
            return Err(self.error(LevelFault::TwoPlayers, cell));
        }
        let (setup, corner) = self.setup();
        setup.to_level().map_err(|error| {
            // A gap comes first: what a map that was cut short lacks is not the cause.
            let gap = error.faults.iter().find_map(|fault| fault.cell());
            let fault = match (gap, error.faults[0]) {
                (Some(gap), _) => return self.gap_error(gap.plus(corner)),
                (None, SetupFault::NoPlayer) => LevelFault::NoPlayer,
                (None, SetupFault::NoBlock) => LevelFault::NoBlock,
                (None, SetupFault::NoHole) => LevelFault::NoHole,
                (None, _) => LevelFault::TooLarge,
            };
            self.rows[0].error(fault, self.rows[0].indent)
        })
    }

    /// Sokoban may use blocks on goals as its border; say so if they are at or beside the gap.
    fn gap_error(&self, gap: Cell) -> ParseLevelError {
        let mut around = [gap].into_iter().chain(gap.neighbours());
        match around.find(|&cell| self.get(cell) == Glyph::FilledHole) {
            Some(cell) => self.error(LevelFault::BlockOnGoal, cell),
            None => self.error(LevelFault::OpenBorder, gap),
        }
    }
}
