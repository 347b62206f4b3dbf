//! Why a position has no solution.

use super::rating::reasoning::{
    Glance, glance,
    notes::{Needs, Notes},
    trial,
};
use crate::rules::{Board, Cell, Colour, Flip};

/// The simplest reason that was found why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// Nine pieces fill the board, and this one is left over.
    #[error("nine pieces fill the board, but {0} must go in too")]
    LeftOver(Colour),
    /// None of the unplaced pieces can cover this cell.
    #[error("none of the pieces left can cover {}", .0.in_words())]
    Pocket(Cell),
    /// This piece fits nowhere.
    #[error("{0} fits nowhere")]
    NoRoom(Colour),
    /// Too many pieces lie on this flip for the ten to cover exactly fifty cells.
    #[error("too many pieces lie on their {0} flip; a solution has six single and four double")]
    TooMany(Flip),
    /// Some placements are forced, and after them this cell cannot be covered.
    #[error("{forced} is forced, and then none of the pieces left can cover {}", cell.in_words())]
    ForcedPocket {
        /// The forced placements alone.
        forced: Board,
        /// The cell.
        cell: Cell,
    },
    /// Some placements are forced, and after them this piece fits nowhere.
    #[error("{forced} is forced, and then {piece} fits nowhere")]
    ForcedNoRoom {
        /// The forced placements alone.
        forced: Board,
        /// The piece.
        piece: Colour,
    },
    /// It takes a search to see that every way to cover this cell fails.
    #[error("every way to cover {} leads to a dead end", .0.in_words())]
    Exhausted(Cell),
}

impl Board {
    /// Why the position has no solution, or `None` if it has one.
    ///
    /// ```
    /// use iqfit_core::Board;
    ///
    /// let obstacle = "n00S".parse::<Board>()?.obstacle().expect("the corner is cut off");
    /// assert_eq!(obstacle.to_string(), "none of the pieces left can cover column 0, row 0");
    /// # Ok::<(), iqfit_core::ParseBoardError>(())
    /// ```
    pub fn obstacle(self) -> Option<Obstacle> {
        if self.solve().is_some() {
            return None;
        }
        let notes = Notes::of(self);
        let in_excess = |&flip: &Flip| self.count_flip(flip) > flip.per_solution();
        contradiction(notes.unmet(), Board::EMPTY)
            .map(|obstacle| match obstacle {
                Obstacle::NoRoom(piece) if self.vacant().is_empty() && self.piece_count() == 9 => {
                    Obstacle::LeftOver(piece)
                }
                _ => obstacle,
            })
            .or_else(|| Flip::ALL.into_iter().find(in_excess).map(Obstacle::TooMany))
            .or_else(|| follow_what_is_forced(&notes, Board::EMPTY))
            .or_else(|| trial::tightest_cell(&notes).map(Obstacle::Exhausted))
    }
}

fn follow_what_is_forced(notes: &Notes, forced: Board) -> Option<Obstacle> {
    match glance(notes) {
        Glance::Contradiction(unmet) => contradiction(unmet, forced),
        Glance::Forced(choice) => {
            follow_what_is_forced(&notes.after(choice), forced.with(choice.spot()))
        }
        Glance::Solved | Glance::Stuck => None,
    }
}

fn contradiction(unmet: Needs, forced: Board) -> Option<Obstacle> {
    let is_direct = forced == Board::EMPTY;
    Some(match (unmet.cells().first(), unmet.first_piece()) {
        (Some(cell), _) if is_direct => Obstacle::Pocket(cell),
        (Some(cell), _) => Obstacle::ForcedPocket { forced, cell },
        (None, piece) if is_direct => Obstacle::NoRoom(piece?),
        (None, piece) => Obstacle::ForcedNoRoom {
            forced,
            piece: piece?,
        },
    })
}
