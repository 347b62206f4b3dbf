//! Random numbers that are the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_core::Rng;

use crate::analysis::rating::room::{Cells, each};

/// Draws by plain arithmetic on 32-bit words, so that no other crate's sampling can change them.
pub(crate) struct Dice<'a>(pub(crate) &'a mut ChaCha8Rng);

impl Dice<'_> {
    /// A number below `bound`, which is small enough for the bias not to matter.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// One cell of a set, or none of an empty one.
    pub(crate) fn cell(&mut self, cells: Cells) -> Cells {
        let place = self.below(cells.count_ones() as usize);
        each(cells).nth(place).unwrap_or(0)
    }

    /// This many different cells of a set, or all that it has.
    pub(crate) fn cells(&mut self, cells: Cells, count: usize) -> Cells {
        (0..count).fold(0, |chosen, _| chosen | self.cell(cells & !chosen))
    }

    /// One item of a list that is not empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
