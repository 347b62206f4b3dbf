//! The rows of one map as they are read, and the checks that make them a level.

use alloc::{collections::VecDeque, string::String, vec, vec::Vec};
use core::ops::Range;

use super::{LevelFault, ParseLevelError};
use crate::rules::{Cell, Direction, Level, Tile, grid::Grid};

const MAX_SIZE: usize = Level::MAX_SIZE as usize;

/// A line that, spaces aside, starts and ends with a wall.
pub(crate) struct Row<'a> {
    indent: &'a str,
    body: &'a str,
}

impl<'a> Row<'a> {
    pub(crate) fn recognise(line: &'a str) -> Option<Self> {
        let rest = line.trim_start_matches(is_margin);
        let body = rest.trim_end_matches(is_margin);
        let indent = &line[..line.len() - rest.len()];
        // Dashes are spaces in XSB alone: "-- X --" is a title.
        let walled = body.starts_with(is_wall) && body.ends_with(is_wall);
        (walled && (body.starts_with('#') || line.trim() == body)).then_some(Self { indent, body })
    }

    /// The column at which a line that is all map characters lacks one of its end walls.
    pub(crate) fn missing_wall(line: &str) -> Option<usize> {
        let body = line.trim();
        let drawn_with = |symbols: &str| body.chars().all(|symbol| symbols.contains(symbol));
        if !drawn_with("XP*O ") && !drawn_with("#@$.*+ ") {
            return None;
        }
        match (body.starts_with(is_wall), body.ends_with(is_wall)) {
            (true, false) => Some(line.trim_end().chars().count() + 1),
            (false, true) => Some(1),
            _ => None,
        }
    }
}

fn is_wall(symbol: char) -> bool {
    matches!(symbol, 'X' | '#')
}

fn is_margin(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '-' | '_')
}

/// A map being read. It never holds more than the largest level does.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    first_line: usize,
    is_xsb: bool,
    /// The first row's indentation up to its last tab. Tabs have no one width, so rows line up
    /// only if they all start with just these.
    tabs: String,
    /// The text columns, from 0, that each row covers from its first wall to its last.
    spans: Vec<Range<usize>>,
    /// The text columns that any row covers.
    extent: Range<usize>,
    /// The tiles of those spans, end to end.
    tiles: Vec<Tile>,
    /// The player's text column and row.
    player: Option<(usize, usize)>,
}

impl Draft {
    /// An empty map, in the notation of the row that will come first.
    pub(crate) fn new(first_line: usize, first: &Row<'_>) -> Self {
        let tabs = first.indent.trim_end_matches(|symbol| symbol != '\t');
        let start = first.indent.chars().count();
        Self {
            first_line,
            is_xsb: first.body.starts_with('#'),
            tabs: tabs.into(),
            spans: Vec::with_capacity(16),
            extent: start..start,
            tiles: Vec::with_capacity(256),
            player: None,
        }
    }

    pub(crate) fn add(&mut self, row: &Row<'_>) -> Result<(), ParseLevelError> {
        let line = self.first_line + self.spans.len();
        let spaces = row.indent.strip_prefix(self.tabs.as_str());
        if spaces.is_none_or(|spaces| spaces.contains('\t')) {
            return Err(LevelFault::UnevenTabs.at(line, 1));
        }
        let start = row.indent.chars().count();
        let end = start + row.body.chars().count();
        self.extent = self.extent.start.min(start)..self.extent.end.max(end);
        if self.spans.len() == MAX_SIZE {
            return Err(LevelFault::TooLarge.at(line, start + 1));
        }
        if self.extent.len() > MAX_SIZE {
            let column = (self.extent.start + MAX_SIZE + 1).min(end);
            return Err(LevelFault::TooLarge.at(line, column));
        }
        for (symbol, column) in row.body.chars().zip(start..) {
            let tile = self.read(symbol, column);
            self.tiles
                .push(tile.map_err(|fault| fault.at(line, column + 1))?);
        }
        self.spans.push(start..end);
        Ok(())
    }

