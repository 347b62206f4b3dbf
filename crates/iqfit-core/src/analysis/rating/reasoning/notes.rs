//! A person's pencil notes: what is still to be done, and every placement that still fits.

use alloc::vec::Vec;

use crate::rules::{Board, Cell, CellSet, Colour, spot::Spot};

/// Some of the sixty things that a solution does exactly once: cover a cell, or place a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Needs(u64);

impl Needs {
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn cells(self) -> CellSet {
        CellSet::from_bits(self.0)
    }

    pub fn first_piece(self) -> Option<Colour> {
        let first = (self.0 >> Cell::ALL.len()).trailing_zeros();
        Colour::ALL.get(first as usize).copied()
    }
}

impl From<Cell> for Needs {
    fn from(cell: Cell) -> Needs {
        Needs(CellSet::from(cell).bits())
    }
}

impl From<Colour> for Needs {
    fn from(colour: Colour) -> Needs {
        Needs(1 << (Cell::ALL.len() + colour as usize))
    }
}

/// A placement, as the needs that it meets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Choice(u64);

impl Choice {
    fn of(spot: Spot) -> Choice {
        Choice(spot.cells().bits() | Needs::from(spot.colour).0)
    }

    pub const fn cells(self) -> CellSet {
        CellSet::from_bits(self.0)
    }

    pub fn spot(self) -> Spot {
        let colour = Needs(self.0).first_piece();
        let spot = colour.and_then(|colour| Spot::covering(colour, self.cells()));
        spot.expect("every choice is made from a spot")
    }
}

pub(crate) struct Notes {
    needs: u64,
    choices: Vec<Choice>,
    /// The needs that at least one choice meets.
    met: u64,
    /// The needs that at least two choices meet.
    met_twice: u64,
}

impl Notes {
    pub fn of(board: Board) -> Notes {
        let pieces: u64 = board.unplaced().map(|colour| Needs::from(colour).0).sum();
        let choices = board.fitting().map(Choice::of).collect();
        Notes::new(board.vacant().bits() | pieces, choices)
    }

    fn new(needs: u64, choices: Vec<Choice>) -> Notes {
        let (mut met, mut met_twice) = (0, 0);
        for choice in &choices {
            met_twice |= met & choice.0;
            met |= choice.0;
        }
        Notes {
            needs,
            choices,
            met,
            met_twice,
        }
    }

    /// The notes once this choice is played.
    pub fn after(&self, played: Choice) -> Notes {
        let choices = self.select(|choice| choice.0 & played.0 == 0);
        Notes::new(self.needs & !played.0, choices)
    }

    /// The choices that meet a need.
    pub fn meeting(&self, need: impl Into<Needs>) -> impl Iterator<Item = Choice> {
        let need = need.into();
        let choices = self.choices.iter().copied();
        choices.filter(move |choice| choice.0 & need.0 != 0)
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub const fn needs(&self) -> Needs {
        Needs(self.needs)
    }

    /// The needs that no choice meets.
    pub const fn unmet(&self) -> Needs {
        Needs(self.needs & !self.met)
    }

    /// The needs that exactly one choice meets.
    pub const fn met_once(&self) -> Needs {
        Needs(self.met & !self.met_twice)
    }

    /// A `filter` without its branch, which cannot be predicted here.
    fn select(&self, keep: impl Fn(Choice) -> bool) -> Vec<Choice> {
        let mut kept = self.choices.clone();
        let mut count = 0;
        for &choice in &self.choices {
            kept[count] = choice;
            count += usize::from(keep(choice));
        }
        kept.truncate(count);
        kept
    }
}
