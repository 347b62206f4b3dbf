//! Why a position has no solution.

use alloc::{format, string::String};

use super::{Need, notes::Notes};
use crate::{
    rules::{Board, Cell, CellSet, Colour, Flip, Placement},
    text::words,
};

/// The simplest reason that was found why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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
    /// These cells are cut off, and the pieces left cannot add up to their number.
    #[error("{}", super::DeadEnd::Region(*.0))]
    Region(CellSet),
    /// Some placements are forced, and after them this cell cannot be covered.
    #[error("{}, and then none of the pieces left can cover {}", no_choice(*forced), cell.in_words())]
    ForcedPocket {
        /// The forced placements alone.
        forced: Board,
        /// The cell.
        cell: Cell,
    },
    /// Some placements are forced, and after them this piece fits nowhere.
    #[error("{}, and then {piece} fits nowhere", no_choice(*forced))]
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

/// "green and red each have only one way to go".
fn no_choice(forced: Board) -> String {
    let have = if forced.piece_count() == 1 {
        "has"
    } else {
        "each have"
    };
    let pieces = words::list(forced.placements().map(Placement::colour));
    format!("{pieces} {have} only one way to go")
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
        let cells = || self.vacant().iter().map(Need::Cell);
        contradiction(&notes, Board::EMPTY)
            .map(|obstacle| match obstacle {
                Obstacle::NoRoom(piece) if self.vacant().is_empty() && self.piece_count() == 9 => {
                    Obstacle::LeftOver(piece)
                }
                _ => obstacle,
            })
            .or_else(|| notes.needs.excess_flip().map(Obstacle::TooMany))
            .or_else(|| notes.needs.impossible_region().map(Obstacle::Region))
            .or_else(|| follow_what_is_forced(&notes, Board::EMPTY))
            .or_else(|| match notes.tightest(cells())? {
                Need::Cell(cell) => Some(Obstacle::Exhausted(cell)),
                Need::Piece(_) => None,
            })
    }
}

/// Plays the only way to meet a need, again and again, in the hope of a contradiction.
fn follow_what_is_forced(notes: &Notes, forced: Board) -> Option<Obstacle> {
    let mut ways = notes.meeting(notes.tightest(notes.needs.iter())?);
    let (Some(only), None) = (ways.next(), ways.next()) else {
        return None;
    };
    let (notes, forced) = (notes.after(only), forced.with(only.spot()));
    contradiction(&notes, forced).or_else(|| follow_what_is_forced(&notes, forced))
}

fn contradiction(notes: &Notes, forced: Board) -> Option<Obstacle> {
    let unmet = notes.needs.unmet_by(&notes.ways, notes.needs.fitting());
    let is_direct = forced == Board::EMPTY;
    Some(match (unmet.cells().first(), unmet.pieces().next()) {
        (Some(cell), _) if is_direct => Obstacle::Pocket(cell),
        (Some(cell), _) => Obstacle::ForcedPocket { forced, cell },
        (None, piece) if is_direct => Obstacle::NoRoom(piece?),
        (None, piece) => Obstacle::ForcedNoRoom {
            forced,
            piece: piece?,
        },
    })
}
