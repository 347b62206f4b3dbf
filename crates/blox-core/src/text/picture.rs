//! Levels and positions as rows of text, at any zoom.

use alloc::string::String;
use core::{fmt, iter};

use super::Notation;
use crate::rules::{Cell, Grid, Level, State};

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
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let zoom = usize::from(self.zoom.get());
        let mut line = String::with_capacity(usize::from(self.grid.width()) * zoom);
        let mut separator = "";
        for row in 0..self.grid.height() {
            line.clear();
            for cell in (0..self.grid.width()).map(|column| Cell::new(column, row)) {
                let tile = (cell != self.player).then(|| self.level.tile_on(self.grid, cell));
                let symbol = self.notation.symbol(tile);
                line.extend(iter::repeat_n(symbol, zoom));
            }
            // A blank line would end the map.
            let line = Some(line.trim_ascii_end()).filter(|line| !line.is_empty());
            for _ in 0..zoom {
                f.write_str(separator)?;
                f.write_str(line.unwrap_or("-"))?;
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
        Picture {
            level: self.level(),
            grid: self.grid(),
            player: self.player(),
            zoom,
            notation: Notation::Blox,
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
