//! The cursor, and the piece that moves with it. Neither is part of the game's history.

use crate::rules::{Board, Cell, Direction, Orientation, Placement};

/// How far, in cells, a dragged piece is drawn towards a place where it fits.
const SNAP_RANGE: f32 = 0.9;

/// The cursor, and the piece that is held there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// The cell that the player points at.
    pub cursor: Cell,
    /// The piece that is held, and how it lies.
    pub piece: Option<Orientation>,
}

impl Hand {
    /// Holds a piece so that it lies just so.
    pub(super) fn holding(placement: Placement) -> Hand {
        let (corner, grip) = (placement.corner, Hand::grip(placement.orientation));
        let cursor = Cell::new(corner.column() + grip.column(), corner.row() + grip.row());
        Hand {
            cursor: cursor.unwrap_or(corner),
            piece: Some(placement.orientation),
        }
    }

    /// The ball of [`Orientation::shape`] that is under the cursor: the one nearest to its middle.
    pub fn grip(piece: Orientation) -> Cell {
        let balls = piece.shape();
        let apart = |a: Cell, b: Cell| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
        let spread = |&ball: &Cell| balls.iter().map(|it| apart(ball, it)).sum::<u8>();
        balls.iter().min_by_key(spread).unwrap_or(Cell::ALL[0])
    }

    /// Where the piece would lie: under the cursor, as far as the edges allow.
    pub fn placement(self) -> Option<Placement> {
        let (piece, grip) = (self.piece?, Hand::grip(self.piece?));
        let column = self.cursor.column().saturating_sub(grip.column());
        let row = self.cursor.row().saturating_sub(grip.row());
        let corner = Cell::new(
            column.min(Cell::COLUMNS - piece.width()),
            row.min(Cell::ROWS - piece.height()),
        );
        Some(piece.at(corner?))
    }

    pub(super) fn step(&mut self, direction: Direction) {
        // An edge may hold the piece back from the cursor, and then it would not move at once.
        let from = self.placement().map_or(*self, Hand::holding).cursor;
        let (across, down) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        let column = from.column().saturating_add_signed(across);
        self.cursor = Cell::new(column, from.row().saturating_add_signed(down)).unwrap_or(from);
    }

    /// Moves the cursor to the nearest cell, or to one in range at which the piece fits.
    pub(super) fn snap(&mut self, column: f32, row: f32, board: Board) {
        let squared_distance = |cell: &Cell| {
            let (across, down) = (
                f32::from(cell.column()) - column,
                f32::from(cell.row()) - row,
            );
            across * across + down * down
        };
        let fits = |&cursor: &Cell| {
            let cells = Hand { cursor, ..*self }
                .placement()
                .and_then(Placement::cells);
            cells.is_some_and(|cells| cells.is_subset(board.vacant()))
        };
        let mut cells = Cell::ALL;
        cells.sort_by(|a, b| squared_distance(a).total_cmp(&squared_distance(b)));
        let is_in_range = |cell: &Cell| squared_distance(cell) <= SNAP_RANGE * SNAP_RANGE;
        let fitting = cells.into_iter().take_while(is_in_range).find(fits);
        self.cursor = fitting.unwrap_or(cells[0]);
    }
}
