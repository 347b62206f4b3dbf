//! The cursor, and the piece that moves with it. Neither is part of the game's history.

use iqfit_core::{Cell, Orientation, Placement};

use crate::screen::Arrow;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub cursor: Cell,
    pub piece: Option<Orientation>,
}

impl Hand {
    /// Holds a piece so that it lies just so.
    pub fn holding(placement: Placement) -> Hand {
        let (corner, grip) = (placement.corner, grip(placement.orientation));
        let cursor = Cell::new(corner.column() + grip.column(), corner.row() + grip.row());
        Hand {
            cursor: cursor.unwrap_or(corner),
            piece: Some(placement.orientation),
        }
    }

    /// Where the piece would lie: under the cursor, as far as the edges allow.
    pub fn placement(self) -> Option<Placement> {
        let (piece, grip) = (self.piece?, grip(self.piece?));
        let column = self.cursor.column().saturating_sub(grip.column());
        let row = self.cursor.row().saturating_sub(grip.row());
        let corner = Cell::new(
            column.min(Cell::COLUMNS - piece.width()),
            row.min(Cell::ROWS - piece.height()),
        );
        Some(piece.at(corner?))
    }

    pub fn step(&mut self, arrow: Arrow) {
        // An edge may hold the piece back from the cursor, and then it would not move at once.
        let from = self.placement().map_or(*self, Hand::holding).cursor;
        let (across, down) = arrow.offset();
        let column = from.column().saturating_add_signed(across);
        self.cursor = Cell::new(column, from.row().saturating_add_signed(down)).unwrap_or(from);
    }
}

/// The ball by which a piece is held: the one nearest to its middle.
fn grip(piece: Orientation) -> Cell {
    let balls = piece.shape();
    let distance = |a: Cell, b: Cell| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
    let spread = |&ball: &Cell| balls.iter().map(|it| distance(ball, it)).sum::<u8>();
    balls.iter().min_by_key(spread).unwrap_or(Cell::ALL[0])
}
