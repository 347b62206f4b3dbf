//! All that there is to tell a stuck player: what to take back, and then what to play.

use super::{Hint, Mistakes};
use crate::rules::{Board, spot::Spot};

/// The mistake check, and a hint for the board as it is once mended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Advice {
    /// What stands in the way of a solution.
    pub mistakes: Mistakes,
    /// The board to play on from: with the givens in their places, and without the wrong pieces.
    /// There is none if nothing helps, or if several fixes are equally small.
    pub mended: Option<Board>,
    /// The hint for the mended board, unless that is solved.
    pub hint: Option<Hint>,
}

impl Board {
    /// Checks for [mistakes](Board::mistakes), mends them where it is clear how, and gives a hint.
    ///
    /// ```
    /// use iqfit_core::Board;
    ///
    /// let (challenge, stuck): (Board, Board) = ("n33SS30N".parse()?, "n33Sr01WS30N".parse()?);
    /// let advice = stuck.advice(challenge);
    /// assert_eq!((advice.mended, advice.hint), (Some(challenge), challenge.hint().ok()));
    /// # Ok::<(), iqfit_core::ParseBoardError>(())
    /// ```
    pub fn advice(self, givens: Board) -> Advice {
        let mistakes = self.mistakes(givens);
        let wrong = match &mistakes {
            Mistakes::None => Some(Board::EMPTY),
            Mistakes::TakeBack(fixes) if fixes.len() == 1 => Some(fixes[0]),
            _ => None,
        };
        let mended = wrong.map(|wrong| {
            let stays = |spot: &Spot| !wrong.contains(spot.colour) && !givens.contains(spot.colour);
            self.spots().filter(stays).fold(givens, Board::with)
        });
        Advice {
            mistakes,
            mended,
            hint: mended.and_then(|board| board.hint().ok()),
        }
    }
}
