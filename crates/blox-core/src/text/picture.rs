//! Levels and positions as rows of text, at any zoom.

use alloc::string::String;
use core::{fmt, iter};

use super::Notation;
use crate::rules::{
    Cell,
    Direction::{self, Down, Left, Right, Up},
    Grid, Level, State, Tile,
};

/// How many characters wide and high each cell is drawn, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Zoom(u8);

bounded_number!(Zoom, "zoom", 8);

/// A map to display at some zoom; see [`State::zoomed`].
#[derive(Debug)]
struct Picture<'a> {
    level: &'a Level,
    grid: &'a Grid,
    player: Cell,
    zoom: Zoom,
    notation: Notation,
    /// Characters to draw in place of what lies on some cells.
    labels: &'a [(Cell, char)],
}

impl Picture<'_> {
    #[inline]
    fn symbol(&self, cell: Cell) -> char {
        let tile = self.level.tile_on(self.grid, cell);
        match self.labels.iter().find(|label| label.0 == cell) {
            Some(&(_, label)) => label,
            None if tile == Tile::Wall && self.notation == Notation::NetHack => {
                self.nethack_wall(cell)
            }
            None => self.notation.symbol((cell != self.player).then_some(tile)),
        }
    }

    /// NetHack draws only the walls that touch floor, and upright ones as `|`.
    fn nethack_wall(&self, cell: Cell) -> char {
        let tile = |cell| self.level.tile_on(self.grid, cell);
        let beside = |cell: Cell| [cell.neighbour(Left), cell, cell.neighbour(Right)];
        let is_drawn = |cell: Cell| {
            let mut around = [cell.neighbour(Up), cell, cell.neighbour(Down)]
                .into_iter()
                .flat_map(beside);
            tile(cell) == Tile::Wall
                && around.any(|it| !matches!(tile(it), Tile::Wall | Tile::Outside))
        };
        let joins = |ways: [Direction; 2]| ways.iter().any(|&way| is_drawn(cell.neighbour(way)));
        match is_drawn(cell) {
            false => ' ',
            true if joins([Up, Down]) && !joins([Left, Right]) => '|',
            true => '-',
        }
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let zoom = usize::from(self.zoom.get());
        let mut line = String::with_capacity(usize::from(self.grid.width()) * zoom);
        let mut separator = "";
        for row in 0..self.grid.height() {
            line.clear();
            for cell in (0..self.grid.width()).map(|column| Cell::new(column, row)) {
                let symbol = self.symbol(cell);
                line.extend(iter::repeat_n(symbol, zoom));
            }
            let line = match line.trim_ascii_end() {
                "" if self.notation == Notation::NetHack && separator.is_empty() => continue,
                // A blank line would end the map.
                "" => "-",
                line => line,
            };
            for _ in 0..zoom {
                f.write_str(separator)?;
                f.write_str(line)?;
                separator = "\n";
            }
        }
        Ok(())
    }
}

impl Level {
    /// The level as text with every cell scaled in both directions.
    pub fn zoomed(&self, zoom: Zoom) -> impl fmt::Display {
        self.picture(zoom, Notation::Blox)
    }

    pub(super) fn picture(&self, zoom: Zoom, notation: Notation) -> impl fmt::Display {
        Picture {
            level: self,
            grid: self.grid(),
            player: self.player(),
            zoom,
            notation,
            labels: &[],
        }
    }
}

impl State {
    /// The position as text with every cell, border and floor included, scaled in both
    /// directions. Like plain `Display`, it has no line break after the last row.
    ///
    /// ```
    /// use blox_core::{Level, Rules, Zoom};
    ///
    /// let state = "XXXXX\nXP*OX\nXXXXX".parse::<Level>()?.start(Rules::SinglePush);
    /// let picture = state.zoomed(Zoom::MIN.next()).to_string();
    /// assert_eq!(picture.lines().count(), 6);
    /// assert_eq!(picture.lines().nth(2), Some("XXPP**OOXX"));
    /// # Ok::<(), blox_core::ParseLevelError>(())
    /// ```
    pub fn zoomed(&self, zoom: Zoom) -> impl fmt::Display {
        self.labelled(zoom, Notation::Blox, &[])
    }

    /// As [`State::zoomed`], in any notation, with other characters on some cells.
    pub fn labelled<'a>(
        &'a self,
        zoom: Zoom,
        notation: Notation,
        labels: &'a [(Cell, char)],
    ) -> impl fmt::Display {
        Picture {
            level: self.level(),
            grid: self.grid(),
            player: self.player(),
            zoom,
            notation,
            labels,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.zoomed(Zoom::MIN).fmt(f)
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.zoomed(Zoom::MIN).fmt(f)
    }
}
