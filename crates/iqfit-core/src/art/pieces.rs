//! How the tray and the pieces look.

use alloc::vec::Vec;

use super::{
    Drawing, Frame, Label, Layer, Outline, Point, Theme,
    outline::BALL,
    palette::{BLACK, WHITE},
};
use crate::rules::{Board, Cell, CellSet, Orientation};

/// How far the tray reaches past the cells.
const RIM: f32 = 20.0;
/// The width of the line round a piece, the tray or a dimple.
const EDGE: f32 = 3.0;
const DIMPLE: f32 = 35.0;

/// Light falls from the top left, as ever smaller and paler discs on each ball. For each: how far
/// it lies towards the light, its radius, and its parts in a hundred of white.
const GLOSS: [(f32, f32, u16); 5] = [
    (3.0, 40.5, 0),
    (6.5, 33.0, 6),
    (11.0, 24.0, 12),
    (22.0, 10.0, 40),
    (23.0, 6.0, 85),
];

/// So many cells, and a rim all round.
fn frame(columns: u8, rows: u8, rim: f32) -> Frame {
    let [width, height] = [columns, rows].map(|it| f32::from(it) * Drawing::CELL + 2.0 * rim);
    let [x, y] = [0.0 - rim; 2];
    Frame {
        x,
        y,
        width,
        height,
    }
}

impl Orientation {
    /// The piece as glossy joined balls with their letters. Its frame is its bounding box.
    pub fn drawing(self, theme: Theme) -> Drawing {
        let mut drawing = Drawing::blank(frame(self.width(), self.height(), 0.0));
        drawing.add_piece(self, self.shape(), theme);
        drawing
    }
}

impl Board {
    /// The tray with the pieces in it. For the tray alone, draw [`Board::EMPTY`].
    pub fn drawing(self, theme: Theme) -> Drawing {
        let tray = |rim| frame(Cell::COLUMNS, Cell::ROWS, rim);
        let slab = |rim| Outline::rounded(tray(rim), rim + DIMPLE);
        let dimples = |radius| Outline::discs(self.vacant(), Point::new(0.0, 0.0), radius);
        let (outer, inner) = (dimples(DIMPLE), dimples(DIMPLE - EDGE));
        let outlines = [slab(RIM), slab(RIM - EDGE), outer, inner];

        let mut drawing = Drawing::blank(tray(RIM));
        for (outline, fill) in outlines.into_iter().zip(theme.tray()) {
            drawing.layers.push(Layer { outline, fill });
        }
        for placement in self.placements() {
            let cells = placement.cells().unwrap_or_default();
            drawing.add_piece(placement.orientation, cells, theme);
        }
        drawing
    }
}

impl Drawing {
    fn blank(frame: Frame) -> Drawing {
        Drawing {
            frame,
            layers: Vec::new(),
            labels: Vec::new(),
        }
    }

    fn add_piece(&mut self, orientation: Orientation, cells: CellSet, theme: Theme) {
        let colour = orientation.colour.rgb();
        // The edge stands out from the tray, so that navy shows in the dark and sky on paper.
        let edge = match theme {
            Theme::Light => colour.mixed(65, BLACK),
            Theme::Dark => colour.mixed(30, WHITE),
        };
        let mut add = |outline, fill| self.layers.push(Layer { outline, fill });
        add(cells.outline(), edge);
        add(
            Outline::joined_balls(cells, BALL - EDGE),
            colour.mixed(18, BLACK),
        );
        for (shift, radius, white) in GLOSS {
            let discs = Outline::discs(cells, Point::new(-shift, -shift), radius);
            add(discs, colour.mixed(white, WHITE));
        }
        self.labels.extend(cells.iter().map(|cell| Label {
            anchor: cell.centre().plus(Label::SIZE, Point::new(0.0, 0.3)),
            letter: orientation.letter(),
            fill: colour.contrast(),
        }));
    }
}
