//! Searches as plain values, which a thread or a web worker can carry.

use alloc::boxed::Box;

use super::{Game, Outlook};
use crate::{
    analysis::hint::Par,
    rules::{Level, Rules},
    solver::{Budget, Progress},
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
pub struct Answer(pub(super) Finding);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Par(Option<Par>),
    Outlook(Outlook),
}

impl Request {
    /// Searches, which can take seconds. It stops early once `is_abandoned` returns `true`.
    pub fn answer(&self, is_abandoned: &(dyn Fn() -> bool + Sync)) -> Answer {
        let cancel = |_: Progress| is_abandoned();
        let thorough = Budget::new().with_nodes(NODES).with_memory(MEMORY);
        let thorough = thorough.with_cancel(&cancel);
        Answer(match &self.0 {
            Question::Par(level, rules, effort) => {
                Finding::Par(level.start(*rules).par(match effort {
                    Effort::Quick => thorough.with_nodes(NODES / 100),
                    Effort::Thorough => thorough,
                }))
            }
            Question::Outlook(game) => Finding::Outlook(game.outlook(thorough)),
        })
    }
}
