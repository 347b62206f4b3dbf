//! Proofs as values: why a placement is right, and why each of its rivals is wrong.
//!
//! `search` finds which needs to ask about, `build` writes the answer out in full, and `telling`
//! turns it into a [`Scene`] for each picture.

mod build;
mod scene;
mod search;
mod telling;

use alloc::vec::Vec;

pub(super) use build::Step;
pub use scene::{Detail, Mark, Scene};

use super::{DeadEnd, Need};
use crate::rules::{Board, PlaceError, Placement};

/// A whole challenge reasoned through, from [`Board::explain`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Proof {
    /// Where it starts.
    pub position: Board,
    /// One step for each piece to place.
    pub steps: Vec<Deduction>,
}

impl Proof {
    /// The [tries](Cases::tries) of the hardest step.
    pub fn most_tries(&self) -> usize {
        let tries = self.steps.iter().map(|step| step.rivals.tries());
        tries.max().unwrap_or(0)
    }
}

/// One step of a proof: only this placement can meet a need, for every rival fails.
///
/// Where the solutions of a position have no placement in common, nothing can be proved. The step
/// is then a choice: it has `alternatives`, and its rivals are only those that plainly fail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Deduction {
    /// The position before the step.
    pub board: Board,
    /// What to play.
    #[cfg_attr(feature = "serde", serde(rename = "place"))]
    pub placement: Placement,
    /// The need that it meets, and the other ways to meet it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rivals: Cases,
    /// Other ways to meet the need that lead to a solution too.
    pub alternatives: Vec<Placement>,
}

/// Ways to meet a need, each with the reason why it fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Cases {
    /// The cell or piece in question.
    pub need: Need,
    /// The ways that fail at a glance.
    pub plain: Vec<(Placement, DeadEnd)>,
    /// The ways that fail only further on.
    #[cfg_attr(feature = "serde", serde(rename = "wrong"))]
    pub tried: Vec<Try>,
}

impl Cases {
    /// How many placements must be tried, at any depth. Those that fail at a glance do not count.
    pub fn tries(&self) -> usize {
        self.tried.iter().map(|way| 1 + way.then.tries()).sum()
    }
}

/// A placement that looks possible, but after which nothing meets some need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Try {
    /// What is tried.
    #[cfg_attr(feature = "serde", serde(rename = "try"))]
    pub placement: Placement,
    /// That need, and every way to meet it.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub then: Cases,
}

/// The answer to "why not this?", from [`Board::why_not`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Refutation {
    /// The position before the placement.
    pub board: Board,
    /// The placement that is wrong.
    pub placement: Placement,
    /// What goes wrong after it.
    pub flaw: Flaw,
}

/// What goes wrong after a placement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Flaw {
    /// It shows at a glance.
    Plain(DeadEnd),
    /// Every way to meet some need fails.
    Cases(Cases),
}

impl Flaw {
    /// How many more placements must be [tried](Cases::tries) to see it.
    pub fn tries(&self) -> usize {
        match self {
            Flaw::Plain(_) => 0,
            Flaw::Cases(cases) => cases.tries(),
        }
    }
}

/// Why a placement has no refutation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum WhyNotError {
    /// It cannot even be put there.
    #[error(transparent)]
    DoesNotFit(#[from] PlaceError),
    /// It leads to a solution.
    #[error("{} is right there, and the board can still be finished", .0.colour())]
    NotWrong(Placement),
}
