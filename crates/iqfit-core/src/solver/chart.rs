//! Meeting in the middle, for open boards: which pieces can finish each region that may be left.
//!
//! Millions of positions follow from the empty board, but only some 15,000 regions of vacant
//! cells. Charting those from the full board backwards lets a search skip every dead end.

use alloc::{vec, vec::Vec};

use fearless_simd::{Level, Simd, dispatch};
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::{
    batch::{Batch, Node},
    piece_sets::PieceSets,
    sweep::Sweep,
    symmetry,
    tiles::{Tile, TileSet},
};
use crate::rules::Board;

/// A region's place in its chart.
pub(super) type RegionId = u32;

/// The region with no vacant cell.
pub(super) const DONE: RegionId = 0;
/// The region that the givens leave.
pub(super) const START: RegionId = 1;

#[derive(Clone, Copy)]
struct Region {
    vacant: u64,
    /// The tiles that can cover its first cell.
    tiles: TileSet,
    /// Where the regions that those tiles leave start in [`Chart::successors`].
    first_successor: u32,
}

#[derive(Clone)]
pub(super) struct Chart {
    pub givens: Board,
    pub sweep: Sweep,
    pub root: Node,
    regions: Vec<Region>,
    successors: Vec<RegionId>,
    /// Every region but [`DONE`], each after all those that it leads to.
    order: Vec<RegionId>,
    /// For each region, the sets of pieces that tile it exactly.
    finishers: Vec<PieceSets>,
}

impl Chart {
    /// `None` if the pieces left cannot add up to the vacant cells.
    pub fn new(level: Level, givens: Board) -> Option<Chart> {
        let sweep = Sweep::best_for(givens);
        let root = sweep.root(givens)?;
        let regions = [0, root.vacant].map(Region::unexplored).into();
        let (successors, order, finishers) = Default::default();
        let mut chart = Chart {
            givens,
            sweep,
            root,
            regions,
            successors,
            order,
            finishers,
        };
        dispatch!(level, simd => {
            chart.explore(simd);
            chart.find_finishers();
        });
        Some(chart)
    }

    /// Finds the regions as if no piece were ever used up.
    #[inline(always)]
    fn explore<S: Simd>(&mut self, simd: S) {
        let mut ids = HashMap::<_, _, FxBuildHasher>::from_iter([(0, DONE)]);
        let mut batch = Batch::EMPTY;
        let allowed = symmetry::allowed_tiles(self.givens);
        let mut explored = START as usize;
        while explored < self.regions.len() {
            let node = |index: usize| Node {
                vacant: self.regions[index].vacant,
                ..self.root
            };
            explored = batch.refill(simd, explored..self.regions.len(), allowed, node);
            // Backwards, so that each region ends up knowing its first successor.
            let end = self.successors.len() + batch.len();
            self.successors.resize(end, DONE);
            for index in (0..batch.len()).rev() {
                let (step, place) = (batch.step(index), end - batch.len() + index);
                self.successors[place] = *ids.entry(step.vacant()).or_insert_with(|| {
                    self.regions.push(Region::unexplored(step.vacant()));
                    self.regions.len() as RegionId - 1
                });
                let parent = &mut self.regions[batch.parent(step).origin];
                parent.tiles |= step.tile().as_set();
                parent.first_successor = place as u32;
            }
        }
    }

    #[inline(always)]
    fn find_finishers(&mut self) {
        self.order = (START..self.regions.len() as RegionId).collect();
        // Laying a tile clears bits, which makes the number smaller.
        self.order
            .sort_unstable_by_key(|&region| self.regions[region as usize].vacant);
        self.finishers = vec![PieceSets::NONE; self.regions.len()];
        self.finishers[DONE as usize] = PieceSets::EMPTY_SET;
        for &region in &self.order {
            let mut finishers = PieceSets::NONE;
            for (tile, next) in self.ways(region, TileSet::MAX) {
                finishers.add_with_tile(self.finishers(next), tile);
            }
            self.finishers[region as usize] = finishers;
        }
    }

    /// Every region but [`DONE`], each before all those that it leads to.
    pub fn regions(&self) -> impl ExactSizeIterator<Item = RegionId> {
        self.order.iter().rev().copied()
    }

    #[inline(always)]
    pub fn vacant(&self, region: RegionId) -> u64 {
        self.regions[region as usize].vacant
    }

    #[inline(always)]
    pub fn finishers(&self, region: RegionId) -> &PieceSets {
        &self.finishers[region as usize]
    }

    /// Those of the `allowed` tiles that can start a region, in order, and what each leaves.
    #[inline(always)]
    pub fn ways(
        &self,
        region: RegionId,
        allowed: TileSet,
    ) -> impl Iterator<Item = (Tile, RegionId)> {
        let Region {
            tiles,
            first_successor,
            ..
        } = self.regions[region as usize];
        Tile::each(tiles & allowed).map(move |tile| {
            let earlier = (tiles & (tile.as_set() - 1)).count_ones();
            (tile, self.successors[(first_successor + earlier) as usize])
        })
    }
}

impl Region {
    const fn unexplored(vacant: u64) -> Region {
        Region {
            vacant,
            tiles: 0,
            first_successor: 0,
        }
    }
}
