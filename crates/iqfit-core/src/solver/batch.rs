//! The one step that every search takes: cover the first vacant cell of many positions at once.
//!
//! A recursive search spends most of its time on mispredicted branches. Expanding a batch of
//! positions, then pruning all of their children together, needs almost no branch at all.

use core::ops::Range;

use fearless_simd::Simd;

use super::{
    prune::{LANES, retain_hopeful},
    stock::Stock,
    tiles::{self, Tile, TileSet},
};
use crate::rules::{Cell, CellSet};

/// All that matters about a position to the search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub vacant: u64,
    pub stock: Stock,
}

impl Node {
    /// The cell that the next tile must cover, and so start at.
    #[inline(always)]
    pub fn first_vacant(self) -> usize {
        self.vacant.trailing_zeros() as usize
    }

    #[inline(always)]
    fn next_tiles(self) -> TileSet {
        tiles::fitting(self.vacant, self.first_vacant()) & self.stock.tiles()
    }
}

/// A child in one word: its vacant cells, then the tile laid, then its parent's place in the batch.
#[derive(Clone, Copy)]
pub(super) struct Step(u64);

const TILE_SHIFT: usize = Cell::ALL.len();
const PARENT_SHIFT: usize = TILE_SHIFT + Tile::COUNT.ilog2() as usize;

impl Step {
    #[inline(always)]
    pub fn vacant(self) -> u64 {
        self.0 & CellSet::FULL.bits()
    }

    #[inline(always)]
    pub fn tile(self) -> Tile {
        Tile((self.0 >> TILE_SHIFT) as u8 % Tile::COUNT as u8)
    }

    #[inline(always)]
    fn parent(self) -> usize {
        (self.0 >> PARENT_SHIFT) as usize % MOST_PARENTS
    }
}

/// What laying a tile at a cell flips in a step. An empty tile set indexes the spare last column.
static LAID: [[u64; Tile::COUNT + 1]; Cell::ALL.len()] = {
    let mut table = [[0; Tile::COUNT + 1]; Cell::ALL.len()];
    const_for!(first in 0..table.len() => const_for!(tile in 0..Tile::COUNT => {
        if let Some(spot) = Tile(tile as u8).spot(first) {
            table[first][tile] = spot.cells().bits() | (tile as u64) << TILE_SHIFT;
        }
    }));
    table
};

/// Larger batches branch less, but do more needless work before a first solution.
const MOST_PARENTS: usize = 32;
/// A batch takes no further parent once it has this many children.
const ENOUGH_CHILDREN: usize = 64;
/// Children are written this many at a time, whether or not there are so many.
const BURST: usize = 4;

/// A position with children.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    pub node: Node,
    /// Its place among the positions that the batch was offered.
    pub origin: usize,
    tiles: TileSet,
}

/// Some positions, and those of their children that survive pruning, in order.
#[derive(Clone)]
pub(super) struct Batch {
    parents: [Parent; MOST_PARENTS],
    steps: [u64; ENOUGH_CHILDREN + Tile::COUNT + LANES],
    len: usize,
}

impl Batch {
    pub const EMPTY: Batch = {
        let node = Node {
            vacant: 0,
            stock: Stock::NONE,
        };
        Batch {
            parents: [Parent {
                node,
                origin: 0,
                tiles: 0,
            }; _],
            steps: [0; _],
            len: 0,
        }
    };

    /// Starts over with the positions `node(origin)` for as many `origins` as fit, and returns the
    /// first that did not. Only the `allowed` tiles are laid.
    #[inline(always)]
    pub fn refill<S: Simd>(
        &mut self,
        simd: S,
        origins: Range<usize>,
        allowed: TileSet,
        node: impl Fn(usize) -> Node,
    ) -> usize {
        let (mut origin, mut parents, mut children) = (origins.start, 0, 0);
        while origin < origins.end && parents < MOST_PARENTS && children < ENOUGH_CHILDREN {
            let node = node(origin);
            let tiles = node.next_tiles() & allowed;
            self.parents[parents] = Parent {
                node,
                origin,
                tiles,
            };
            parents += usize::from(tiles != 0);
            children += tiles.count_ones() as usize;
            origin += 1;
        }
        let mut at = 0;
        for (place, parent) in self.parents[..parents].iter().enumerate() {
            write_children(parent, place, &mut self.steps, at);
            at += parent.tiles.count_ones() as usize;
        }
        self.len = retain_hopeful(simd, &mut self.steps, children);
        origin
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn step(&self, index: usize) -> Step {
        Step(self.steps[index])
    }

    #[inline(always)]
    pub fn parent(&self, step: Step) -> &Parent {
        &self.parents[step.parent()]
    }

    #[inline(always)]
    pub fn child(&self, step: Step) -> Node {
        let stock = self.parent(step).node.stock.without(step.tile());
        Node {
            vacant: step.vacant(),
            stock,
        }
    }
}

#[inline(always)]
fn write_children(parent: &Parent, place: usize, steps: &mut [u64], mut at: usize) {
    let laid = &LAID[parent.node.first_vacant()];
    let before = parent.node.vacant | (place as u64) << PARENT_SHIFT;
    let mut tiles = parent.tiles;
    loop {
        // Indexing each step, rather than slicing the burst, keeps the compiler from turning the
        // lookups into a vector gather, which is slower.
        for _ in 0..BURST {
            steps[at] = before ^ laid[tiles.trailing_zeros() as usize];
            tiles &= tiles.wrapping_sub(1);
            at += 1;
        }
        if tiles == 0 {
            break;
        }
    }
}
