//! How much a search may spend, and how the caller watches and stops it.

use core::fmt;

/// How much a search may spend. Nodes and memory are counted, not measured, so the same budget
/// gives the same answer on every run. A clock belongs in the cancel hook.
///
/// ```
/// use std::time::{Duration, Instant};
/// use blox_core::{Budget, Progress};
///
/// let for_a_hint = Budget::new().with_nodes(20_000);
///
/// let started = Instant::now();
/// let too_late = |_: Progress| started.elapsed() > Duration::from_millis(100);
/// let timed = Budget::new().with_memory(64 << 20).with_cancel(&too_late);
/// ```
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub(crate) nodes: u64,
    pub(crate) memory: usize,
    pub(crate) cancel: Option<&'a (dyn Fn(Progress) -> bool + Sync)>,
}

impl<'a> Budget<'a> {
    /// The nodes of [`Budget::new`]: a minute or so of search.
    pub const DEFAULT_NODES: u64 = 100_000_000;
    /// The memory of [`Budget::new`], 768 MiB.
    pub const DEFAULT_MEMORY: usize = 768 << 20;

    /// The default limits, and no cancel hook.
    pub const fn new() -> Self {
        Self {
            nodes: Self::DEFAULT_NODES,
            memory: Self::DEFAULT_MEMORY,
            cancel: None,
        }
    }

    /// Sets the most nodes. A node is one position looked at, which takes up to a microsecond or
    /// so; on a large map a position counts as several nodes, in step with the work it takes.
    /// A level's first tables are built whatever the limit.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Sets the most bytes that the search may hold at once. What a [`Solver`](crate::Solver) keeps
    /// counts only while it is being worked out.
    #[must_use]
    pub const fn with_memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }

    /// Sets a hook that is told the progress about every millisecond, and stops the search by
    /// returning `true`.
    #[must_use]
    pub const fn with_cancel(self, hook: &'a (dyn Fn(Progress) -> bool + Sync)) -> Self {
        Self {
            cancel: Some(hook),
            ..self
        }
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("nodes", &self.nodes)
            .field("memory", &self.memory)
            .field("cancel", &self.cancel.is_some())
            .finish()
    }
}

/// How far a search has come. Lengths are counted as by [`Aim::cost`](crate::Aim::cost).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Progress {
    /// The nodes spent.
    pub nodes: u64,
    /// The bytes held.
    pub memory: usize,
    /// No solution is shorter than this.
    pub lower_bound: usize,
    /// The length of the best solution found.
    pub best: Option<usize>,
}

/// The part of a [`Budget`] that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Limit {
    /// The nodes ran out.
    Nodes,
    /// The memory ran out.
    Memory,
    /// The cancel hook returned `true`.
    Cancelled,
}

impl Limit {
    const ALL: [Self; 3] = [Self::Nodes, Self::Memory, Self::Cancelled];

    const fn name(self) -> &'static str {
        match self {
            Self::Nodes => "the node limit ran out",
            Self::Memory => "the memory limit ran out",
            Self::Cancelled => "the search was cancelled",
        }
    }
}

crate::rules::names::named_enum!(Limit, "a reason why a search stopped");
