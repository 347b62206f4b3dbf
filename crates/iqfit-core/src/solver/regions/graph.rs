//! The regions that tiles can leave, and which sets of pieces can fill each.

use alloc::{vec, vec::Vec};

use fearless_simd::{Simd, dispatch};
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::piece_sets::PieceSets;
use crate::{
    rules::Board,
    solver::{
        InstructionSet,
        search::{
            children::{Child, write_children},
            prune::retain_hopeful,
        },
        tiles::{
            stock::Stock,
            sweep::Sweep,
            symmetry,
            tile::{Tile, TileSet},
        },
    },
};

/// How many regions are expanded together.
const BATCH: usize = 16;

/// A region's place in its graph.
pub(in crate::solver) type RegionId = u32;

/// The region with no vacant cell.
pub(in crate::solver) const DONE: RegionId = 0;
/// The region that the givens leave.
pub(in crate::solver) const START: RegionId = 1;

#[derive(Clone, Copy)]
struct Region {
    vacant: u64,
    /// The tiles that can cover its first cell.
    tiles: TileSet,
    /// Where the regions that those tiles leave end in [`RegionGraph::successors`].
    successors_end: u32,
}

#[derive(Clone)]
pub(in crate::solver) struct RegionGraph {
    pub givens: Board,
    pub sweep: Sweep,
    pub stock: Stock,
    regions: Vec<Region>,
    successors: Vec<RegionId>,
    /// Every region but [`DONE`], each after all those that it leads to.
    order: Vec<RegionId>,
    /// For each region, the sets of pieces that tile it exactly.
    finishers: Vec<PieceSets>,
}

impl RegionGraph {
    /// `None` if the pieces left cannot add up to the vacant cells.
    pub fn new(instructions: InstructionSet, givens: Board) -> Option<RegionGraph> {
        let sweep = Sweep::best_for(givens.vacant());
        let stock = Stock::of(givens)?;
        let regions = [0, sweep.view(givens.vacant())]
            .map(Region::unexpanded)
            .into();
        let (successors, order, finishers) = Default::default();
        let mut graph = RegionGraph {
            givens,
            sweep,
            stock,
            regions,
            successors,
            order,
            finishers,
        };
        dispatch!(instructions, simd => {
            graph.find_regions(simd);
            graph.find_finishers();
        });
        Some(graph)
    }

    /// Finds the regions as if no piece were ever used up.
    #[inline(always)]
    fn find_regions<S: Simd>(&mut self, simd: S) {
        let mut ids = HashMap::<_, _, FxBuildHasher>::from_iter([(0, DONE)]);
        let tiles = self.stock.tiles() & symmetry::allowed_tiles(self.givens);
        let mut words = [0; BATCH * Tile::COUNT];
        let mut start = START as usize;
        while start < self.regions.len() {
            let (end, mut count) = (self.regions.len().min(start + BATCH), 0);
            for (number, region) in self.regions[start..end].iter().enumerate() {
                let room = words[count..]
                    .first_chunk_mut()
                    .expect("each region has its room");
                count += write_children(simd, region.vacant, tiles, number, room);
            }
            let kept = retain_hopeful(simd, &mut words, count);
            for child in words[..kept].iter().copied().map(Child) {
                let id = ids.entry(child.vacant()).or_insert_with(|| {
                    self.regions.push(Region::unexpanded(child.vacant()));
                    self.regions.len() as RegionId - 1
                });
                self.successors.push(*id);
                let parent = &mut self.regions[start + child.parent()];
                parent.tiles |= child.tile().as_set();
                parent.successors_end = self.successors.len() as u32;
            }
            start = end;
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
            successors_end,
            ..
        } = self.regions[region as usize];
        Tile::each(tiles & allowed).map(move |tile| {
            let from_here_on = (tiles >> tile.index()).count_ones();
            (
                tile,
                self.successors[(successors_end - from_here_on) as usize],
            )
        })
    }
}

impl Region {
    const fn unexpanded(vacant: u64) -> Region {
        Region {
            vacant,
            tiles: 0,
            successors_end: 0,
        }
    }
}
