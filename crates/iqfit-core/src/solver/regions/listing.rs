//! Listing tilings by following the region graph, without a single dead end.

use alloc::{vec, vec::Vec};

use fearless_simd::dispatch;

use super::graph::{RegionGraph, RegionId, START};
use crate::{
    rules::Board,
    solver::{
        InstructionSet,
        tiles::{colouring, stock::Stock},
    },
};

/// A position on the way to a solution.
#[derive(Clone, Copy)]
struct Partial {
    board: Board,
    region: RegionId,
    stock: Stock,
}

/// Positions with this many pieces on the board are finished all at once, a layer at a time.
const FINISH_FROM: usize = 3;

/// Yields one colouring of each tiling, in the same order as the depth-first search.
#[derive(Clone)]
pub(in crate::solver) struct Listing {
    instructions: InstructionSet,
    graph: RegionGraph,
    /// The positions still to be finished, last first.
    pending: Vec<Partial>,
    /// The tilings of one of those that are still to be yielded, last first.
    ready: Vec<Partial>,
    spare: Vec<Partial>,
    nodes: u64,
}

impl Listing {
    pub fn new(instructions: InstructionSet, graph: RegionGraph) -> Listing {
        let ready = vec![Partial {
            board: graph.givens,
            region: START,
            stock: graph.stock,
        }];
        let graph_nodes = graph.regions().len() as u64;
        let mut listing = Listing {
            instructions,
            graph,
            pending: Vec::new(),
            ready,
            spare: Vec::new(),
            nodes: graph_nodes,
        };
        listing.extend(FINISH_FROM.saturating_sub(listing.graph.givens.piece_count()));
        core::mem::swap(&mut listing.pending, &mut listing.ready);
        listing
    }

    /// How many regions and positions have been expanded.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Replaces the `ready` positions with all that follow from them by some more tiles.
    fn extend(&mut self, tiles: usize) {
        dispatch!(self.instructions, _ => for _ in 0..tiles {
            self.nodes += self.ready.len() as u64;
            lay_one_more(&self.graph, &self.ready, &mut self.spare);
            core::mem::swap(&mut self.ready, &mut self.spare);
        });
        self.ready.reverse();
    }
}

#[inline(always)]
fn lay_one_more(graph: &RegionGraph, parents: &[Partial], next: &mut Vec<Partial>) {
    next.clear();
    for parent in parents {
        let first = graph.vacant(parent.region).trailing_zeros() as usize;
        for (tile, region) in graph.ways(parent.region, parent.stock.tiles()) {
            let mut child = Partial {
                board: parent.board,
                region,
                stock: parent.stock.without(tile),
            };
            colouring::lay(&mut child.board, tile, graph.sweep.slot(first, tile));
            let is_dead_end = !graph.finishers(region).meets(child.stock);
            // Taking it back again is faster than a branch that cannot be predicted.
            next.push(child);
            next.truncate(next.len() - usize::from(is_dead_end));
        }
    }
}

impl Iterator for Listing {
    type Item = Board;

    #[inline]
    fn next(&mut self) -> Option<Board> {
        if self.ready.is_empty() {
            let start = self.pending.pop()?;
            self.ready.push(start);
            self.extend(start.board.unplaced().count());
        }
        self.ready.pop().map(|tiling| tiling.board)
    }
}
