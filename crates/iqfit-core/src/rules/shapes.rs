//! The table of piece shapes, from which every orientation derives.

use super::{Cell, CellSet, Orientation};

/// Each piece facing north: its spine, then the row beneath it on the single and the double flip.
#[rustfmt::skip]
const DRAWINGS: [[&str; 3]; 10] = [
    // spine  single  double
    ["bbbb", "b...", ".B.B"],
    ["ggg",  ".g.",  "GG." ],
    ["iii",  "..i",  ".II" ],
    ["lll",  "l..",  "L.L" ],
    ["nnn",  ".n.",  "N.N" ],
    ["oooo", ".o..", "O.O."],
    ["pppp", "..p.", "PP.."],
    ["rrrr", "r...", "R..R"],
    ["ssss", ".s..", ".SS."],
    ["yyyy", "...y", "..YY"],
];

/// An orientation pushed into the board's top-left corner.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub cells: CellSet,
    pub width: u8,
    pub height: u8,
}

/// Indexed like [`Orientation::ALL`].
pub(crate) static OUTLINES: [Outline; 80] = {
    let mut all = [Outline {
        cells: CellSet::EMPTY,
        width: 0,
        height: 0,
    }; 80];
    const_for!(index in 0..all.len() => all[index] = outline(Orientation::ALL[index]));
    all
};

const fn outline(orientation: Orientation) -> Outline {
    let drawing = DRAWINGS[orientation.colour as usize];
    let rows = [
        drawing[0].as_bytes(),
        drawing[1 + orientation.flip as usize].as_bytes(),
    ];
    let mut outline = Outline {
        cells: CellSet::EMPTY,
        width: 0,
        height: 0,
    };
    const_for!(row in 0..rows.len() => const_for!(column in 0..rows[row].len() => {
        let (mut x, mut y) = (column as u8, row as u8);
        let (mut width, mut height) = (rows[0].len() as u8, rows.len() as u8);
        const_for!(_turn in 0..orientation.direction as usize => {
            (x, y, width, height) = (height - 1 - y, x, height, width);
        });
        let ball = ((rows[row][column] != b'.') as u64) << Cell::new(x, y).unwrap().index();
        outline = Outline { cells: CellSet::from_bits(outline.cells.bits() | ball), width, height };
    }));
    outline
}
