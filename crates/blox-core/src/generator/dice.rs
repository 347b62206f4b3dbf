//! Random numbers that are the same on every platform.

use core::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_core::Rng;

use crate::analysis::rating::cell_set::CellSet;

/// Draws by plain arithmetic on 32-bit words, so that no other crate's sampling can change them.
pub(super) struct Dice(pub(super) ChaCha8Rng);

impl Dice {
    /// A number below `bound`, which is small enough for the bias not to matter.
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number of a range that is not empty.
    pub(super) fn among(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.below(range.count())
    }

    /// One cell of a set, or none of an empty one.
    pub(super) fn cell(&mut self, cells: CellSet) -> CellSet {
        let place = self.below(cells.len());
        cells.singles().nth(place).unwrap_or_default()
    }

    /// This many different cells of a set, or all that it has.
    pub(super) fn cells(&mut self, cells: CellSet, count: usize) -> CellSet {
        (0..count).fold(CellSet::EMPTY, |chosen, _| {
            chosen | self.cell(cells - chosen)
        })
    }

    /// One item of a list that is not empty.
    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
