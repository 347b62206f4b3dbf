//! A counter for every cell, bit-sliced so that one addition serves them all.

use fearless_simd::prelude::*;

use crate::rules::CellSet;

/// Counts are exact up to 127 and stay above 63 from there on. Some cell always has fewer.
const DIGITS: usize = 7;

/// Word `n` holds bit `n` of each cell's count. Each lane counts apart until the end.
pub(super) struct CellCounts<S: Simd>([S::u64s; DIGITS]);

impl<S: Simd> CellCounts<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        CellCounts([S::u64s::splat(simd, 0); DIGITS])
    }

    /// Counts the cells of six sets in each lane, with a carry-save adder.
    #[inline(always)]
    pub fn add(&mut self, [a, b, c, d, e, f]: [S::u64s; 6]) {
        let [ones, twos, fours, higher @ .., top] = &mut self.0;
        let (a, b, c) = (
            add::<S>(ones, a, b),
            add::<S>(ones, c, d),
            add::<S>(ones, e, f),
        );
        let (a, b) = (add::<S>(twos, a, b), *twos & c);
        *twos ^= c;
        let mut carry = add::<S>(fours, a, b);
        for digit in higher {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        *top |= carry;
    }

    /// The index of the first of these cells with the lowest count, and that count. There
    /// must be a cell for the index to mean anything.
    #[inline(always)]
    pub fn least(mut self, cells: CellSet) -> (u8, usize) {
        self.add_lanes::<4>();
        self.add_lanes::<2>();
        self.add_lanes::<1>();
        let (mut cells, mut count) = (cells.bits(), 0);
        for digit in self.0.iter().rev() {
            let lower = cells & !digit[0];
            cells = core::hint::select_unpredictable(lower == 0, cells, lower);
            count = 2 * count + usize::from(lower == 0);
        }
        (cells.trailing_zeros() as u8, count)
    }

    /// Adds to each lane the one that is `APART` from it, if vectors are so wide.
    #[inline(always)]
    fn add_lanes<const APART: usize>(&mut self) {
        if APART < S::u64s::LEN {
            let [ones, higher @ .., top] = &mut self.0;
            let other = ones.rotate_elements_left::<APART>();
            let mut carry = *ones & other;
            *ones ^= other;
            for digit in higher {
                carry = add::<S>(digit, digit.rotate_elements_left::<APART>(), carry);
            }
            *top |= top.rotate_elements_left::<APART>() | carry;
        }
    }
}

/// A full adder: adds two bits to each of a digit's, and returns the carries.
#[inline(always)]
fn add<S: Simd>(digit: &mut S::u64s, a: S::u64s, b: S::u64s) -> S::u64s {
    let carry = a & b | *digit & (a ^ b);
    *digit ^= a ^ b;
    carry
}
