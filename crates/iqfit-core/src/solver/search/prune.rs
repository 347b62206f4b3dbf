//! Dropping, a vector at a time, the positions with a cell that no piece can reach.

use fearless_simd::prelude::*;

use crate::rules::{CellSet, reach::unreachable_cells};

/// Moves those of `words[..count]` that may yet be filled to the front, in order, and counts them.
///
/// A word's low fifty bits are its vacant cells. The slice must reach a vector past `count`.
#[inline(always)]
pub(crate) fn retain_hopeful<S: Simd>(simd: S, words: &mut [u64], count: usize) -> usize {
    let lanes = S::u64s::LEN;
    let mut places = S::u64s::from_fn(simd, |lane| lane as u64);
    let (mut kept, mut start) = (0, 0);
    while start < count {
        let group = S::u64s::from_slice(simd, &words[start..][..lanes]);
        let hopeful = unreachable_cells(group & CellSet::FULL.bits()).simd_eq(0);
        kept += pack::<S>(
            group,
            hopeful & places.simd_lt(count as u64),
            &mut words[kept..],
        );
        start += lanes;
        places += lanes as u64;
    }
    kept
}

/// Writes the `chosen` lanes one after another, and counts them. It needs room for a whole vector.
#[inline(always)]
pub(crate) fn pack<S: Simd>(group: S::u64s, chosen: S::mask64s, room: &mut [u64]) -> usize {
    let (room, bits) = (&mut room[..S::u64s::LEN], chosen.to_bitmask());
    if let [first, second] = room {
        // Two lanes have no quick `compress`, and without vector instructions it is very slow.
        *first = core::hint::select_unpredictable(bits & 1 == 1, group[0], group[1]);
        *second = group[1];
    } else {
        group.compress(chosen).store_slice(room);
    }
    bits.count_ones() as usize
}
