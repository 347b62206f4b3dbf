//! Depth-first search, a batch at a time. It needs little memory and reaches a solution early.

use alloc::vec::Vec;

use fearless_simd::{Level, Simd, dispatch};

use super::{batch::Batch, colouring, sweep::Sweep, symmetry, tiles::TileSet};
use crate::rules::{Board, Colour};

/// The batch at one depth of the search.
#[derive(Clone)]
struct Floor {
    batch: Batch,
    /// How many of the batch's steps have been followed.
    followed: usize,
}

/// Yields one colouring of each tiling, in an order that does not depend on the batch size.
#[derive(Clone)]
pub(super) struct Walk {
    level: Level,
    givens: Board,
    sweep: Sweep,
    allowed: TileSet,
    /// One for each unplaced piece.
    floors: Vec<Floor>,
    /// How many floors are in use.
    depth: usize,
    nodes: u64,
}

impl Walk {
    /// A complete board yields nothing, as there is nothing to search.
    pub fn new(level: Level, givens: Board) -> Walk {
        let sweep = Sweep::best_for(givens);
        let mut walk = Walk {
            level,
            givens,
            sweep,
            allowed: symmetry::allowed_tiles(givens),
            floors: Vec::new(),
            depth: 0,
            nodes: 0,
        };
        if let Some(root) = sweep.root(givens).filter(|root| root.vacant != 0) {
            let floor = || Floor {
                batch: Batch::EMPTY,
                followed: 0,
            };
            walk.floors
                .resize_with(Colour::ALL.len() - givens.piece_count(), floor);
            let top = &mut walk.floors[0].batch;
            walk.nodes =
                dispatch!(level, simd => top.refill(simd, 0..1, walk.allowed, |_| root)) as u64;
            walk.depth = 1;
        }
        walk
    }

    /// How many positions have been expanded.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S) -> Option<Board> {
        loop {
            let (upper, lower) = self.floors.split_at_mut(self.depth);
            let floor = upper.last_mut()?;
            if floor.followed == floor.batch.len() {
                self.depth -= 1;
            } else if let Some(below) = lower.first_mut() {
                let Floor { batch, followed } = floor;
                let child = |index| batch.child(batch.step(index));
                let reached = below
                    .batch
                    .refill(simd, *followed..batch.len(), self.allowed, child);
                self.nodes += (reached - *followed) as u64;
                (*followed, below.followed) = (reached, 0);
                self.depth += 1;
            } else {
                let last_step = floor.followed;
                floor.followed += 1;
                return Some(self.trace_back(last_step));
            }
        }
    }

    /// The solution that ends with this step of the lowest floor.
    fn trace_back(&self, mut index: usize) -> Board {
        let mut board = self.givens;
        for floor in self.floors.iter().rev() {
            let step = floor.batch.step(index);
            let parent = floor.batch.parent(step);
            colouring::lay(
                &mut board,
                step.tile(),
                self.sweep.slot(parent.node.first_vacant(), step.tile()),
            );
            index = parent.origin;
        }
        board
    }
}

impl Iterator for Walk {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        dispatch!(self.level, simd => self.advance(simd))
    }
}
