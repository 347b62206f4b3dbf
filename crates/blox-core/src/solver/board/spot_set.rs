//! A set of the spots of a small map, in one number.

use core::ops::{BitAnd, BitOr, Sub};

use super::floor::Spot;

/// As an iterator it gives up its spots, the lowest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct SpotSet(u128);

impl SpotSet {
    pub(crate) const EMPTY: Self = Self(0);
    /// Every spot must be less than this.
    pub(crate) const CAPACITY: usize = u128::BITS as usize;

    #[inline]
    pub(crate) fn of(spot: Spot) -> Self {
        Self(1 << spot)
    }

    #[inline]
    pub(crate) fn contains(self, spot: Spot) -> bool {
        self.0 >> spot & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

#[allow(clippy::copy_iterator, reason = "a set is a plain value")]
impl Iterator for SpotSet {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        let spot = self.0.trailing_zeros() as Spot;
        self.0 &= self.0.checked_sub(1)?;
        Some(spot)
    }
}

impl FromIterator<Spot> for SpotSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        Self(spots.into_iter().fold(0, |set, spot| set | 1 << spot))
    }
}

impl BitOr for SpotSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for SpotSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for SpotSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
