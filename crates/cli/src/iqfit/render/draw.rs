//! Boards and pieces in a terminal: coloured, and lettered for where there is no colour.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anstyle::{AnsiColor, Style};
use iqfit_core::{Board, Cell, CellSet, Colour, Mark, Placement, Scene};

use super::palette::tint;

/// How many characters wide a cell is.
pub const CELL_WIDTH: usize = 3;

/// How many characters wide a caption is, so that with its board it fits in 80.
const CAPTION_WIDTH: usize = 44;

const FAINT: Style = Style::new().dimmed();
const STRONG: Style = Style::new().bold();

/// One ball of a piece.
pub fn ball(colour: Colour, label: char, out: &mut Vec<u8>) -> io::Result<()> {
    painted(colour, [' ', label, ' '], out)
}

fn painted(colour: Colour, text: [char; CELL_WIDTH], out: &mut Vec<u8>) -> io::Result<()> {
    let style = tint(colour).background();
    let [left, label, right] = text;
    write!(out, "{style}{left}{label}{right}{style:#}")
}

/// A board with its column and row numbers. The `marked` cells are put in brackets.
pub fn board(board: Board, marked: CellSet, out: &mut Vec<u8>) -> io::Result<()> {
    let mark = |cell| marked.contains(cell).then_some(Mark::Need);
    marked_board(board, mark, &[], out)
}

/// The pictures of a proof, each with its caption beside it.
pub fn scenes(scenes: &[Scene], out: &mut Vec<u8>) -> io::Result<()> {
    for scene in scenes {
        let caption = wrapped(&scene.caption);
        marked_board(scene.board, |cell| scene.mark(cell), &caption, out)?;
        writeln!(out)?;
    }
    Ok(())
}

/// What the marks in those pictures mean.
pub fn key(out: &mut Vec<u8>) -> io::Result<()> {
    for (colour, mark, meaning) in [
        (None, Mark::Need, "in question  "),
        (None, Mark::Rival, "its ways reach here  "),
        (Some(Colour::Green), Mark::Laid, "put down  "),
        (None, Mark::Pocket, "cannot be filled\n\n"),
    ] {
        cell(colour, Some(mark), out)?;
        write!(out, " {meaning}")?;
    }
    Ok(())
}

/// A line in bold.
pub fn heading(text: impl Display, out: &mut Vec<u8>) -> io::Result<()> {
    writeln!(out, "{STRONG}{text}{STRONG:#}")
}

fn marked_board(
    board: Board,
    mark: impl Fn(Cell) -> Option<Mark>,
    caption: &[String],
    out: &mut Vec<u8>,
) -> io::Result<()> {
    writeln!(out, "{FAINT}   0  1  2  3  4  5  6  7  8  9{FAINT:#}")?;
    let mut caption = caption.iter();
    for row in 0..Cell::ROWS {
        write!(out, "{FAINT}{row}{FAINT:#} ")?;
        for at in (0..Cell::COLUMNS).filter_map(|column| Cell::new(column, row)) {
            cell(board.placement_at(at).map(Placement::colour), mark(at), out)?;
        }
        match caption.next() {
            Some(line) => writeln!(out, "   {line}")?,
            None => writeln!(out)?,
        }
    }
    let indent = 2 + CELL_WIDTH * usize::from(Cell::COLUMNS);
    caption.try_for_each(|line| writeln!(out, "{:indent$}   {line}", ""))
}

fn cell(colour: Option<Colour>, mark: Option<Mark>, out: &mut Vec<u8>) -> io::Result<()> {
    let alarm = AnsiColor::Red.on_default().bold();
    match (colour, mark) {
        (Some(colour), None) => ball(colour, colour.letter(), out),
        (Some(colour), Some(_)) => painted(colour, ['[', colour.letter(), ']'], out),
        (None, None) => write!(out, " . "),
        (None, Some(Mark::Rival)) => write!(out, " + "),
        (None, Some(Mark::Pocket)) => write!(out, "{alarm}<!>{alarm:#}"),
        (None, Some(Mark::Need | Mark::Laid)) => write!(out, "{STRONG}[?]{STRONG:#}"),
    }
}

fn wrapped(caption: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in caption.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < CAPTION_WIDTH => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}
