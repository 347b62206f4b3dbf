//! Drawing one of the solutions in an atlas.

use super::{Generator, Purpose};
use crate::{rules::Board, solver::Atlas};

impl Atlas {
    /// One of a position's solutions, each as likely as any other.
    ///
    /// ```
    /// use iqfit_core::{Atlas, Board, Generator};
    ///
    /// let tiling = Atlas::new().random_solution(Board::EMPTY, &mut Generator::new(7));
    /// assert!(tiling.is_some_and(Board::is_complete));
    /// ```
    pub fn random_solution(&self, position: Board, generator: &mut Generator) -> Option<Board> {
        let mut dice = generator.next_dice(Purpose::Solution);
        if position == Board::EMPTY {
            return dice.pick(&self.solutions);
        }
        dice.pick(&self.solutions(position))
    }
}
