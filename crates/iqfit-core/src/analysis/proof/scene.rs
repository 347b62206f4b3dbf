//! One picture of a proof, and what its marks mean.

use alloc::{string::String, vec::Vec};

use crate::{
    analysis::{DeadEnd, Need},
    rules::{Board, Cell, CellSet, Placement},
};

/// One picture of a proof, for a front-end to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Scene {
    /// The position to draw, with the `laid` pieces on it.
    pub board: Board,
    /// The pieces that the proof has put down, in order. The caption speaks of the last.
    pub laid: Vec<Placement>,
    /// The cell or piece that the caption asks about next.
    pub need: Option<Need>,
    /// The ways to meet that need which the caption counts. They are not on the board.
    pub rivals: Vec<Placement>,
    /// Why this board plainly cannot be finished.
    pub dead_end: Option<DeadEnd>,
    /// What a tutor would say, in English.
    pub caption: String,
}

/// What a cell stands for in a [`Scene`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// It is the cell in question.
    Need,
    /// It is vacant, and a rival would cover it.
    Rival,
    /// It is in the pocket that cannot be filled.
    Pocket,
    /// A piece that the proof has put down covers it.
    Laid,
}

impl Scene {
    /// How to mark a cell, for a front-end that draws cell by cell.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let any_covers = |pieces: &[Placement]| {
            let mut covered = pieces.iter().filter_map(|piece| piece.cells());
            covered.any(|cells| cells.contains(cell))
        };
        let pocket = self.dead_end.map_or(CellSet::EMPTY, DeadEnd::cells);
        let marks = [
            (any_covers(&self.laid), Mark::Laid),
            (pocket.contains(cell), Mark::Pocket),
            (self.need == Some(Need::Cell(cell)), Mark::Need),
            (any_covers(&self.rivals), Mark::Rival),
        ];
        let mut marks = marks.into_iter();
        marks.find_map(|(applies, mark)| applies.then_some(mark))
    }
}

/// How much of a proof to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    /// A try gets one picture, which says where it fails.
    Outline,
    /// A try is followed along its shortest chain to a dead end.
    Chain,
    /// Every try is followed, at every depth.
    Full,
}
