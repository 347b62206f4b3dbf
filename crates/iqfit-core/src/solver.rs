//! The fast solver: some solution, the unique one, a count, or all of them.

pub(crate) mod atlas;

pub use atlas::Atlas;

mod batch;
mod chart;
mod colouring;
mod paths;
mod piece_sets;
mod prune;
mod stock;
mod sweep;
pub(crate) mod symmetry;
mod tally;
mod tiles;
mod walk;

use core::{fmt, iter::FusedIterator};

use fearless_simd::{Level, dispatch};

use self::{chart::Chart, colouring::Colourings, paths::Paths, walk::Walk};
use crate::rules::Board;

/// With more pieces than this on the board, a plain search is over before a chart could be made.
const OPEN_BOARD: usize = 1;

/// How many tilings of an open board are found one by one before the board is charted.
const TILINGS_BEFORE_CHARTING: usize = 200;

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
        self.solutions().next()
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
        let mut solutions = self.solutions();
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
        Solutions::new(instruction_set(), self)
    }

    fn count_with(self, level: Level) -> usize {
        if self.piece_count() <= OPEN_BOARD {
            let tally = |chart| dispatch!(level, _ => tally::count_solutions(&chart));
            let searched = Chart::new(level, self).map_or(0, tally);
            searched * if symmetry::is_symmetric(self) { 2 } else { 1 }
        } else {
            Solutions::new(level, self).count()
        }
    }
}

/// The widest vector instructions that this processor is known to have.
pub(crate) fn instruction_set() -> Level {
    Level::try_detect().unwrap_or(Level::baseline())
}

/// The iterator that [`Board::solutions`] returns.
#[derive(Clone)]
pub struct Solutions {
    level: Level,
    givens: Board,
    walk: Walk,
    walked: usize,
    /// Takes over from `walk` once it is plain that the caller wants many solutions.
    paths: Option<alloc::boxed::Box<Paths>>,
    colourings: Colourings,
    /// The last tiling, while its half turn is still to come.
    unturned: Option<Board>,
}

impl Solutions {
    fn new(level: Level, givens: Board) -> Solutions {
        let colourings = if givens.is_complete() {
            Colourings::new(givens, givens)
        } else {
            Colourings::NONE
        };
        let walk = Walk::new(level, givens);
        Solutions {
            level,
            givens,
            walk,
            walked: 0,
            paths: None,
            colourings,
            unturned: None,
        }
    }

    /// How many positions the search has expanded so far.
    pub fn nodes(&self) -> u64 {
        self.walk.nodes()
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
        if let Some(paths) = &mut self.paths {
            paths.next()
        } else if self.walked == TILINGS_BEFORE_CHARTING && self.givens.piece_count() <= OPEN_BOARD
        {
            let paths = Paths::new(self.level, Chart::new(self.level, self.givens)?);
            self.paths.insert(paths.into()).nth(self.walked)
        } else {
            self.walk.next().inspect(|_| self.walked += 1)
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
