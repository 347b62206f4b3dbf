//! Counting the solutions as paths through the region graph, without visiting them one by one.

use alloc::{vec, vec::Vec};

use super::{
    graph::{DONE, RegionGraph, START},
    piece_sets::{PieceSet, PieceSets},
};
use crate::solver::tiles::tile::TileSet;

/// Some ways to reach a region with the same pieces left.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    left: PieceSet,
    count: u32,
}

/// Passes the number of ways to reach each region on to its successors, set of pieces by set.
#[inline(always)]
pub(in crate::solver) fn count_solutions(graph: &RegionGraph) -> usize {
    let mut incoming: Vec<Vec<Arrivals>> = vec![Vec::new(); graph.regions().len() + 1];
    incoming[START as usize].push(Arrivals {
        left: PieceSet::unplaced(graph.givens),
        count: 1,
    });
    let mut totals = [0; PieceSets::CAPACITY];
    let mut passed = [Arrivals::default(); PieceSets::CAPACITY];
    for region in graph.regions() {
        let mut arrivals = core::mem::take(&mut incoming[region as usize]);
        merge_equal_sets(&mut arrivals, &mut totals);
        for (tile, next) in graph.ways(region, if arrivals.is_empty() { 0 } else { TileSet::MAX }) {
            let finishers = graph.finishers(next);
            let mut kept = 0;
            for piece in PieceSet::suppliers(tile) {
                for &Arrivals { left, count } in &arrivals {
                    let after = left.without(piece);
                    passed[kept % PieceSets::CAPACITY] = Arrivals { left: after, count };
                    kept += usize::from((after != left) & finishers.contains(after));
                }
            }
            incoming[next as usize].extend_from_slice(&passed[..kept]);
        }
    }
    incoming[DONE as usize]
        .iter()
        .map(|arrivals| arrivals.count as usize)
        .sum()
}

/// `totals` is scratch space, all zero before and after.
#[inline(always)]
fn merge_equal_sets(arrivals: &mut Vec<Arrivals>, totals: &mut [u32; PieceSets::CAPACITY]) {
    let mut distinct = 0;
    for index in 0..arrivals.len() {
        let Arrivals { left, count } = arrivals[index];
        arrivals[distinct].left = left;
        distinct += usize::from(totals[left.index()] == 0);
        totals[left.index()] += count;
    }
    arrivals.truncate(distinct);
    for arrival in arrivals {
        arrival.count = core::mem::take(&mut totals[arrival.left.index()]);
    }
}
