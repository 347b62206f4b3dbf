//! What a search has yet to look at.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::solver::{Limit, meter::Meter};

/// What one entry of a B-tree takes at most: a node of its own.
pub(crate) const BYTES_PER_ENTRY: usize = 640;

/// Gives out the lowest rank first, and among equals the newest.
pub(crate) struct Queue<R, T>(BTreeMap<R, Vec<T>>);

impl<R, T> Default for Queue<R, T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<R: Copy + Ord, T> Queue<R, T> {
    #[inline]
    pub(crate) fn push(&mut self, rank: R, item: T, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if let Some(stack) = self.0.get_mut(&rank) {
            return meter.push(stack, item);
        }
        meter.claim(BYTES_PER_ENTRY)?;
        meter.push(self.0.entry(rank).or_default(), item)
    }

    #[inline]
    pub(crate) fn pop(&mut self, meter: &mut Meter<'_>) -> Option<(R, T)> {
        let mut lowest = self.0.first_entry()?;
        let first = (*lowest.key(), lowest.get_mut().pop()?);
        if lowest.get().is_empty() {
            meter.release(BYTES_PER_ENTRY + lowest.remove().capacity() * size_of::<T>());
        }
        Some(first)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
