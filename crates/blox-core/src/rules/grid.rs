//! What lies on each cell, packed two bits to a cell.

use alloc::{vec, vec::Vec};

use smallvec::{SmallVec, smallvec};

use super::Cell;

/// What lies on a cell. The player stands on a tile and is not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A wall, `X`.
    Wall,
    /// Empty floor, a space. A filled hole is floor.
    Floor,
    /// A block, `*`.
    Block,
    /// An open hole, `O`.
    Hole,
    /// Space beyond the outer walls, where nothing ever goes.
    Outside,
}

impl Tile {
    /// Every tile; `tile as usize` is its place here.
    pub const ALL: [Self; 5] = [
        Self::Wall,
        Self::Floor,
        Self::Block,
        Self::Hole,
        Self::Outside,
    ];

    /// The character that stands for this tile in Blox notation.
    #[inline]
    pub const fn symbol(self) -> char {
        ['X', ' ', '*', 'O', ' '][self as usize]
    }

    pub(crate) const fn is_block_or_hole(self) -> bool {
        matches!(self, Self::Block | Self::Hole)
    }
}

pub(super) const CELLS_PER_WORD: usize = 32;
/// The low bit of every cell in a word.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The two bits of one cell: `tile as u64`, so that the low bit is set for floor and holes.
#[inline]
pub(super) fn code(words: &[u64], index: usize) -> u64 {
    words[index / CELLS_PER_WORD] >> (index % CELLS_PER_WORD * 2) & 3
}

/// The low bit of each cell of a word that holds the tile.
#[inline]
pub(super) fn matches(word: u64, tile: Tile) -> u64 {
    let difference = word ^ (LOW_BITS * tile as u64);
    !(difference | difference >> 1) & LOW_BITS
}

/// A rectangle of tiles that stays off the heap up to 256 cells. It holds outside cells as walls.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Grid {
    words: SmallVec<[u64; 8]>,
    width: u8,
    height: u8,
}

impl Clone for Grid {
    #[inline]
    fn clone(&self) -> Self {
        // The derived clone would copy word by word.
        let words = SmallVec::from_slice(&self.words);
        Self { words, ..*self }
    }
}

impl Grid {
    pub(crate) fn solid(width: u8, height: u8) -> Self {
        let cells = usize::from(width) * usize::from(height);
        Self {
            words: smallvec![0; cells.div_ceil(CELLS_PER_WORD)],
            width,
            height,
        }
    }

    pub(crate) fn from_tiles(
        (width, height): (u8, u8),
        mut tile: impl FnMut(Cell) -> Tile,
    ) -> Self {
        let mut grid = Self::solid(width, height);
        grid.cells().for_each(|cell| grid.set(cell, tile(cell)));
        grid
    }

    /// The width and the height.
    pub(crate) fn size(&self) -> (u8, u8) {
        (self.width, self.height)
    }

    #[inline]
    pub(crate) fn width(&self) -> u8 {
        self.width
    }

    #[inline]
    pub(crate) fn height(&self) -> u8 {
        self.height
    }

    #[inline]
    pub(crate) fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    pub(crate) fn is_on_edge(&self, cell: Cell) -> bool {
        [0, self.width - 1].contains(&cell.column()) || [0, self.height - 1].contains(&cell.row())
    }

    /// The cell's place in reading order.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.width) + usize::from(cell.column())
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Tile {
        match code(&self.words, self.index(cell)) {
            0 => Tile::Wall,
            1 => Tile::Floor,
            2 => Tile::Block,
            _ => Tile::Hole,
        }
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        let shift = index % CELLS_PER_WORD * 2;
        let word = &mut self.words[index / CELLS_PER_WORD];
        *word = *word & !(3 << shift) | (tile as u64 & 3) << shift;
    }

    #[inline]
    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    /// A word's worth of cells, from this place in reading order on.
    #[inline]
    pub(super) fn word_from(&self, index: usize) -> u64 {
        let (place, shift) = (index / CELLS_PER_WORD, index % CELLS_PER_WORD * 2);
        let next = self.words.get(place + 1).copied().unwrap_or(0);
        ((u128::from(next) << 64 | u128::from(self.words[place])) >> shift) as u64
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Cell::new(column, row)))
    }

    /// For each cell, in reading order, whether open cells join it to an open seed.
    pub(crate) fn flood(
        &self,
        seeds: impl IntoIterator<Item = Cell>,
        is_open: impl Fn(Cell) -> bool,
    ) -> Vec<bool> {
        let mut reached = vec![false; self.area()];
        let mut enter = |cell, pending: &mut Vec<Cell>| {
            if self.contains(cell) && !reached[self.index(cell)] && is_open(cell) {
                reached[self.index(cell)] = true;
                pending.push(cell);
            }
        };
        let mut pending = Vec::with_capacity(64);
        seeds.into_iter().for_each(|seed| enter(seed, &mut pending));
        while let Some(cell) = pending.pop() {
            cell.neighbours().for_each(|next| enter(next, &mut pending));
        }
        reached
    }

    /// The cells that hold a floor, block or hole tile, in reading order, a word at a time.
    pub(crate) fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        let width = usize::from(self.width);
        let words = self.words.iter().enumerate();
        words.flat_map(move |(place, word)| {
            let mut found = matches(*word, tile);
            core::iter::from_fn(move || {
                let index = place * CELLS_PER_WORD + found.trailing_zeros() as usize / 2;
                found &= found.checked_sub(1)?;
                Some(Cell::new((index % width) as u8, (index / width) as u8))
            })
        })
    }
}
