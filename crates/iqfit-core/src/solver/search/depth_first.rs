//! Depth-first search, a batch at a time. It needs little memory and reaches a solution early.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch};

use super::{
    children::{Child, PARENTS, Room, write_children},
    prune::retain_hopeful,
};
use crate::{
    rules::{Board, Colour},
    solver::{
        InstructionSet,
        tiles::{
            colouring,
            stock::Stock,
            sweep::Sweep,
            symmetry,
            tile::{Tile, TileSet},
        },
    },
};

/// So few children are expanded sooner than they are pruned.
const TOO_FEW_TO_PRUNE: usize = 4;
/// The stack grows by this many words more than it must, so that it seldom has to.
const SLACK: usize = 128;

/// A batch takes no further parent once it has this many parents or children. Larger batches branch
/// less, but do more needless work before a first solution.
#[derive(Clone, Copy)]
pub(in crate::solver) struct BatchSize {
    parents: u8,
    children: u8,
}

impl BatchSize {
    /// For a search that may stop at its first solution.
    pub const SMALL: BatchSize = BatchSize {
        parents: 32,
        children: 64,
    };
    /// For a search that is likely to run to its end.
    pub const LARGE: BatchSize = BatchSize {
        parents: PARENTS as u8,
        children: 192,
    };
}

/// The words that a batch of any size may write.
const BATCH_ROOM: usize = u8::MAX as usize + size_of::<Room>() / size_of::<u64>();

/// The children of one batch, as places in [`DepthFirst::stack`].
#[derive(Clone, Copy, Default)]
struct Layer {
    /// The first of their parents.
    parents: u16,
    /// The first that has not been expanded.
    next: u16,
    end: u16,
}

/// Yields one colouring of each tiling, in the order of their tiles whatever the batch size.
#[derive(Clone)]
pub(in crate::solver) struct DepthFirst {
    instructions: InstructionSet,
    givens: Board,
    sweep: Sweep,
    /// The vacant cells that the givens leave, as the sweep sees them.
    root: u64,
    allowed: TileSet,
    batch_size: BatchSize,
    /// The root, and then the [`Child`]ren in each layer.
    stack: Vec<u64>,
    /// By the number of tiles laid.
    layers: [Layer; Colour::ALL.len() + 1],
    /// The deepest layer in use, or 0 when the search is over.
    depth: usize,
    pieces_left: usize,
    nodes: u64,
}

impl DepthFirst {
    /// A complete board yields nothing, as there is nothing to search.
    #[inline]
    pub fn new(instructions: InstructionSet, givens: Board, batch_size: BatchSize) -> DepthFirst {
        DepthFirst {
            instructions,
            givens,
            sweep: Sweep::Upright,
            root: 0,
            allowed: symmetry::allowed_tiles(givens),
            batch_size,
            stack: Vec::new(),
            layers: Default::default(),
            depth: 0,
            pieces_left: Colour::ALL.len() - givens.piece_count(),
            nodes: 0,
        }
    }

    /// How many positions have been expanded.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S) -> Option<Board> {
        if self.nodes == 0 {
            self.expand_root(simd)?;
        }
        while self.depth > 0 {
            let layer = &mut self.layers[self.depth];
            if layer.next == layer.end {
                self.depth -= 1;
            } else if self.depth == self.pieces_left {
                layer.next += 1;
                return Some(self.last_solution());
            } else {
                self.expand_batch(simd);
            }
        }
        None
    }

    #[inline(always)]
    fn expand_root<S: Simd>(&mut self, simd: S) -> Option<()> {
        let stock = Stock::of(self.givens).filter(|_| self.pieces_left > 0)?;
        self.stack = alloc::vec![0; SLACK + BATCH_ROOM];
        self.stack[0] = Child(0).expanded(stock).0;
        let room = &mut self.stack[1..];
        let vacant = self.givens.vacant();
        self.sweep = Sweep::best_for(vacant);
        self.root = self.sweep.view(vacant);
        let tiles = stock.tiles() & self.allowed;
        let count = write_children(simd, self.root, tiles, 0, room.first_chunk_mut()?);
        let end = 1 + retain_hopeful(simd, room, count) as u16;
        self.layers[1] = Layer {
            parents: 0,
            next: 1,
            end,
        };
        (self.depth, self.nodes) = (1, 1);
        Some(())
    }

    /// Makes a new layer of the children of the deepest layer's next positions.
    #[inline(always)]
    fn expand_batch<S: Simd>(&mut self, simd: S) {
        let Layer { parents, next, end } = self.layers[self.depth];
        let needed = usize::from(end) + BATCH_ROOM;
        if self.stack.len() < needed {
            self.stack.resize(needed + SLACK, 0);
        }
        let (older, room) = self.stack.split_at_mut(end.into());
        let room = &mut room[..BATCH_ROOM];
        let (older, waiting) = older.split_at_mut(next.into());
        let above = &older[parents.into()..];
        let size = waiting.len().min(self.batch_size.parents.into());
        let (mut number, mut count) = (0, 0);
        let (allowed, enough) = (self.allowed, self.batch_size.children.into());
        for word in &mut waiting[..size] {
            let child = Child(*word);
            let stock = Child(above[child.parent()]).stock().without(child.tile());
            *word = child.expanded(stock).0;
            let room = room[count..]
                .first_chunk_mut()
                .expect("there is room for one more parent");
            let tiles = stock.tiles() & allowed;
            count += write_children(simd, child.vacant(), tiles, number, room);
            number += 1;
            if count >= enough {
                break;
            }
        }
        if count > TOO_FEW_TO_PRUNE && self.depth + 1 < self.pieces_left {
            count = retain_hopeful(simd, room, count);
        }
        self.nodes += number as u64;
        self.layers[self.depth].next = next + number as u16;
        self.depth += 1;
        self.layers[self.depth] = Layer {
            parents: next,
            next: end,
            end: end + count as u16,
        };
    }

    /// The solution that ends with the child last taken from the deepest layer.
    #[inline(always)]
    fn last_solution(&self) -> Board {
        let mut laid = [(Tile(0), 0); Colour::ALL.len()];
        let laid = &mut laid[..self.depth];
        let mut place = usize::from(self.layers[self.depth].next) - 1;
        for depth in (0..self.depth).rev() {
            let child = Child(self.stack[place]);
            laid[depth].0 = child.tile();
            place = usize::from(self.layers[depth + 1].parents) + child.parent();
        }
        let mut vacant = self.root;
        for (tile, slot) in &mut *laid {
            let first = vacant.trailing_zeros() as usize;
            *slot = self.sweep.slot(first, *tile);
            vacant ^= tile.cells(first);
        }
        let mut board = self.givens;
        for &(tile, slot) in laid.iter().rev() {
            colouring::lay(&mut board, tile, slot);
        }
        board
    }
}

impl Iterator for DepthFirst {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        dispatch!(self.instructions, simd => self.advance(simd))
    }
}
