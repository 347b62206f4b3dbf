//! The search for any solution.
//!
//! It sinks blocks for as long as it can, the nearest first, and that wins most levels. When it is
//! stuck, it tries shifting a block by a few pushes. The positions that this gives wait in buckets,
//! by the blocks still to sink and the blocks still to spare. The buckets take turns, so no dead
//! end holds up the search, and it drops only what is proved lost, so it is complete.

use alloc::{collections::BTreeMap, vec::Vec};
use core::{cmp::Reverse, ops::Bound};

use super::heuristic::{Bucket, Heuristic};
use crate::{
    rules::Tile,
    solver::{
        Limit, Obstacle,
        board::{
            floor::Spot,
            macro_push::{Next, Route},
            position::MacroPush,
        },
        deadlock::{
            corral::Corrals,
            lone_blocks::{Depth, LoneBlocks},
            pi_corral::PiCorrals,
        },
        meter::Meter,
        queue::{BYTES_PER_ENTRY, Queue},
        table::{Link, Node, Table},
        workspace::Workspace,
    },
};

/// The most pushes in a macro push that sinks nothing.
const LONGEST_SHIFT: u16 = 4;

/// Positions from which a block has been sunk, but which have other ways on. They rarely matter.
const LEFT_BEHIND: Bucket = Bucket {
    needed: usize::MAX,
    margin: 0,
};

pub(crate) enum Finding {
    Plan(Vec<MacroPush>),
    Lost(Obstacle),
}

pub(crate) fn find(space: &mut Workspace<'_>, meter: &mut Meter<'_>) -> Result<Finding, Limit> {
    if let Some(obstacle) = space.stuck.obstacle(&space.position, meter)? {
        return Ok(Finding::Lost(obstacle));
    }
    let floor = space.position.floor;
    let mut search = Search {
        table: Table::new(space.position.key().len()),
        heuristic: Heuristic::new(&space.position),
        lone_blocks: LoneBlocks::new(floor),
        corrals: Corrals::new(floor),
        pi_corrals: PiCorrals::new(floor),
        space,
        meter,
        buckets: BTreeMap::new(),
        turn: LEFT_BEHIND,
        rounds: 0,
        pushes: Vec::new(),
        sinks: Vec::new(),
        shifts: Vec::new(),
    };
    let mut next = search.enter(Link::ROOT)?;
    let mut looked = false;
    while let Some(node) = next.or_else(|| search.next_in_turn()) {
        search.load(node)?;
        if search.space.position.needed() == 0 {
            return Ok(Finding::Plan(search.table.plan(node)));
        }
        next = search.expand(node, next.is_some())?;
        if next.is_none() && !core::mem::replace(&mut looked, true) {
            search.space.restart();
            search.space.margin(search.meter)?;
            for depth in [Depth::Quick, Depth::EachHole] {
                if let Some(obstacle) = search.lone_blocks.obstacle(
                    &search.space.position,
                    search.space.stuck,
                    depth,
                    search.meter,
                )? {
                    return Ok(Finding::Lost(obstacle));
                }
            }
        }
    }
    Ok(Finding::Lost(Obstacle::Exhausted))
}

struct Search<'s, 'a, 'm> {
    space: &'s mut Workspace<'a>,
    meter: &'s mut Meter<'m>,
    /// The cost of a node is the number of shifts since a block last sank.
    table: Table,
    heuristic: Heuristic<'a>,
    lone_blocks: LoneBlocks,
    corrals: Corrals<'a>,
    pi_corrals: PiCorrals,
    buckets: BTreeMap<Bucket, Queue<i32, Node>>,
    turn: Bucket,
    /// How often [`LEFT_BEHIND`] has had its turn.
    rounds: i32,
    pushes: Vec<(MacroPush, u32)>,
    /// Each with an estimate of its moves.
    sinks: Vec<(MacroPush, u32)>,
    shifts: Vec<MacroPush>,
}

