//! Searches as plain values, which a thread or a web worker can carry.

use alloc::boxed::Box;

use super::{Game, Outlook};
use crate::{
    rules::{Level, Moves, Rules, State},
    solver::{Aim, Budget, Progress, Verdict},
};

/// Some seconds of search at most.
const NODES: u64 = 5_000_000;
const MEMORY: usize = 200 << 20;

/// A search that a [`Session`](crate::Session) waits for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Request(pub(super) Question);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Question {
    Par(Level, Rules, Effort),
    Outlook(Box<Game>),
    Shorten(Box<State>, Moves),
}

/// Par is sought quickly, so that there is one to show, and then thoroughly if it is unproved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Effort {
    Quick,
    Thorough,
}

/// What a [`Request`] found, for [`Session::receive`](crate::Session::receive).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer(pub(super) Finding);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Finding {
    /// The shortest solution found, and whether it is proved so.
    Par(Option<Moves>, bool),
    Outlook(Outlook),
    Shortened(Moves),
}

impl Request {
    /// Searches, which can take seconds. It stops early once `is_abandoned` returns `true`.
    pub fn answer(&self, is_abandoned: &(dyn Fn() -> bool + Sync)) -> Answer {
        let cancel = |_: Progress| is_abandoned();
        let thorough = Budget::new().with_nodes(NODES).with_memory(MEMORY);
        let thorough = thorough.with_cancel(&cancel);
        Answer(match &self.0 {
            Question::Par(level, rules, effort) => {
                let budget = match effort {
                    Effort::Quick => thorough.with_nodes(NODES / 100),
                    Effort::Thorough => thorough,
                };
                let verdict = level.start(*rules).solve(Aim::FewestMoves, budget).verdict;
                Finding::Par(
                    verdict.moves().cloned(),
                    matches!(verdict, Verdict::Solved { .. }),
                )
            }
            Question::Outlook(game) => Finding::Outlook(match game.outlook(thorough) {
                Outlook::Winnable(moves) => Outlook::Winnable(game.state().regrouped(&moves)),
                other => other,
            }),
            Question::Shorten(state, moves) => {
                let report =
                    state.improve(moves, Aim::FewestMoves, thorough.with_nodes(NODES / 10));
                let shorter = report
                    .ok()
                    .and_then(|report| report.verdict.moves().cloned());
                Finding::Shortened(shorter.unwrap_or_else(|| moves.clone()))
            }
        })
    }
}
