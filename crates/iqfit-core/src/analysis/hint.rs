//! Hints that give away a little at a time, each with its reason.

use core::fmt;

use super::{
    Obstacle,
    rating::reasoning::{
        notes::{Choice, Notes},
        only_cover, only_place, pocket, trial,
    },
};
use crate::rules::{Board, Cell, Flip, Placement};

/// The next placement to make, and how a person would find it.
///
/// [`Hint::explain`] tells it in three stages. The first names only the `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hint {
    /// Where to look. The placement covers this cell.
    pub cell: Cell,
    /// What to play. The board can still be finished afterwards.
    pub placement: Placement,
    /// The simplest technique that finds it.
    pub technique: Technique,
}

/// A way of reasoning, from the simplest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "name", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Technique {
    /// There is only one way to cover the cell.
    OnlyCover,
    /// There is only one place for the piece.
    OnlyPlace,
    /// Every other way to cover the cell leaves a pocket that nothing fits.
    Pocket {
        /// How many ways there are in all.
        ways: usize,
    },
    /// The ways to cover the cell must be tried, to see which meet a contradiction.
    Trial {
        /// How many ways leave no pocket.
        ways: usize,
        /// How many of those lead to a solution.
        right: usize,
    },
}

/// How much of a hint to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        if let Some(obstacle) = self.obstacle() {
            return Err(HintError::Unsolvable(obstacle));
        }
        let notes = Notes::of(self);
        by_only_cover(&notes)
            .or_else(|| by_only_place(&notes))
            .or_else(|| by_looking_ahead(self, &notes))
            .ok_or(HintError::Solved)
    }
}

fn by_only_cover(notes: &Notes) -> Option<Hint> {
    let (cell, choice) = only_cover::find(notes)?;
    Some(Hint::new(cell, choice, Technique::OnlyCover))
}

fn by_only_place(notes: &Notes) -> Option<Hint> {
    let choice = only_place::find(notes)?;
    let cell = choice.cells().first()?;
    Some(Hint::new(cell, choice, Technique::OnlyPlace))
}

fn by_looking_ahead(board: Board, notes: &Notes) -> Option<Hint> {
    let sound = pocket::strike_out(notes);
    let ways_at = |cell| notes.meeting(cell).count();
    let settled = sound.met_once().cells();
    if let Some(cell) = settled.iter().min_by_key(|&cell| ways_at(cell)) {
        let (choice, ways) = (sound.meeting(cell).next()?, ways_at(cell));
        return Some(Hint::new(cell, choice, Technique::Pocket { ways }));
    }
    let cell = trial::tightest_cell(&sound)?;
    let is_right = |choice: &Choice| board.with(choice.spot()).solve().is_some();
    let mut right = sound.meeting(cell).filter(is_right);
    let choice = right.next()?;
    let (ways, right) = (sound.meeting(cell).count(), 1 + right.count());
    Some(Hint::new(cell, choice, Technique::Trial { ways, right }))
}

impl Hint {
    fn new(cell: Cell, choice: Choice, technique: Technique) -> Hint {
        Hint {
            cell,
            placement: choice.spot().placement(),
            technique,
        }
    }

    /// One stage of the hint with its reason, in English. It gives away nothing of a later stage.
    pub fn explain(self, stage: HintStage) -> impl fmt::Display {
        Explanation(self, stage)
    }

    fn explain_where(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Look at {}: ", self.cell.in_words())?;
        match self.technique {
            Technique::OnlyCover => write!(f, "there is only one way to cover it."),
            Technique::OnlyPlace => write!(f, "one of the pieces left fits nowhere but there."),
            Technique::Pocket { ways } => write!(
                f,
                "of the {ways} ways to cover it, all but one leave a pocket that nothing fits."
            ),
            Technique::Trial { ways, right: 1 } => write!(
                f,
                "nothing is forced, but no cell has fewer ways to try than its {ways}. One is right."
            ),
            Technique::Trial { ways, right } => write!(
                f,
                "you have a choice, as {right} of the {ways} ways to try there lead to a solution."
            ),
        }
    }

    fn explain_piece(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.technique {
            Technique::OnlyCover => "no other piece can cover that cell",
            Technique::OnlyPlace => "it has no other place",
            Technique::Pocket { .. } => "no other piece covers that cell without leaving a pocket",
            Technique::Trial { right: 1, .. } => "no other piece there leads to a solution",
            Technique::Trial { .. } => "it is one choice that leads to a solution",
        };
        write!(f, "Put {} there: {reason}.", self.placement.colour())
    }

    fn explain_placement(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (placement, orientation) = (self.placement, self.placement.orientation);
        let balls = match orientation.flip {
            Flip::Single => "one ball",
            Flip::Double => "two balls",
        };
        let reason = match self.technique {
            Technique::OnlyCover | Technique::OnlyPlace => "it fits there no other way",
            Technique::Pocket { .. } => "that way alone leaves no pocket",
            Technique::Trial { right: 1, .. } => "every other way meets a contradiction",
            Technique::Trial { .. } => "the board can be finished from there",
        };
        let colour = orientation.colour;
        write!(
            f,
            "Lay {colour} as {placement}, with {balls} beside its spine: {reason}."
        )
    }
}

struct Explanation(Hint, HintStage);

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.1 {
            HintStage::Where => self.0.explain_where(f),
            HintStage::Piece => self.0.explain_piece(f),
            HintStage::Placement => self.0.explain_placement(f),
        }
    }
}
