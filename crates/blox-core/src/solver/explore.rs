//! The search for any solution.
//!
//! A step takes one block any distance. Positions are sorted into buckets by what has been
//! achieved and what it cost, and the buckets take turns, so that no dead end holds up the search.

use alloc::{collections::BTreeMap, vec::Vec};
use core::{cmp::Reverse, ops::Bound};

use super::{
    Limit,
    floor::Spot,
    hauler::Next,
    meter::Meter,
    position::Haul,
    queue::{BYTES_PER_ENTRY, Queue},
    tools::Tools,
    tree::{Link, Node, Tree},
};
use crate::{Direction, Tile};
use smallvec::SmallVec;

/// How many hauls of one block are tried. Single pushes come first, so the search stays complete.
const HAULS_PER_BLOCK: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Bucket {
    needed: usize,
    closed_regions: usize,
    margin: Reverse<usize>,
}

struct Explorer<'t, 'a, 'm> {
    tools: &'t mut Tools<'a>,
    meter: &'t mut Meter<'m>,
    tree: Tree,
    buckets: BTreeMap<Bucket, Queue<i32, Node>>,
    pushes: Vec<(Haul, u32)>,
    /// The blocks that can move, the nearest first.
    movable: Vec<Spot>,
    sinks: Vec<(u32, Haul)>,
    shifts: Vec<Haul>,
}

/// A position that waits for its turn.
#[derive(Clone, Copy)]
struct Lead {
    node: Node,
    bucket: Bucket,
    rank: i32,
}

