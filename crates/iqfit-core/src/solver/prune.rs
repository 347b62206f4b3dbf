//! The vector code: dropping, eight at a time, the positions with a cell that no piece can reach.

use fearless_simd::{prelude::*, u64x8};

use crate::{Cell, CellSet, cell_set::COLUMN_STEP};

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

/// Every piece holds a straight run of three with a ball beside it, and every ball of a piece is
/// in or next to such a run. So a cell that is neither can never be covered.
#[inline(always)]
fn unreachable_cells<S: Simd>(vacant: u64x8<S>) -> u64x8<S> {
    const STEP: u32 = COLUMN_STEP;
    let rows = |from, to| CellSet::rows(from, to).bits();
    let (not_top, not_bottom) = (rows(1, Cell::ROWS), rows(0, Cell::ROWS - 1));
    let above_and_below = |cells: u64x8<S>| (cells & not_top) >> 1 | (cells & not_bottom) << 1;
    let left_and_right = |cells: u64x8<S>| cells >> STEP | cells << STEP;

    let across_middles = vacant & vacant >> STEP & vacant << STEP;
    let down_middles = vacant & vacant >> 1 & vacant << 1 & (not_top & not_bottom);
    let (tall, wide) = (above_and_below(vacant), left_and_right(vacant));
    let across_middles = across_middles & (tall | left_and_right(tall));
    let down_middles = down_middles & (wide | wide >> 1 | wide << 1);
    let runs = across_middles | left_and_right(across_middles);
    let runs = runs | down_middles | down_middles >> 1 | down_middles << 1;
    vacant & !(runs | above_and_below(runs) | left_and_right(runs))
}
