//! Searches as plain values, which a thread or a web worker can carry.

use crate::{
    analysis::{Hint, HintError, Mistakes, Obstacle},
    rules::Board,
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
    Mistakes { board: Board, givens: Board },
    Count(Board),
}

/// What a [`Request`] found, for [`Session::receive`](crate::Session::receive).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(pub(super) Finding);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Obstacle(Option<Obstacle>),
    Hint(Result<Hint, HintError>),
    Mistakes(Mistakes),
    Count(usize),
}

impl Request {
    /// Searches. That takes milliseconds, or longer to count on a nearly empty board.
    pub fn answer(&self) -> Answer {
        Answer(match self.0 {
            Question::Obstacle(board) => Finding::Obstacle(board.obstacle()),
            Question::Hint(board) => Finding::Hint(board.hint()),
            Question::Mistakes { board, givens } => Finding::Mistakes(board.mistakes(givens)),
            Question::Count(board) => Finding::Count(board.count_solutions()),
        })
    }
}