    fn read(&mut self, symbol: char, column: usize) -> Result<Tile, LevelFault> {
        match (self.is_xsb, symbol) {
            (_, ' ') | (true, '-' | '_') => Ok(Tile::Floor),
            (false, 'X') | (true, '#') => Ok(Tile::Wall),
            (false, '*') | (true, '$') => Ok(Tile::Block),
            (false, 'O') | (true, '.') => Ok(Tile::Hole),
            (false, 'P') | (true, '@') => match self.player.replace((column, self.spans.len())) {
                None => Ok(Tile::Floor),
                Some(_) => Err(LevelFault::TwoPlayers),
            },
            (true, '*') => Err(LevelFault::BlockOnGoal),
            (true, '+') => Err(LevelFault::PlayerOnGoal),
            _ => Err(LevelFault::UnknownCharacter(symbol)),
        }
    }

    pub(crate) fn finish(self) -> Result<Level, ParseLevelError> {
        let whole = |fault: LevelFault| fault.at(self.first_line, self.spans[0].start + 1);
        let (column, row) = self.player.ok_or(whole(LevelFault::NoPlayer))?;
        let player = self.cell(column, row);
        let (mut grid, mut outside) = self.lay_out();
        self.clear_outside(&mut grid, &mut outside, player)?;
        if grid.find(Tile::Block).next().is_none() {
            return Err(whole(LevelFault::NoBlock));
        }
        if grid.find(Tile::Hole).next().is_none() {
            return Err(whole(LevelFault::NoHole));
        }
        Ok(Level::from_checked(grid, player, outside))
    }

    fn cell(&self, column: usize, row: usize) -> Cell {
        Cell::new((column - self.extent.start) as u8, row as u8)
    }

    /// The grid, and which of its cells lie before or after their row.
    fn lay_out(&self) -> (Grid, Vec<bool>) {
        let mut grid = Grid::solid(self.extent.len() as u8, self.spans.len() as u8);
        let mut outside = vec![true; grid.area()];
        let mut tiles = self.tiles.iter();
        for (row, span) in self.spans.iter().enumerate() {
            for (column, &tile) in span.clone().zip(&mut tiles) {
                let cell = self.cell(column, row);
                grid.set(cell, tile);
                outside[grid.index(cell)] = false;
            }
        }
        (grid, outside)
    }

    /// Floods in from every gap in the outline. The flood may cover only empty space.
    fn clear_outside(
        &self,
        grid: &mut Grid,
        outside: &mut [bool],
        player: Cell,
    ) -> Result<(), ParseLevelError> {
        let mut flood: VecDeque<_> = self.gaps(grid).map(|gap| (gap, gap)).collect();
        while let Some((cell, gap)) = flood.pop_front() {
            if !grid.contains(cell) || grid.get(cell) == Tile::Wall {
                continue;
            }
            if cell == player || grid.get(cell) != Tile::Floor {
                let line = self.first_line + usize::from(gap.row());
                let column = self.extent.start + usize::from(gap.column()) + 1;
                return Err(LevelFault::OpenBorder.at(line, column));
            }
            grid.set(cell, Tile::Wall);
            outside[grid.index(cell)] = true;
            flood.extend(Direction::ALL.map(|way| (cell.neighbour(way), gap)));
        }
        Ok(())
    }

    /// The cells, other than walls, with no cell above them or none below.
    fn gaps(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let rows = self.spans.iter().enumerate();
        let exposed = rows.flat_map(move |(row, span)| {
            let span_of = |row| self.spans.get(row).cloned().unwrap_or(0..0);
            let (above, below) = (span_of(row.wrapping_sub(1)), span_of(row + 1));
            span.clone()
                .filter(move |column| !above.contains(column) || !below.contains(column))
                .map(move |column| self.cell(column, row))
        });
        exposed.filter(|&cell| grid.get(cell) != Tile::Wall)
    }
}
