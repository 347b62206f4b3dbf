//! The fast solver: some solution, the unique one, a count, or all of them.
//!
//! It lays [`tiles`], which are shapes without colours, by a backtracking [`search`]. When a nearly
//! empty board is to be counted or listed, it works on the graph of its [`regions`] instead. The
//! [`atlas`] indexes all solutions for those who ask many questions.

mod atlas;
mod regions;
mod search;
mod tiles;

pub use atlas::Atlas;
pub(crate) use search::prune::{pack, retain_hopeful};

use alloc::boxed::Box;
use core::{fmt, iter::FusedIterator};

pub(crate) use fearless_simd::Level as InstructionSet;
use fearless_simd::dispatch;

use self::{
    regions::{counting, graph::RegionGraph, listing::Listing},
    search::depth_first::{BatchSize, DepthFirst},
    tiles::{colouring::Colourings, symmetry},
};
use crate::rules::Board;

/// With more pieces than this on the board, a search is over before a region graph could be made.
const OPEN_BOARD: usize = 1;

/// How many tilings of an open board are found one by one before its region graph is made.
const TILINGS_BEFORE_GRAPH: usize = 200;

/// Whether a position has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    /// It has no solution.
    None,
    /// It has just this solution.
    One(Board),
    /// It has these two, and maybe more.
    Several(Board, Board),
}

impl Board {
    /// The first of the [`solutions`](Board::solutions), or `None` if there is provably none.
    ///
    /// ```
    /// use iqfit_core::Board;
    ///
    /// let challenge: Board = "n33SS30N".parse()?;
    /// let solution = challenge.solve().expect("it has a solution");
    /// assert!(solution.is_complete() && challenge.is_subset(solution));
    /// # Ok::<(), iqfit_core::ParseBoardError>(())
    /// ```
    pub fn solve(self) -> Option<Board> {
        // A tiling is the first of its own colourings.
        let tiling = DepthFirst::new(instruction_set(), self, BatchSize::SMALL).next();
        tiling.or(self.is_complete().then_some(self))
    }

    /// Finds out whether there is no solution, one, or several.
    ///
    /// ```
    /// use iqfit_core::{Board, Uniqueness};
    ///
    /// // Blue and red can swap places here.
    /// let challenge: Board = "g82EI63SL02Ws23S".parse()?;
    /// assert!(matches!(challenge.solve_unique(), Uniqueness::Several(..)));
    /// # Ok::<(), iqfit_core::ParseBoardError>(())
    /// ```
    pub fn solve_unique(self) -> Uniqueness {
        let mut solutions = Solutions::new(instruction_set(), self, BatchSize::LARGE);
        match (solutions.next(), solutions.next()) {
            (Some(first), Some(second)) => Uniqueness::Several(first, second),
            (Some(only), None) => Uniqueness::One(only),
            (None, _) => Uniqueness::None,
        }
    }

    /// The number of solutions.
    ///
    /// ```
    /// assert_eq!(iqfit_core::Board::EMPTY.count_solutions(), 301_350);
    /// ```
    pub fn count_solutions(self) -> usize {
        self.count_with(instruction_set())
    }

    /// The number of solutions or `limit`, whichever is less. The search stops at the limit.
    ///
    /// ```
    /// assert_eq!(iqfit_core::Board::EMPTY.count_solutions_up_to(10), 10);
    /// ```
    pub fn count_solutions_up_to(self, limit: usize) -> usize {
        self.solutions().take(limit).count()
    }

    /// Every solution, found as it is asked for. The order is the same on every platform.
    ///
    /// ```
    /// use iqfit_core::Board;
    ///
    /// let three: Vec<Board> = Board::EMPTY.solutions().take(3).collect();
    /// assert!(three.iter().all(|solution| solution.is_complete()));
    /// ```
    pub fn solutions(self) -> Solutions {
        Solutions::new(instruction_set(), self, BatchSize::SMALL)
    }

    fn count_with(self, instructions: InstructionSet) -> usize {
        if self.piece_count() <= OPEN_BOARD {
            let count = |graph| dispatch!(instructions, _ => counting::count_solutions(&graph));
            let searched = RegionGraph::new(instructions, self).map_or(0, count);
            searched * if symmetry::is_symmetric(self) { 2 } else { 1 }
        } else {
            Solutions::new(instructions, self, BatchSize::LARGE).count()
        }
    }
}

/// The widest vector instructions that this processor is known to have.
pub(crate) fn instruction_set() -> InstructionSet {
    InstructionSet::try_detect().unwrap_or(InstructionSet::baseline())
}

/// The iterator that [`Board::solutions`] returns.
#[derive(Clone)]
pub struct Solutions {
    instructions: InstructionSet,
    givens: Board,
    search: DepthFirst,
    searched: usize,
    /// Takes over from `search` once it is plain that the caller wants many solutions.
    listing: Option<Box<Listing>>,
    colourings: Colourings,
    /// The last tiling, while its half turn is still to come.
    unturned: Option<Board>,
}

impl Solutions {
    #[inline]
    fn new(instructions: InstructionSet, givens: Board, batch_size: BatchSize) -> Solutions {
        let colourings = if givens.is_complete() {
            Colourings::new(givens, givens)
        } else {
            Colourings::NONE
        };
        let search = DepthFirst::new(instructions, givens, batch_size);
        Solutions {
            instructions,
            givens,
            search,
            searched: 0,
            listing: None,
            colourings,
            unturned: None,
        }
    }

    /// How many positions the search has expanded so far.
    pub fn nodes(&self) -> u64 {
        self.search.nodes() + self.listing.as_ref().map_or(0, |listing| listing.nodes())
    }

    fn next_tiling(&mut self) -> Option<Board> {
        if let Some(tiling) = self.unturned.take() {
            return Some(tiling.half_turn());
        }
        let tiling = self.search_on()?;
        self.unturned = symmetry::is_symmetric(self.givens).then_some(tiling);
        Some(tiling)
    }

    fn search_on(&mut self) -> Option<Board> {
        if let Some(listing) = &mut self.listing {
            listing.next()
        } else if self.searched == TILINGS_BEFORE_GRAPH && self.givens.piece_count() <= OPEN_BOARD {
            let listing = Listing::new(
                self.instructions,
                RegionGraph::new(self.instructions, self.givens)?,
            );
            self.listing.insert(listing.into()).nth(self.searched)
        } else {
            self.search.next().inspect(|_| self.searched += 1)
        }
    }
}

impl Iterator for Solutions {
    type Item = Board;

    #[inline]
    fn next(&mut self) -> Option<Board> {
        self.colourings.next().or_else(|| {
            self.colourings = Colourings::new(self.next_tiling()?, self.givens);
            self.colourings.next()
        })
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions")
            .field("givens", &self.givens)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub(crate) use tests::instruction_sets;