/// A plan that wins, or `None` if there is none.
pub(super) fn explore(
    tools: &mut Tools<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Haul>>, Limit> {
    let mut explorer = Explorer {
        tree: Tree::new(tools.position.key().len()),
        tools,
        meter,
        buckets: BTreeMap::new(),
        pushes: Vec::new(),
        movable: Vec::new(),
        sinks: Vec::new(),
        shifts: Vec::new(),
    };
    let mut next = explorer.meet(Link::ROOT)?;
    let mut turn = Bucket::default();
    while let Some(lead) = next.or_else(|| explorer.next_lead(&mut turn)) {
        if lead.bucket.needed == 0 {
            return Ok(Some(explorer.tree.plan(lead.node)));
        }
        next = explorer.expand(lead)?;
    }
    Ok(None)
}

impl Explorer<'_, '_, '_> {
    fn next_lead(&mut self, turn: &mut Bucket) -> Option<Lead> {
        loop {
            let later = self
                .buckets
                .range((Bound::Excluded(*turn), Bound::Unbounded));
            let bucket = *later.chain(&self.buckets).next()?.0;
            *turn = bucket;
            if let Some((rank, node)) = self.buckets.get_mut(&bucket)?.pop(self.meter) {
                return Some(Lead { node, bucket, rank });
            }
            self.buckets.remove(&bucket);
            self.meter.release(BYTES_PER_ENTRY);
        }
    }

    fn shelve(&mut self, lead: Lead) -> Result<(), Limit> {
        if !self.buckets.contains_key(&lead.bucket) {
            self.meter.claim(BYTES_PER_ENTRY)?;
        }
        let queue = self.buckets.entry(lead.bucket).or_default();
        queue.push(lead.rank, lead.node, self.meter)
    }

    /// Sinks a block in a new way if it can, and returns where that leads, to be followed at once.
    /// Only when no such way is left does it try the hauls that sink nothing.
    fn expand(&mut self, lead: Lead) -> Result<Option<Lead>, Limit> {
        self.tools.position.load(self.tree.key(lead.node));
        if let Some(parent) = self.tree.link(lead.node).from {
            let floor = self.tools.position.floor;
            self.tools
                .position
                .place_player(parent.1.player_after(floor));
        }
        self.list_movable()?;
        self.shifts.clear();
        for place in 0..self.movable.len() {
            self.list_hauls(self.movable[place])?;
            if self.sinks.is_empty() {
                continue;
            }
            while let Some((_, sink)) = self.sinks.pop() {
                if let Some(next) = self.follow(lead.node, sink)? {
                    self.shelve(lead)?;
                    return Ok(Some(next));
                }
            }
            self.tools.walk.measure(&self.tools.position, self.meter)?;
        }
        while let Some(shift) = self.shifts.pop() {
            if let Some(next) = self.follow(lead.node, shift)? {
                self.shelve(next)?;
            }
        }
        Ok(None)
    }

    fn list_movable(&mut self) -> Result<(), Limit> {
        let Tools { position, walk, .. } = self.tools;
        walk.measure(position, self.meter)?;
        walk.list_pushes(position, &mut self.pushes);
        self.pushes
            .sort_unstable_by_key(|&(push, moves)| (push.from, moves));
        self.pushes.dedup_by_key(|(push, _)| push.from);
        self.pushes
            .sort_unstable_by_key(|&(push, moves)| (moves, push.from));
        self.movable.clear();
        self.movable
            .extend(self.pushes.iter().map(|(push, _)| push.from));
        self.meter.spend(16 * position.blocks().len())
    }

    /// Lists a block's sinks, the nearest last, and adds its other hauls to the shifts.
    fn list_hauls(&mut self, block: Spot) -> Result<(), Limit> {
        let Tools {
            position,
            walk,
            hauler,
            deadlocks,
            ..
        } = self.tools;
        let (sinks, mut shifts) = (&mut self.sinks, SmallVec::<[Haul; HAULS_PER_BLOCK]>::new());
        sinks.clear();
        hauler.search(position, walk, block, |haul, route| {
            if position.tiles[haul.to] == Tile::Hole {
                sinks.push((route.moves, haul));
            } else if position.spare_blocks() == 0 && deadlocks.is_dead(haul.to) {
                return Next::LeaveIt;
            } else if shifts.len() < HAULS_PER_BLOCK {
                shifts.push(haul);
            } else if !sinks.is_empty() {
                return Next::Stop;
            }
            Next::PushOn
        });
        for direction in Direction::ALL {
            if position.tiles[position.floor.ahead(block, direction)] == Tile::Block
                && walk.to(position.floor.behind(block, direction)).is_some()
                && let Some(row) = position.push(block, direction)
            {
                match position.tiles[row.to] {
                    Tile::Hole => sinks.push((u32::MAX, row)),
                    _ => shifts.push(row),
                }
            }
        }
        sinks.sort_by_key(|&(moves, _)| Reverse(moves));
        for shift in shifts {
            self.meter.push(&mut self.shifts, shift)?;
        }
        self.meter.spend(hauler.take_steps())
    }

    fn follow(&mut self, parent: Node, haul: Haul) -> Result<Option<Lead>, Limit> {
        let cost = match self.tools.position.tiles[haul.to] {
            Tile::Hole => 0,
            _ => self.tree.link(parent).cost + 1,
        };
        let undo = self.tools.position.apply(haul);
        let lead = self.meet(Link::new(parent, haul, cost));
        self.tools.position.undo(undo);
        lead
    }

    /// Sizes up the working position, unless it is lost or has been met before.
    fn meet(&mut self, link: Link) -> Result<Option<Lead>, Limit> {
        let tools = &mut *self.tools;
        self.meter.spend(8 * tools.position.blocks().len())?;
        let Some(margin) = tools.deadlocks.margin(&tools.position) else {
            return Ok(None);
        };
        tools.normalise(self.meter)?;
        let Some(node) = self
            .tree
            .reach(tools.position.key(), link, false, self.meter)?
        else {
            return Ok(None);
        };
        let position = &tools.position;
        let sides = position
            .blocks()
            .iter()
            .flat_map(|&block| position.floor.around(block));
        let sides = sides.filter(|&side| tools.walk.to(side).is_some()).count() as i32;
        let bucket = Bucket {
            needed: position.needed(),
            closed_regions: tools.walk.count_closed_regions(position),
            margin: Reverse(margin),
        };
        let rank = link.cost as i32 - sides;
        Ok(Some(Lead { node, bucket, rank }))
    }
}
