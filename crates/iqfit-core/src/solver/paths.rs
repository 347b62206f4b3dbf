//! Listing tilings by following a chart, without a single dead end.

use alloc::{vec, vec::Vec};

use fearless_simd::{Level, dispatch};

use super::{
    chart::{Chart, RegionId, START},
    colouring,
    stock::Stock,
};
use crate::rules::Board;

/// A position on the way to a solution.
#[derive(Clone, Copy)]
struct Fork {
    board: Board,
    region: RegionId,
    stock: Stock,
}

/// Positions with this many pieces on the board are finished all at once, a layer at a time.
const FINISH_FROM: usize = 3;

/// Yields one colouring of each tiling, in the same order as a [`Walk`](super::walk::Walk).
#[derive(Clone)]
pub(super) struct Paths {
    level: Level,
    chart: Chart,
    /// The positions still to be finished, last first.
    openings: Vec<Fork>,
    /// The tilings of one opening that are still to be yielded, last first.
    ready: Vec<Fork>,
    spare: Vec<Fork>,
}

impl Paths {
    pub fn new(level: Level, chart: Chart) -> Paths {
        let ready = vec![Fork {
            board: chart.givens,
            region: START,
            stock: chart.root.stock,
        }];
        let mut paths = Paths {
            level,
            chart,
            openings: Vec::new(),
            ready,
            spare: Vec::new(),
        };
        paths.extend(FINISH_FROM.saturating_sub(paths.chart.givens.piece_count()));
        core::mem::swap(&mut paths.openings, &mut paths.ready);
        paths
    }

    /// Replaces the `ready` positions with all that follow from them by some more tiles.
    fn extend(&mut self, tiles: usize) {
        dispatch!(self.level, _ => for _ in 0..tiles {
            lay_one_more(&self.chart, &self.ready, &mut self.spare);
            core::mem::swap(&mut self.ready, &mut self.spare);
        });
        self.ready.reverse();
    }
}

#[inline(always)]
fn lay_one_more(chart: &Chart, forks: &[Fork], next: &mut Vec<Fork>) {
    next.clear();
    for fork in forks {
        let first = chart.vacant(fork.region).trailing_zeros() as usize;
        for (tile, region) in chart.ways(fork.region, fork.stock.tiles()) {
            let mut child = Fork {
                board: fork.board,
                region,
                stock: fork.stock.without(tile),
            };
            colouring::lay(&mut child.board, tile, chart.sweep.slot(first, tile));
            let is_dead_end = !chart.finishers(region).meets(child.stock);
            // Taking it back again is faster than a branch that cannot be predicted.
            next.push(child);
            next.truncate(next.len() - usize::from(is_dead_end));
        }
    }
}

impl Iterator for Paths {
    type Item = Board;

    #[inline]
    fn next(&mut self) -> Option<Board> {
        if self.ready.is_empty() {
            let opening = self.openings.pop()?;
            self.ready.push(opening);
            self.extend(opening.board.unplaced().count());
        }
        self.ready.pop().map(|fork| fork.board)
    }
}
