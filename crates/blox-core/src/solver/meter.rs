//! Counts a search's work and memory against its budget.

use alloc::vec::Vec;

use super::{Budget, Limit, Progress};

/// A unit of work is about one look at one cell.
const WORK_PER_NODE: u64 = 200;
const WORK_PER_POLL: u64 = 100_000;

pub(crate) struct Meter<'a> {
    budget: Budget<'a>,
    work: u64,
    next_poll: u64,
    memory: usize,
    /// No solution is shorter than this.
    pub(crate) lower_bound: usize,
    /// The length of the best solution found.
    pub(crate) best: Option<usize>,
    /// What the hook is told in place of those two, during [`Meter::aside`].
    shown: Option<(usize, Option<usize>)>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(budget: Budget<'a>) -> Self {
        Self {
            budget,
            work: 0,
            next_poll: 0,
            memory: 0,
            lower_bound: 0,
            best: None,
            shown: None,
        }
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.work / WORK_PER_NODE
    }

    /// Counts work, and fails when the search must stop.
    #[inline]
    pub(crate) fn spend(&mut self, work: usize) -> Result<(), Limit> {
        if self.nodes() >= self.budget.nodes {
            return Err(Limit::Nodes);
        }
        self.overdraw(work)
    }

    /// Counts work that only the cancel hook may stop.
    #[inline]
    pub(crate) fn overdraw(&mut self, work: usize) -> Result<(), Limit> {
        self.work += work as u64;
        if self.work < self.next_poll {
            return Ok(());
        }
        self.poll()
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Limit> {
        let (lower_bound, best) = self.shown.unwrap_or((self.lower_bound, self.best));
        let progress = Progress {
            nodes: self.nodes(),
            memory: self.memory,
            lower_bound,
            best,
        };
        if self.budget.cancel.is_some_and(|hook| hook(progress)) {
            return Err(Limit::Cancelled);
        }
        self.next_poll = self.work + WORK_PER_POLL;
        Ok(())
    }

    /// Asks for memory, before it is allocated.
    pub(crate) fn claim(&mut self, bytes: usize) -> Result<(), Limit> {
        if bytes > self.budget.memory - self.memory {
            return Err(Limit::Memory);
        }
        self.memory += bytes;
        Ok(())
    }

    pub(crate) fn release(&mut self, bytes: usize) {
        self.memory -= bytes;
    }

    /// Allocates a table that is paid for.
    pub(crate) fn table<T: Clone>(&mut self, value: T, len: usize) -> Result<Vec<T>, Limit> {
        self.claim(len.saturating_mul(size_of::<T>()))?;
        let mut table = Vec::with_capacity(len);
        while table.len() < len {
            let part = (len - table.len()).min(1 << 14);
            self.spend(part / 4)?;
            table.resize(table.len() + part, value.clone());
        }
        Ok(table)
    }

    /// Makes room in a list, paying for its growth. The old and the new buffer may exist at once.
    #[inline]
    pub(crate) fn reserve<T>(&mut self, list: &mut Vec<T>, items: usize) -> Result<(), Limit> {
        let old = list.capacity();
        if list.len() + items > old {
            let new = old + old / 2 + items.max(16);
            self.claim(new * size_of::<T>())?;
            list.reserve_exact(new - list.len());
            self.release(old * size_of::<T>());
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), Limit> {
        self.reserve(list, 1)?;
        list.push(item);
        Ok(())
    }

    /// Whether it is proved that no solution is cheaper than the best one found.
    pub(crate) fn is_best_proved(&self) -> bool {
        self.best.is_some_and(|best| best <= self.lower_bound)
    }

    /// Runs a stage on no more than about this much work, and gives `None` if that ran out, or
    /// the memory did. The rest of the search may well need less.
    pub(crate) fn within<T>(
        &mut self,
        work: u64,
        run: impl FnOnce(&mut Self) -> Result<T, Limit>,
    ) -> Result<Option<T>, Limit> {
        let whole = self.budget.nodes;
        self.budget.nodes = whole.min(self.nodes().saturating_add(work / WORK_PER_NODE));
        let result = self.stage(run);
        self.budget.nodes = whole;
        match result {
            Err(Limit::Nodes | Limit::Memory) if self.nodes() < whole => Ok(None),
            result => result.map(Some),
        }
    }

    /// Runs a search of another game, whose bounds say nothing about this one.
    pub(crate) fn aside<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let own = (core::mem::take(&mut self.lower_bound), self.best.take());
        self.shown = Some(own);
        let result = run(self);
        ((self.lower_bound, self.best), self.shown) = (own, None);
        result
    }

    /// Runs a stage that frees all the memory that it claims.
    pub(crate) fn stage<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let held = self.memory;
        let result = run(self);
        self.memory = held;
        result
    }
}
