//! The mistake check: the fewest pieces to take back so that a board can be finished.

use alloc::vec::Vec;

use super::Obstacle;
use crate::rules::{Board, spot::Spot};

/// What the mistake check found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Mistakes {
    /// The board can be finished as it is.
    None,
    /// Taking back all the pieces of any one of these boards is enough, and no fewer pieces are.
    TakeBack(Vec<Board>),
    /// The givens themselves have no solution, so taking back cannot help.
    Hopeless(Obstacle),
}

impl Board {
    /// Finds every smallest set of the player's pieces that stands in the way of a solution.
    ///
    /// The `givens` are never taken back; pass [`Board::EMPTY`] if they are not known. They need
    /// not be on this board: a piece that lies in the way of a given counts as a mistake.
    ///
    /// ```
    /// use iqfit_core::{Board, Mistakes};
    ///
    /// let (challenge, wrong): (Board, Board) = ("n33SS30N".parse()?, "b01W".parse()?);
    /// let board: Board = "b01Wn33SS30N".parse()?;
    /// assert_eq!(board.mistakes(challenge), Mistakes::TakeBack(vec![wrong]));
    /// # Ok::<(), iqfit_core::ParseBoardError>(())
    /// ```
    pub fn mistakes(self, givens: Board) -> Mistakes {
        if let Some(obstacle) = givens.obstacle() {
            return Mistakes::Hopeless(obstacle);
        }
        let is_players = |spot: &Spot| givens.spot(spot.colour) != *spot;
        let played: Vec<Spot> = self.spots().filter(is_players).collect();
        let chosen = |subset: u32| {
            let members = played.iter().enumerate();
            members.filter_map(move |(bit, &spot)| (subset >> bit & 1 == 1).then_some(spot))
        };
        let is_fix = |&taken: &u32| {
            let kept = givens.spots().chain(chosen(!taken)).map(Spot::placement);
            Board::from_placements(kept).is_ok_and(|board| board.solve().is_some())
        };
        if is_fix(&0) {
            return Mistakes::None;
        }
        let fixes_of_size = |size: u32| -> Vec<Board> {
            (0..1 << played.len())
                .filter(|taken: &u32| taken.count_ones() == size && is_fix(taken))
                .map(|taken| chosen(taken).fold(Board::EMPTY, Board::with))
                .collect()
        };
        let mut by_size = (1..=played.len() as u32).map(fixes_of_size);
        Mistakes::TakeBack(by_size.find(|fixes| !fixes.is_empty()).unwrap_or_default())
    }
}