impl Search<'_, '_, '_> {
    fn next_in_turn(&mut self) -> Option<Node> {
        loop {
            let later = (Bound::Excluded(self.turn), Bound::Unbounded);
            self.turn = *self.buckets.range(later).chain(&self.buckets).next()?.0;
            if let Some((_, node)) = self.buckets.get_mut(&self.turn)?.pop(self.meter) {
                self.rounds = self
                    .rounds
                    .saturating_add((self.turn == LEFT_BEHIND).into());
                return Some(node);
            }
            self.buckets.remove(&self.turn);
            self.meter.release(BYTES_PER_ENTRY);
        }
    }

    fn shelve(&mut self, node: Node, bucket: Bucket, rank: i32) -> Result<(), Limit> {
        if !self.buckets.contains_key(&bucket) {
            self.meter.claim(BYTES_PER_ENTRY)?;
        }
        let queue = self.buckets.entry(bucket).or_default();
        queue.push(rank, node, self.meter)
    }

    /// Goes to a node, with the player where its macro push ended, and measures the walks.
    fn load(&mut self, node: Node) -> Result<(), Limit> {
        match self.table.link(node).from {
            None => self.space.restart(),
            Some((_, push)) => {
                let position = &mut self.space.position;
                position.load(self.table.key(node));
                position.place_player(push.player_after(position.floor));
            }
        }
        self.space.measure(self.meter)
    }

    /// Sinks a block in a new way if it can, and returns where that leads, to be followed at once.
    /// Only when no such way is left does it try the shifts.
    fn expand(&mut self, node: Node, has_just_sunk: bool) -> Result<Option<Node>, Limit> {
        // While blocks are sinking, it is quicker to go on than to look for trouble.
        if !has_just_sunk && self.is_doomed()? {
            return Ok(None);
        }
        self.sinks.clear();
        self.shifts.clear();
        for block in self.movable_blocks()? {
            self.list_macro_pushes(block)?;
            while let Some((sink, _)) = self.sinks.pop() {
                let undo = self.space.position.apply(sink);
                if let Some(child) = self.enter(Link::new(node, sink, 0))? {
                    self.shelve(node, LEFT_BEHIND, self.rounds)?;
                    return Ok(Some(child));
                }
                self.space.position.undo(undo);
                if self.sinks.is_empty() {
                    self.space.measure(self.meter)?;
                }
            }
        }
        if !(has_just_sunk && self.is_doomed()?) {
            let Workspace {
                position,
                walk,
                stuck,
                ..
            } = self.space;
            if let Some(fence) =
                self.pi_corrals
                    .fence(position, walk, &stuck.squares, position.spare_blocks())
            {
                self.shifts.retain(|shift| fence.contains(&shift.from));
            }
            self.try_shifts(node)?;
        }
        Ok(None)
    }

    /// Whether a closer look shows the working position, whose walks have been measured, as lost.
    fn is_doomed(&mut self) -> Result<bool, Limit> {
        let Some(margin) = self.space.margin(self.meter)? else {
            return Ok(true);
        };
        let Workspace {
            position,
            stuck,
            patterns,
            ..
        } = self.space;
        Ok(position
            .blocks()
            .iter()
            .any(|&block| patterns.is_lost(position, block, margin, stuck))
            || self
                .lone_blocks
                .obstacle(position, stuck, Depth::Quick, self.meter)?
                .is_some()
            || self.corrals.are_fatal(self.space, margin, self.meter)?)
    }

    /// The blocks that the player can push, the nearest first.
    fn movable_blocks(&mut self) -> Result<Vec<Spot>, Limit> {
        let Workspace { position, walk, .. } = self.space;
        self.meter.spend(16 * position.blocks().len())?;
        walk.list_pushes(position, &mut self.pushes);
        let by_block = self.pushes.chunk_by(|a, b| a.0.from == b.0.from);
        let nearest = by_block.filter_map(|pushes| pushes.iter().min_by_key(|(_, moves)| moves));
        let mut blocks: Vec<_> = nearest.map(|&(push, moves)| (moves, push.from)).collect();
        blocks.sort_unstable();
        Ok(blocks.into_iter().map(|(_, block)| block).collect())
    }

    /// Lists a block's nearest sinks, the best last, and adds its shifts to the others.
    fn list_macro_pushes(&mut self, block: Spot) -> Result<(), Limit> {
        let Workspace {
            position,
            walk,
            macro_pushes,
            stuck,
            ..
        } = self.space;
        self.meter
            .reserve(&mut self.shifts, 16 * usize::from(LONGEST_SHIFT).pow(2))?;
        let mut sort = |push: MacroPush, route: Route| {
            if position.tiles[push.to] == Tile::Hole {
                self.sinks.push((push, route.moves));
            } else if position.spare_blocks() == 0
                && stuck.squares.is_dead_after(push.to, push.last)
            {
                return Next::LeaveIt;
            } else if route.pushes <= LONGEST_SHIFT {
                self.shifts.push(push);
            } else if !self.sinks.is_empty() {
                return Next::Stop;
            }
            Next::PushOn
        };
        macro_pushes.search(position, walk, block, &mut sort);
        for &(push, moves) in self.pushes.iter().filter(|(push, _)| push.from == block) {
            if push.moves_row(position.floor) {
                sort(push, Route::of_one_push(moves));
            }
        }
        self.sinks.sort_by_key(|&(_, moves)| Reverse(moves));
        self.meter
            .spend(macro_pushes.take_work() + self.pushes.len() / 4)
    }

    fn try_shifts(&mut self, parent: Node) -> Result<(), Limit> {
        let depth = self.table.link(parent).cost + 1;
        let mut measured = None;
        self.shifts.sort_unstable();
        while let Some(shift) = self.shifts.pop() {
            let Workspace { position, walk, .. } = self.space;
            // Most macro pushes to one spot leave the player on the same side of the block.
            if measured == Some((shift.from, shift.to))
                && walk.to(shift.player_after(position.floor)).is_some()
            {
                continue;
            }
            let undo = position.apply(shift);
            if let Some(margin) = self.space.margin(self.meter)?
                && !self.space.patterns.is_lost(
                    &self.space.position,
                    shift.to,
                    margin,
                    self.space.stuck,
                )
            {
                measured = Some((shift.from, shift.to));
                if let Some(node) = self.record(Link::new(parent, shift, depth))? {
                    let needed = self.space.position.needed();
                    let bucket = Bucket { needed, margin };
                    let rank = self.heuristic.rank(self.space, bucket, self.meter)?;
                    self.shelve(node, bucket, rank + 2 * depth as i32)?;
                }
            }
            self.space.position.undo(undo);
        }
        Ok(())
    }

    /// The node of the working position, unless it is lost or has been met before.
    fn enter(&mut self, link: Link) -> Result<Option<Node>, Limit> {
        match self.space.margin(self.meter)? {
            Some(_) => self.record(link),
            None => Ok(None),
        }
    }

    fn record(&mut self, link: Link) -> Result<Option<Node>, Limit> {
        self.space.normalise(self.meter)?;
        self.table.add(self.space.position.key(), link, self.meter)
    }
}
