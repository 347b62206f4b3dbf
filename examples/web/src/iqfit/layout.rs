//! Where the board and the waiting pieces lie in the one picture that holds them all.

use iqfit_core::{Cell, Colour, Drawing, Hand, Orientation};

const CELL: f32 = Drawing::CELL;
/// Room for the rim, and for the numbers of the columns and rows.
const MARGIN: f32 = 54.0;
pub const WIDTH: f32 = Cell::COLUMNS as f32 * CELL;
pub const BOARD_HEIGHT: f32 = Cell::ROWS as f32 * CELL;
const TRAY_TOP: f32 = BOARD_HEIGHT + MARGIN;

/// The tray is a grid of square slots under the board, so that a piece can be turned in its slot.
#[derive(Clone, Debug)]
pub struct Layout {
    pub pieces: Vec<Colour>,
    columns: usize,
}

impl Layout {
    pub fn new(pieces: Vec<Colour>) -> Layout {
        let columns = match pieces.len() {
            ..=3 | 5..=6 => 3,
            4 | 7..=8 => 4,
            _ => 5,
        };
        Layout { pieces, columns }
    }

    pub fn view_box(&self) -> String {
        let tray = self.pieces.len().div_ceil(self.columns) as f32 * self.slot_size();
        let (width, height) = (WIDTH + 2.0 * MARGIN, TRAY_TOP + tray + MARGIN);
        format!("-{MARGIN} -{MARGIN} {width} {height}")
    }

    pub fn slot_size(&self) -> f32 {
        (WIDTH / self.columns as f32).min(if self.pieces.len() > 3 { 270.0 } else { 330.0 })
    }

    /// The middle of a slot. Each row is centred.
    pub fn slot(&self, place: usize) -> (f32, f32) {
        let (column, row) = (place % self.columns, place / self.columns);
        let in_row = self.columns.min(self.pieces.len() - row * self.columns);
        let across = column as f32 - (in_row - 1) as f32 / 2.0;
        let size = self.slot_size();
        (
            WIDTH / 2.0 + across * size,
            TRAY_TOP + (row as f32 + 0.5) * size,
        )
    }

    /// The transform that puts a piece in the middle of a slot, with room for the longest.
    pub fn fit(&self, piece: Orientation) -> String {
        let scale = self.slot_size() / (4.7 * CELL);
        let [x, y] = [piece.width(), piece.height()].map(|it| f32::from(it) * CELL / -2.0);
        format!("scale({scale}) translate({x} {y})")
    }

    pub fn piece_at(&self, (x, y): (f32, f32)) -> Option<Colour> {
        let is_hit = |&place: &usize| {
            let (middle_x, middle_y) = self.slot(place);
            (x - middle_x).abs().max((y - middle_y).abs()) <= self.slot_size() / 2.0
        };
        Some(self.pieces[(0..self.pieces.len()).find(is_hit)?])
    }
}

pub fn cell_at((x, y): (f32, f32)) -> Option<Cell> {
    let [column, row] = [x, y].map(|it| u8::try_from((it / CELL).floor() as i32).ok());
    Cell::new(column?, row?)
}

/// Whether a piece that is let go here is meant for the board.
pub fn is_near_board((x, y): (f32, f32)) -> bool {
    (-CELL..WIDTH + CELL).contains(&x) && (-CELL..TRAY_TOP).contains(&y)
}

/// A point in the units of `Action::Drag`.
pub fn in_cells((x, y): (f32, f32)) -> (f32, f32) {
    (x / CELL - 0.5, y / CELL - 0.5)
}

/// The transform that puts a piece's grip at a point.
pub fn held_at(piece: Orientation, (x, y): (f32, f32)) -> String {
    let grip = Hand::grip(piece).centre();
    format!("translate({} {})", x - grip.x, y - grip.y)
}

/// The transform that puts a piece's corner on a cell.
pub fn laid_at(corner: Cell) -> String {
    let [x, y] = [corner.column(), corner.row()].map(|it| f32::from(it) * CELL);
    format!("translate({x} {y})")
}
