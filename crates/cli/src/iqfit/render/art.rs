//! How the tray and the pieces look on paper, as marks that SVG and PDF can both draw.
//!
//! Lengths are in cells, from the board's top-left corner, with y growing downwards.

use iqfit_core::{Cell, Orientation};

use super::palette::paint;

pub type Rgb = [u8; 3];
pub type Point = [f32; 2];

/// How far the tray reaches past the cells.
pub const RIM: f32 = 0.2;
/// The size of a [`Mark::Letter`], in a bold typewriter face.
pub const LETTER_SIZE: f32 = 0.56;

const INK: Rgb = [0x20; 3];
const WHITE: Rgb = [0xff; 3];
const OUTLINE: f32 = 0.035;
const BALL: f32 = 0.86;
const NECK: f32 = 0.5;

#[derive(Clone, Copy)]
pub enum Mark {
    /// A filled rectangle from the origin to `corner`, grown all round by `rim` with round corners.
    Slab {
        corner: Point,
        rim: f32,
        colour: Rgb,
    },
    Disc {
        centre: Point,
        diameter: f32,
        colour: Rgb,
    },
    Bar {
        from: Point,
        to: Point,
        width: f32,
        colour: Rgb,
    },
    /// A letter whose baseline has its middle at `anchor`.
    Letter {
        anchor: Point,
        letter: char,
        colour: Rgb,
    },
}

pub fn corner_of(cell: Cell) -> Point {
    [cell.column().into(), cell.row().into()]
}

fn centre_of(cell: Cell) -> Point {
    corner_of(cell).map(|along| along + 0.5)
}

/// The empty board. It is light, to spare ink.
pub fn tray() -> Vec<Mark> {
    let (edge, corner) = ([0x8c; 3], [Cell::COLUMNS.into(), Cell::ROWS.into()]);
    let slab = |rim, colour| Mark::Slab {
        corner,
        rim,
        colour,
    };
    let mut marks = vec![slab(RIM, edge), slab(RIM - OUTLINE, [0xf0; 3])];
    for centre in Cell::ALL.map(centre_of) {
        let disc = |diameter, colour| Mark::Disc {
            centre,
            diameter,
            colour,
        };
        marks.extend([disc(0.7, [0xb4; 3]), disc(0.7 - 2.0 * OUTLINE, WHITE)]);
    }
    marks
}

/// Joined balls with a dark outline and letters, so that a grey print tells the pieces apart.
pub fn piece(orientation: Orientation) -> Vec<Mark> {
    let (shape, paint) = (orientation.shape(), paint(orientation.colour));
    let mut marks = Vec::new();
    for (extra, colour) in [(2.0 * OUTLINE, INK), (0.0, paint.rgb)] {
        for cell in shape.iter() {
            let (column, row, centre) = (cell.column(), cell.row(), centre_of(cell));
            marks.push(Mark::Disc {
                centre,
                diameter: BALL + extra,
                colour,
            });
            let neighbours = [Cell::new(column + 1, row), Cell::new(column, row + 1)];
            let joined = neighbours
                .into_iter()
                .flatten()
                .filter(|&next| shape.contains(next));
            marks.extend(joined.map(|next| Mark::Bar {
                from: centre,
                to: centre_of(next),
                width: NECK + extra,
                colour,
            }));
        }
    }
    let letter = orientation.letter();
    let colour = if paint.tint.is_dark { WHITE } else { INK };
    marks.extend(shape.iter().map(centre_of).map(|[x, y]| Mark::Letter {
        anchor: [x, y + 0.28 * LETTER_SIZE],
        letter,
        colour,
    }));
    marks
}
