//! The one move that every search makes: covering a position's first vacant cell in every way.

use fearless_simd::{mask8x64, prelude::*, u8x64, u64x8};

use crate::{
    rules::{Cell, CellSet},
    solver::tiles::{
        stock::Stock,
        tile::{self, FIRSTS, Tile, TileSet},
    },
};

/// A position in one word: its vacant cells, its parent's number, and the tile laid last.
///
/// Once it has been expanded, its stock takes the place of its vacant cells.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Child(pub u64);

const PARENT_SHIFT: u32 = Cell::ALL.len() as u32;
/// One bit into the top byte, where doubling a tile's number puts it.
const TILE_SHIFT: u32 = u64::BITS - u8::BITS + 1;

/// How many parents a child can tell apart.
pub(super) const PARENTS: usize = 1 << (TILE_SHIFT - PARENT_SHIFT);

impl Child {
    #[inline(always)]
    pub fn vacant(self) -> u64 {
        self.0 & CellSet::FULL.bits()
    }

    #[inline(always)]
    pub fn tile(self) -> Tile {
        Tile((self.0 >> TILE_SHIFT) as u8)
    }

    #[inline(always)]
    pub fn parent(self) -> usize {
        (self.0 >> PARENT_SHIFT) as usize % PARENTS
    }

    #[inline(always)]
    pub fn expanded(self, stock: Stock) -> Child {
        Child(self.0 ^ self.vacant() | u64::from(stock.0))
    }

    /// Only for a child that has been [`expanded`](Child::expanded).
    #[inline(always)]
    pub fn stock(self) -> Stock {
        Stock(self.0 as u32)
    }
}

/// The words that [`write_children`] may touch. Those past the children hold nothing of use.
pub(in crate::solver) type Room = [u64; Tile::COUNT];

/// Writes, in order, the children that the `tiles` which fit make of a position, and counts them.
///
/// They go out in bursts of a fixed length, whether or not there are so many, as a loop of just
/// the right length would end where no processor can predict.
#[inline(always)]
pub(in crate::solver) fn write_children<S: Simd>(
    simd: S,
    vacant: u64,
    tiles: TileSet,
    parent: usize,
    room: &mut Room,
) -> usize {
    let first = vacant.trailing_zeros() as usize;
    let tiles = tiles & tile::fitting(vacant, first);
    let before = vacant | (parent as u64) << PARENT_SHIFT;
    if S::u64s::LEN == 8 {
        write_by_shuffling(simd, before, first, tiles, room);
    } else {
        write_by_lookup(before, first, tiles, room);
    }
    tiles.count_ones() as usize
}

#[inline(always)]
fn write_by_lookup(before: u64, first: usize, mut tiles: TileSet, room: &mut Room) {
    /// What laying a tile at a cell flips in a child. An empty set indexes the spare last column.
    static LAID: [[u64; Tile::COUNT + 1]; FIRSTS] = {
        let mut table = [[0; Tile::COUNT + 1]; FIRSTS];
        const_for!(first in 0..Cell::ALL.len() => const_for!(tile in 0..Tile::COUNT => {
            table[first][tile] = Tile(tile as u8).cells(first) | (tile as u64) << TILE_SHIFT;
        }));
        table
    };
    for burst in room.as_chunks_mut::<4>().0 {
        for child in burst {
            *child = before ^ LAID[first][tiles.trailing_zeros() as usize];
            tiles &= tiles.wrapping_sub(1);
        }
        if tiles == 0 {
            break;
        }
    }
}

/// The same where a vector has 64 bytes: one for each tile, so that tables fit in registers.
#[inline(always)]
fn write_by_shuffling<S: Simd>(
    simd: S,
    before: u64,
    first: usize,
    tiles: TileSet,
    room: &mut Room,
) {
    let shapes = tile::FOLLOWING.map(u16::to_le_bytes);
    let (low, high) = shapes.as_flattened().split_at(64);
    let (low, high) = (u8x64::from_slice(simd, low), u8x64::from_slice(simd, high));
    // Where each tile's two bytes are in that table.
    let offsets = u8x64::from_fn(simd, |tile| 2 * tile as u8);
    let offsets = offsets.compress(mask8x64::from_bitmask(simd, tiles));
    // Every tile covers the first vacant cell.
    let before = before & before.wrapping_sub(1);
    let mut spread = u8x64::from_fn(simd, |byte| byte as u8 / 8);
    let mut left = tiles.count_ones() as usize;
    for burst in room.as_chunks_mut::<8>().0 {
        // Every byte of a lane now holds the offset of that lane's tile.
        let offset: u64x8<S> = offsets.swizzle_dyn(spread).bitcast();
        let shape: u64x8<S> = low
            .concat_swizzle_dyn(high, (offset | 0x100).to_bytes())
            .bitcast();
        let cells = (shape & 0xffff) << (first as u32 + 1);
        ((cells | offset & u64::MAX << TILE_SHIFT) ^ before).store_slice(burst);
        if left <= 8 {
            break;
        }
        (spread, left) = (spread + 8, left - 8);
    }
}
