//! Searches as plain values, which a thread or a web worker can carry.

use alloc::vec::Vec;

use crate::{
    analysis::{Detail, Hint, HintError, Mistakes, Obstacle, Refutation, Scene, WhyNotError},
    rules::{Board, Placement},
};

/// A search that a [`Session`](crate::Session) waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Request(pub(super) Question);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Question {
    Obstacle(Board),
    Hint(Board),
    Ghost(Board),
    Proof(Board),
    WhyNot { board: Board, placement: Placement },
    Mistakes { board: Board, givens: Board },
    Count(Board),
}

/// What a [`Request`] found, for [`Session::receive`](crate::Session::receive).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer(pub(super) Finding);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Finding {
    Obstacle(Option<Obstacle>),
    Hint(Result<Hint, HintError>),
    Ghost(Result<Placement, HintError>),
    Proof(Result<Vec<Scene>, HintError>),
    WhyNot(Result<Vec<Scene>, WhyNotError>),
    Mistakes(Mistakes),
    Count(usize),
}

impl Request {
    /// Searches. That takes milliseconds, or longer to count on a nearly empty board.
    pub fn answer(&self) -> Answer {
        Answer(match self.0 {
            Question::Obstacle(board) => Finding::Obstacle(board.obstacle()),
            Question::Hint(board) => Finding::Hint(board.hint()),
            Question::Ghost(board) => Finding::Ghost(board.hint().map(|hint| hint.placement)),
            Question::Proof(board) => {
                Finding::Proof(board.deduction().map(|step| step.scenes(Detail::Chain)))
            }
            Question::WhyNot { board, placement } => {
                let chain = |refutation: Refutation| refutation.scenes(Detail::Chain);
                Finding::WhyNot(board.why_not(placement).map(chain))
            }
            Question::Mistakes { board, givens } => Finding::Mistakes(board.mistakes(givens)),
            Question::Count(board) => Finding::Count(board.count_solutions()),
        })
    }
}
