//! Random numbers that are the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_core::Rng;

/// Draws by plain arithmetic on 32-bit words, so that no other crate's sampling can change them.
pub(crate) struct Dice<'a>(pub(crate) &'a mut ChaCha8Rng);

impl Dice<'_> {
    /// A number below `bound`, which is small enough for the bias not to matter.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Takes one item out of a list that is not empty.
    pub(crate) fn take<T>(&mut self, items: &mut alloc::vec::Vec<T>) -> T {
        items.swap_remove(self.below(items.len()))
    }

    /// One item of a list that is not empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
