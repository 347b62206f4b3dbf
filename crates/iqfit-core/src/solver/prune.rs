//! The vector code: dropping, eight at a time, the positions with a cell that no piece can reach.

use fearless_simd::{prelude::*, u64x8};

use crate::rules::{CellSet, reach::unreachable_cells};

/// How many positions are tested together.
pub(super) const LANES: usize = 8;

/// Moves those of `words[..count]` that may yet be filled to the front, in order, and counts them.
///
/// A word's low fifty bits are its vacant cells. The slice must reach [`LANES`] past `count`.
#[inline(always)]
pub(super) fn retain_hopeful<S: Simd>(simd: S, words: &mut [u64], count: usize) -> usize {
    let mut kept = 0;
    let mut start = 0;
    while start < count {
        let group = u64x8::from_slice(simd, &words[start..][..LANES]);
        let hopeful = unreachable_cells(group & CellSet::FULL.bits()).simd_eq(0);
        group
            .compress(hopeful)
            .store_slice(&mut words[kept..][..LANES]);
        let in_range = (1 << (count - start).min(LANES)) - 1;
        kept += (hopeful.to_bitmask() & in_range).count_ones() as usize;
        start += LANES;
    }
    kept
}
