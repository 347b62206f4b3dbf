//! Boards and pieces in a terminal: coloured, and lettered for where there is no colour.

use std::io::{self, Write};

use anstyle::Style;
use iqfit_core::{Board, Cell, CellSet, Colour, Placement};

use super::palette::paint;

/// How many characters wide a cell is.
pub const CELL_WIDTH: usize = 3;

/// One ball of a piece.
pub fn ball(colour: Colour, label: char, out: &mut Vec<u8>) -> io::Result<()> {
    painted(colour, [' ', label, ' '], out)
}

fn painted(colour: Colour, text: [char; CELL_WIDTH], out: &mut Vec<u8>) -> io::Result<()> {
    let style = paint(colour).tint.background();
    let [left, label, right] = text;
    write!(out, "{style}{left}{label}{right}{style:#}")
}

/// A board with its column and row numbers. The `marked` cells are put in brackets.
pub fn board(board: Board, marked: CellSet, out: &mut Vec<u8>) -> io::Result<()> {
    let (faint, strong) = (Style::new().dimmed(), Style::new().bold());
    writeln!(out, "{faint}   0  1  2  3  4  5  6  7  8  9{faint:#}")?;
    for row in 0..Cell::ROWS {
        write!(out, "{faint}{row}{faint:#} ")?;
        for cell in (0..Cell::COLUMNS).filter_map(|column| Cell::new(column, row)) {
            let colour = board.placement_at(cell).map(Placement::colour);
            match (colour, marked.contains(cell)) {
                (Some(colour), false) => ball(colour, colour.letter(), out)?,
                (Some(colour), true) => painted(colour, ['[', colour.letter(), ']'], out)?,
                (None, false) => write!(out, " . ")?,
                (None, true) => write!(out, "{strong}[?]{strong:#}")?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
