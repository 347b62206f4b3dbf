//! Sets of cells as bitboards, and the board geometry that shifts them.

use core::{
    fmt,
    iter::FusedIterator,
    ops::{BitAnd, BitOr, Not, Sub},
};

use super::Cell;

/// A set of cells. `|` is union, `&` intersection, `-` difference and `!` complement.
///
/// ```
/// use iqfit_core::{Board, CellSet};
///
/// let board: Board = "n33SS30N".parse()?;
/// assert_eq!(board.filled().len(), 10);
/// assert_eq!(board.filled() | board.vacant(), CellSet::FULL);
/// # Ok::<(), iqfit_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u64);

/// How many bits apart two neighbours in a row are. Neighbours in a column are one bit apart.
pub(crate) const COLUMN_STEP: u32 = Cell::ROWS as u32;

impl CellSet {
    /// No cell.
    pub const EMPTY: CellSet = CellSet(0);
    /// The whole board.
    pub const FULL: CellSet = CellSet((1 << Cell::ALL.len()) - 1);

    /// Whether the set has no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of cells.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has this cell.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    /// Whether every cell of this set is in `other`.
    pub const fn is_subset(self, other: CellSet) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether the sets share no cell.
    pub const fn is_disjoint(self, other: CellSet) -> bool {
        self.0 & other.0 == 0
    }

    /// The topmost cell of the leftmost column that has any.
    pub fn first(self) -> Option<Cell> {
        Cell::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The cells, column by column.
    pub const fn iter(self) -> Cells {
        Cells(self)
    }

    /// Bit `n` stands for `Cell::ALL[n]`; bits past the board are dropped.
    pub(crate) const fn from_bits(bits: u64) -> CellSet {
        CellSet(bits & Self::FULL.0)
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// Every cell of the rows `from..to`.
    pub(crate) const fn rows(from: u8, to: u8) -> CellSet {
        let top_row = Self::FULL.0 / ((1 << COLUMN_STEP) - 1);
        CellSet(top_row * ((1 << to) - (1 << from)))
    }

    /// Every cell of the columns `from..to`.
    pub(crate) const fn columns(from: u8, to: u8) -> CellSet {
        CellSet((1 << (to * Cell::ROWS)) - (1 << (from * Cell::ROWS)))
    }

    pub(crate) const fn half_turn(self) -> CellSet {
        CellSet(self.0.reverse_bits() >> Self::FULL.0.leading_zeros())
    }

    /// Whether every cell can be reached from every other along shared edges.
    pub(crate) fn is_connected(self) -> bool {
        self.regions().next().is_none_or(|first| first == self)
    }

    /// The parts that hang together along shared edges.
    pub(crate) fn regions(mut self) -> impl Iterator<Item = CellSet> {
        core::iter::from_fn(move || {
            let region = self.first_region();
            self = self - region;
            (!region.is_empty()).then_some(region)
        })
    }

    fn first_region(self) -> CellSet {
        let (mut reached, mut before) = (self.0 & self.0.wrapping_neg(), 0);
        while reached != before {
            before = reached;
            let up = (before & Self::rows(1, Cell::ROWS).0) >> 1;
            let down = (before & Self::rows(0, Cell::ROWS - 1).0) << 1;
            reached |= (up | down | before << COLUMN_STEP | before >> COLUMN_STEP) & self.0;
        }
        CellSet(reached)
    }

    /// How many cell sides lie between the set and what is outside it.
    pub(crate) const fn outline_length(self) -> usize {
        let above_another = self.0 & self.0 >> 1 & Self::rows(0, Cell::ROWS - 1).0;
        let beside_another = self.0 & self.0 >> COLUMN_STEP;
        4 * self.len() - 2 * (above_another.count_ones() + beside_another.count_ones()) as usize
    }
}

/// The cells of a [`CellSet`], column by column.
#[derive(Clone, Debug)]
pub struct Cells(CellSet);

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let first = self.0.first()?;
        self.0 = self.0 - first.into();
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Cells {}
impl FusedIterator for Cells {}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> CellSet {
        CellSet(1 << cell.index())
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells
            .into_iter()
            .fold(CellSet::EMPTY, |set, cell| set | cell.into())
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(self.0 | other.0)
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(self.0 & other.0)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    fn sub(self, other: CellSet) -> CellSet {
        CellSet(self.0 & !other.0)
    }
}

impl Not for CellSet {
    type Output = CellSet;

    fn not(self) -> CellSet {
        CellSet::FULL - self
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for CellSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter()
            .collect::<alloc::vec::Vec<_>>()
            .serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for CellSet {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::vec::Vec::<Cell>::deserialize(deserializer).map(CellSet::from_iter)
    }
}
