//! Sets of up to 128 cells, one bit each.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::rules::Direction;

/// A cell of a [`Bitboard`](super::bitboard::Bitboard), as the number of its bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BitCell(pub(super) u8);

/// A set of [`BitCell`]s. `|` is union, `&` intersection and `-` difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet(u128);

impl CellSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const CAPACITY: usize = u128::BITS as usize;

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) const fn is_disjoint(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    /// Each cell as a set of its own, in reading order. This is quicker than making sets of the
    /// cells, since shifting 128 bits by a variable amount is slow.
    #[inline]
    pub(crate) fn singles(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let before = rest;
            rest &= rest.checked_sub(1)?;
            Some(Self(before ^ rest))
        })
    }

    /// The first cell in reading order. The set must not be empty.
    pub(crate) const fn first(self) -> BitCell {
        BitCell(self.0.trailing_zeros() as u8)
    }

    /// Every cell moved one step, in rows of this width, which is under 64. A cell that leaves a
    /// row at one side enters the next at the other; the caller masks those out.
    #[inline]
    pub(super) const fn shifted(self, direction: Direction, width: u8) -> Self {
        // The mask tells the compiler that the shift stays within one machine word.
        let width = width & 63;
        Self(match direction {
            Direction::Left => self.0 >> 1,
            Direction::Up => self.0 >> width,
            Direction::Right => self.0 << 1,
            Direction::Down => self.0 << width,
        })
    }
}

impl From<BitCell> for CellSet {
    fn from(cell: BitCell) -> Self {
        Self(1 << cell.0)
    }
}

impl<T: Into<CellSet>> FromIterator<T> for CellSet {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        let parts = parts.into_iter();
        parts.fold(Self::EMPTY, |all, part| all | part.into())
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
