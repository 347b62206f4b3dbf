//! `iqfit pieces`: a legend of letters, colours and shapes.

use std::io::{self, Write};

use iqfit_core::{Cell, Colour, Orientation};
use serde_json::json;

use crate::common::{exit::Exit, output::Format};
use crate::iqfit::render::draw::{self, CELL_WIDTH};

const LEGEND: &str = "\
A piece lies with one ball beside its spine (a small letter) or two (a capital).
They face N here; E, S and W are one, two and three clockwise quarter turns.
A placement such as n33S is the letter, the column and row of the piece's
top-left corner, and the direction. In a picture, case does not matter.";

/// How many cells of room each shape gets.
const SLOT: u8 = 5;

pub fn run(format: Format) -> anyhow::Result<Exit> {
    let mut out = Vec::new();
    match format {
        Format::People => {
            Colour::ALL
                .chunks(2)
                .try_for_each(|pair| draw_side_by_side(pair, &mut out))?;
            writeln!(out, "{LEGEND}")?;
        }
        Format::Plain | Format::Json => {
            for colour in Colour::ALL {
                let (letter, [single, double]) = (colour.letter(), flips(colour).map(rows));
                if format == Format::Plain {
                    writeln!(
                        out,
                        "{letter} {colour} {} {}",
                        single.join("/"),
                        double.join("/")
                    )?;
                } else {
                    let object = json!({ "letter": letter, "colour": colour, "single": single, "double": double });
                    writeln!(out, "{object}")?;
                }
            }
        }
    }
    format.stdout().write_all(&out)?;
    Ok(Exit::Done)
}

fn flips(colour: Colour) -> [Orientation; 2] {
    let single = Orientation::from(colour);
    [single, single.flipped()]
}

fn covers(piece: Orientation, column: u8, row: u8) -> bool {
    Cell::new(column, row).is_some_and(|cell| piece.shape().contains(cell))
}

fn rows(piece: Orientation) -> [String; 2] {
    let symbol = |column, row| {
        if covers(piece, column, row) {
            piece.letter()
        } else {
            '.'
        }
    };
    [0, 1].map(|row| {
        (0..piece.width())
            .map(|column| symbol(column, row))
            .collect()
    })
}

fn draw_side_by_side(colours: &[Colour], out: &mut Vec<u8>) -> io::Result<()> {
    let width = (2 * usize::from(SLOT) + 1) * CELL_WIDTH;
    let name = |&colour: &Colour| {
        format!(
            "{:width$}",
            format!("{}: {colour}{}", colour.letter(), shade(colour))
        )
    };
    writeln!(
        out,
        "{}",
        colours.iter().map(name).collect::<String>().trim_end()
    )?;
    for row in 0..2 {
        let mut gap = 0;
        for &colour in colours {
            for (piece, column) in flips(colour)
                .into_iter()
                .flat_map(|piece| (0..SLOT).map(move |column| (piece, column)))
            {
                if covers(piece, column, row) {
                    write!(out, "{:1$}", "", std::mem::take(&mut gap))?;
                    draw::ball(colour, piece.letter(), out)?;
                } else {
                    gap += CELL_WIDTH;
                }
            }
            gap += CELL_WIDTH;
        }
        writeln!(out)?;
    }
    writeln!(out)
}

/// Tells apart the plastic pieces whose names do not.
fn shade(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => " (bright mid blue)",
        Colour::Green => " (dark green)",
        Colour::Indigo => " (deep purple)",
        Colour::Lime => " (yellow-green)",
        Colour::Navy => " (dark blue)",
        Colour::Sky => " (pale cyan)",
        _ => "",
    }
}
