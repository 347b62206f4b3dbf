//! Hints that give away a little at a time, each with its reason.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::{Need, Obstacle, Technique, proof::Step};
use crate::{
    rules::{Board, Cell, Placement},
    text::words::{self, counted, number},
};

/// The next placement to make, and how a person would find it.
///
/// [`Hint::explain`] tells it in three stages. The first names only the `cell`.
/// [`Board::deduction`] has the whole proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// Where to look. The placement covers this cell.
    pub cell: Cell,
    /// What to play. The board can still be finished afterwards.
    pub placement: Placement,
    /// The simplest technique that finds it.
    pub technique: Technique,
    /// What the technique asks about: the cell, or the piece.
    pub need: Need,
    /// How many placements fit that meet the need. For a cell, [`Board::viable`] lists them.
    pub ways: usize,
    /// How many [tries](crate::Cases::tries) it takes to rule out the others.
    pub tries: usize,
}

/// How much of a hint to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum HintStage {
    /// Where to look.
    Where,
    /// Which piece goes there.
    Piece,
    /// How it lies.
    Placement,
}

impl HintStage {
    /// Every stage, in order.
    pub const ALL: [HintStage; 3] = [Self::Where, Self::Piece, Self::Placement];

    /// The stage that gives away more, if there is one.
    pub fn next(self) -> Option<HintStage> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// Why there is no placement to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum HintError {
    /// All ten pieces are placed.
    #[error("the board is solved")]
    Solved,
    /// No placement leads to a solution; [`Board::mistakes`] says what to take back.
    #[error("the board cannot be finished: {0}")]
    Unsolvable(Obstacle),
}

impl Board {
    /// The easiest next placement on the way from this very position to any of its solutions.
    ///
    /// ```
    /// use iqfit_core::{Board, HintStage};
    ///
    /// let mut board: Board = "n33SS30N".parse()?;
    /// while let Ok(hint) = board.hint() {
    ///     println!("{}", hint.explain(HintStage::Where));
    ///     board.place(hint.placement)?;
    /// }
    /// assert!(board.is_complete());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(self) -> Result<Hint, HintError> {
        Step::easiest(self).map(|step| Hint::of(&step))
    }
}

impl Hint {
    fn of(step: &Step) -> Hint {
        let (need, placement) = (step.need, step.right.placement());
        let dead_ends: Vec<_> = step.dead_ends().collect();
        let (ways, plain) = (dead_ends.len(), dead_ends.into_iter().flatten());
        let open = ways - plain.clone().count();
        let hardest = plain.map(|end| Technique::seeing(end, ways)).max();
        let technique = match (hardest, need) {
            _ if open > 1 => Technique::Trial {
                ways: open,
                right: 1 + step.alternatives.len(),
            },
            (Some(technique), _) => technique,
            (None, Need::Cell(_)) => Technique::OnlyCover,
            (None, Need::Piece(_)) => Technique::OnlyPlace,
        };
        let cell = match need {
            Need::Cell(cell) => cell,
            Need::Piece(_) => (step.right.needs().cells().first()).unwrap_or(placement.corner),
        };
        Hint {
            cell,
            placement,
            technique,
            need,
            ways,
            tries: step.tries,
        }
    }

    /// One stage of the hint with its reason, in English. It gives away nothing of a later stage.
    pub fn explain(self, stage: HintStage) -> impl fmt::Display {
        let (cell, colour) = (words::cell(self.cell), self.placement.colour());
        let is_choice = matches!(self.technique, Technique::Trial { right: 2.., .. });
        match (stage, self.need) {
            (HintStage::Where, _) => format!("Look at {cell}. {}", self.reason()),
            (HintStage::Piece, _) if is_choice => {
                format!("Try {colour} there: it is one of the pieces that work.")
            }
            (HintStage::Piece, Need::Cell(_)) => {
                format!("Put {colour} there: no other piece works.")
            }
            (HintStage::Piece, Need::Piece(_)) => {
                format!("Put {colour} there: it works nowhere else.")
            }
            (HintStage::Placement, _) => format!("Lay {colour} {}.", words::lie(self.placement)),
        }
    }

    /// How many ways there are, and what becomes of the wrong ones.
    fn reason(self) -> String {
        let ways = number(self.ways);
        let question = match self.need {
            Need::Cell(_) => format!("There are {ways} ways to cover it"),
            Need::Piece(_) => format!("The piece that belongs there fits the board in {ways} ways"),
        };
        let all_but_one = |fail| format!("{question}, and all but one {fail}.");
        match self.technique {
            Technique::OnlyCover => "There is only one way to cover it.".into(),
            Technique::OnlyPlace => "One of the pieces left fits nowhere but there.".into(),
            Technique::Pocket { .. } => all_but_one("leave a pocket that nothing fits"),
            Technique::RegionSize { .. } => all_but_one("leave a gap of the wrong size or shape"),
            Technique::NoRoom { .. } => all_but_one("leave a cell or a piece stranded"),
            Technique::FourDoubles { .. } => {
                all_but_one("fail, given that exactly four pieces show two balls beside the spine")
            }
            Technique::Trial {
                right: right @ 2.., ..
            } => {
                format!(
                    "{question}, and you have a choice: {} lead to a solution.",
                    number(right)
                )
            }
            Technique::Trial { ways: open, .. } => {
                let tries = counted(self.tries, "try", "tries");
                let glance = match self.ways.saturating_sub(open) {
                    0 => String::new(),
                    plain => format!(", but {} at a glance", counted(plain, "fails", "fail")),
                };
                let open = number(open);
                format!(
                    "{question}{glance}. It takes {tries} to tell which of the {open} left is right."
                )
            }
        }
    }
}
