//! The search for any solution.
//!
//! It sinks blocks for as long as it can, the nearest first, and that wins most levels. When it is
//! stuck, it tries *shifts*: short macro pushes that sink nothing. The positions that those give
//! wait in the frontier. It drops only what is proved lost or needless, so it is complete.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{
    frontier::{Bucket, Frontier},
    heuristic::Heuristic,
};
use crate::{
    rules::Tile,
    solver::{
        Limit, Obstacle,
        board::{
            floor::Spot,
            macro_push::{Next, Route},
            position::MacroPush,
        },
        deadlock::{detector::Detector, lone_blocks::Depth, pi_corral::PiCorrals},
        meter::Meter,
        storage::table::{Link, PositionId, Table},
        workspace::Workspace,
    },
};

/// The most pushes in a shift. A longer way is taken in several.
const LONGEST_SHIFT: u16 = 2;
/// What each shift since the last sink counts against a position, under each ranking.
const SHIFT_PENALTY: [i32; 2] = [2, 4];

pub(crate) enum Finding {
    Plan(Vec<MacroPush>),
    Lost(Obstacle),
}

pub(crate) fn find(space: &mut Workspace<'_>, meter: &mut Meter<'_>) -> Result<Finding, Limit> {
    if let Some(obstacle) = space.stuck.obstacle(&space.position, meter)? {
        return Ok(Finding::Lost(obstacle));
    }
    let floor = space.position.floor;
    Search {
        table: Table::new(space.position.key().len()),
        frontier: Frontier::default(),
        heuristic: Heuristic::new(floor),
        detector: Detector::new(floor),
        pi_corrals: PiCorrals::new(floor),
        space,
        meter,
        pushes: Vec::new(),
        sinks: Vec::new(),
        shifts: Vec::new(),
    }
    .run()
}

struct Search<'s, 'a, 'm> {
    space: &'s mut Workspace<'a>,
    meter: &'s mut Meter<'m>,
    /// The cost of a node is the number of shifts since a block last sank.
    table: Table,
    frontier: Frontier,
    heuristic: Heuristic,
    detector: Detector<'a>,
    pi_corrals: PiCorrals,
    pushes: Vec<(MacroPush, u32)>,
    /// Each with an estimate of its moves.
    sinks: Vec<(MacroPush, u32)>,
    shifts: Vec<MacroPush>,
}

impl Search<'_, '_, '_> {
    fn run(&mut self) -> Result<Finding, Limit> {
        // A look at the start waits until the search has cost about as much as the look will.
        let position = &self.space.position;
        let quick = 20 * position.floor.len() as u64;
        let thorough = 2 * quick * position.holes().count() as u64;
        let mut looks = [(quick, Depth::Quick), (thorough, Depth::Thorough)]
            .into_iter()
            .peekable();
        let mut next = self.enter(Link::ROOT)?;
        loop {
            let has_just_sunk = next.is_some();
            if !has_just_sunk {
                next = self.frontier.next(self.meter)?;
                // With no position left, the looks may still find a reason that a player can see.
                while let Some((_, depth)) = looks.next_if(|look| {
                    look.0 <= self.meter.work() || next.is_none() && look.1 == Depth::Quick
                }) {
                    if let Some(obstacle) = self
                        .detector
                        .obstacle_at_start(depth, self.space, self.meter)?
                    {
                        return Ok(Finding::Lost(obstacle));
                    }
                }
            }
            let Some(node) = next else {
                return Ok(Finding::Lost(Obstacle::Exhausted));
            };
            self.load(node)?;
            if self.space.position.needed() == 0 {
                return Ok(Finding::Plan(self.table.plan(node)));
            }
            next = self.expand(node, has_just_sunk)?;
        }
    }

    /// Goes to a node, with the player where its macro push ended, and measures the walks.
    fn load(&mut self, node: PositionId) -> Result<(), Limit> {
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
    fn expand(
        &mut self,
        node: PositionId,
        has_just_sunk: bool,
    ) -> Result<Option<PositionId>, Limit> {
        // While blocks are sinking, it is quicker to go on than to look for trouble.
        if !has_just_sunk && self.detector.is_lost(false, self.space, self.meter)? {
            return Ok(None);
        }
        self.sinks.clear();
        self.shifts.clear();
        for block in self.movable_blocks()? {
            self.list_macro_pushes(block)?;
            while let Some((sink, _)) = self.sinks.pop() {
                let undo = self.space.position.apply(sink);
                if let Some(child) = self.enter(Link::new(node, sink, 0))? {
                    self.frontier.leave_behind(node, self.meter)?;
                    return Ok(Some(child));
                }
                self.space.position.undo(undo);
                if self.sinks.is_empty() {
                    self.space.measure(self.meter)?;
                }
            }
        }
        if !(has_just_sunk && self.detector.is_lost(true, self.space, self.meter)?) {
            self.try_shifts(node)?;
        }
        Ok(None)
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

    fn try_shifts(&mut self, parent: PositionId) -> Result<(), Limit> {
        let Workspace {
            position,
            walk,
            stuck,
            ..
        } = self.space;
        self.meter.spend(position.floor.len())?;
        if let Some(fence) =
            self.pi_corrals
                .fence(position, walk, &stuck.squares, position.spare_blocks())
        {
            self.shifts.retain(|shift| fence.contains(&shift.from));
        }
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
            if let Some(margin) = self.space.learned_margin(Some(shift.to), self.meter)? {
                measured = Some((shift.from, shift.to));
                if let Some(node) = self.record(Link::new(parent, shift, depth))? {
                    let needed = self.space.position.needed();
                    let bucket = Bucket { needed, margin };
                    let ranks = self
                        .heuristic
                        .rank(self.space, bucket, shift.to, self.meter)?;
                    self.frontier.add(
                        node,
                        bucket,
                        [0, 1].map(|it| ranks[it] + SHIFT_PENALTY[it] * depth as i32),
                        self.meter,
                    )?;
                }
            }
            self.space.position.undo(undo);
        }
        Ok(())
    }

    /// The node of the working position, unless it is lost or has been met before.
    fn enter(&mut self, link: Link) -> Result<Option<PositionId>, Limit> {
        match self.space.margin(self.meter)? {
            Some(_) => self.record(link),
            None => Ok(None),
        }
    }

    fn record(&mut self, link: Link) -> Result<Option<PositionId>, Limit> {
        self.space.normalise(self.meter)?;
        self.table.add(self.space.position.key(), link, self.meter)
    }
}
