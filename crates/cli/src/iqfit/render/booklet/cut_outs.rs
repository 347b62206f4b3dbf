//! A board and flat pieces to cut out, for someone who has no plastic game.

use iqfit_core::{Cell, Colour, Orientation};

use super::{MARGIN, Paper, TOP};
use crate::iqfit::render::pdf::{Face, Page, Picture};

/// Sixteen millimetres, the most at which everything fits on two sheets.
const CELL: f32 = 45.35;
/// Room for scissors between pieces, in cells.
const GAP: f32 = 0.4;

const ADVICE: [&str; 3] = [
    "Cut along the black lines. The pieces last longer if you glue the sheet to card first.",
    "A flat piece cannot roll over as a plastic one does, so each colour comes in two shapes.",
    "Use exactly one shape of each colour. Turn them as you like, but keep the letters face up.",
];

/// The short pieces go with the board, and the long ones on a second page.
pub fn pages(paper: Paper) -> [Page; 2] {
    let singles = Colour::ALL.map(Orientation::from).into_iter();
    let (short, long): (Vec<_>, Vec<_>) = singles
        .flat_map(|single| [single, single.flipped()])
        .partition(|piece| piece.width() == 3);

    let (mut first, mut y) = (paper.headed("Board and pieces to cut out"), TOP + 4.0);
    for advice in ADVICE {
        first.text([MARGIN, y], Face::Plain.sized(11.0), advice);
        y += 15.0;
    }
    let left = (paper.size()[0] - CELL * f32::from(Cell::COLUMNS)) / 2.0;
    first.picture([left, y + GAP * CELL], CELL, Picture::Tray);
    y += CELL * (f32::from(Cell::ROWS) + 3.0 * GAP);
    add_rows(&mut first, [left, y], &short, 3);

    let mut second = paper.headed("More pieces to cut out");
    add_rows(&mut second, [left, TOP + 4.0], &long, 2);
    [first, second]
}

fn add_rows(page: &mut Page, [left, top]: [f32; 2], pieces: &[Orientation], columns: usize) {
    for (place, &piece) in pieces.iter().enumerate() {
        let [across, down] = [piece.width(), piece.height()].map(|it| CELL * (f32::from(it) + GAP));
        let x = left + across * (place % columns) as f32;
        let y = top + down * (place / columns) as f32;
        page.picture([x, y], CELL, Picture::CutOut(piece));
    }
}
