//! A board as an SVG image.

use iqfit_core::{Board, Cell};
use svg::{
    Document, Node,
    node::element::{Circle, Group, Line, Rectangle, Text, Title},
};

use super::art::{self, LETTER_SIZE, Mark, RIM, Rgb};

/// The image's units to a cell. Renderers draw tiny text badly, so it is not simply scaled.
const CELL: f32 = 50.0;

fn units(cells: f32) -> f32 {
    (cells * CELL * 100.0).round() / 100.0
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn document(board: Board) -> Document {
    let [width, height] =
        [Cell::COLUMNS, Cell::ROWS].map(|cells| units(f32::from(cells) + 2.0 * RIM));
    let image = Document::new()
        .set("width", width)
        .set("height", height)
        .set("viewBox", (-units(RIM), -units(RIM), width, height))
        .set("font-family", "monospace")
        .set("font-weight", "bold")
        .set("font-size", units(LETTER_SIZE))
        .set("text-anchor", "middle")
        .add(Title::new(format!("IQFit position {board}")))
        .add(group(art::tray()));
    board.placements().fold(image, |image, placement| {
        let [x, y] = art::corner_of(placement.corner).map(units);
        let piece = group(art::piece(placement.orientation));
        image.add(piece.set("transform", format!("translate({x} {y})")))
    })
}

fn group(marks: Vec<Mark>) -> Group {
    marks
        .into_iter()
        .map(element)
        .fold(Group::new(), Group::add)
}

fn element(mark: Mark) -> Box<dyn Node> {
    match mark {
        Mark::Slab {
            corner: [x, y],
            rim,
            colour,
        } => Rectangle::new()
            .set("x", -units(rim))
            .set("y", -units(rim))
            .set("width", units(x + 2.0 * rim))
            .set("height", units(y + 2.0 * rim))
            .set("rx", units(rim))
            .set("fill", hex(colour))
            .into(),
        Mark::Disc {
            centre: [x, y],
            diameter,
            colour,
        } => Circle::new()
            .set("cx", units(x))
            .set("cy", units(y))
            .set("r", units(diameter / 2.0))
            .set("fill", hex(colour))
            .into(),
        Mark::Bar {
            from,
            to,
            width,
            colour,
        } => Line::new()
            .set("x1", units(from[0]))
            .set("y1", units(from[1]))
            .set("x2", units(to[0]))
            .set("y2", units(to[1]))
            .set("stroke-width", units(width))
            .set("stroke", hex(colour))
            .into(),
        Mark::Letter {
            anchor: [x, y],
            letter,
            colour,
        } => Text::new(letter)
            .set("x", units(x))
            .set("y", units(y))
            .set("fill", hex(colour))
            .into(),
    }
}
