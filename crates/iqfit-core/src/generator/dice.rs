//! Random choices that are the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_core::Rng;

/// Draws by plain arithmetic, so that no other crate's way of sampling can change what a seed gives.
pub(super) struct Dice(pub ChaCha8Rng);

impl Dice {
    /// A number below `bound`, or 0 if that is 0. With 64 bits drawn, the bias cannot be observed.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> u64::BITS) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
