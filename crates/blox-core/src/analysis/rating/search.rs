//! A breadth-first search that takes the fewest switches of block first, and then the fewest pushes.
//!
//! The solver finds short solutions, which may hop between blocks for no reason. A person would
//! rather finish with one block before touching the next. So this search goes in rounds: within a
//! round it only moves the block *in hand*, the one last pushed, and each new round allows one
//! more *switch* to another block. Filling a hole leaves every block in hand.
//!
//! The rating runs it forwards to a win, and the generator backwards from one.

use alloc::vec::Vec;
use core::{hash::BuildHasher, iter, ops::Range};

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::FxBuildHasher;

use super::{
    bitboard::{Arrangement, Bitboard, Push},
    cell_set::{BitCell, CellSet},
};
use crate::{
    rules::Direction,
    solver::{Limit, Meter},
};

/// The work that a [`Meter`] is charged for each arrangement.
pub(crate) const STEPS_PER_POSITION: usize = 25;
/// The memory that it is charged, with the lists' spare room.
const BYTES_PER_POSITION: usize = 320;

/// Where one push, or taking one back, leads.
pub(crate) struct Successor {
    pub(crate) push: Push,
    pub(crate) arrangement: Arrangement,
    /// What can be moved next without a switch.
    pub(crate) in_hand: CellSet,
}

/// The way that a search goes: by pushing blocks, or by pulling them.
pub(crate) trait Successors {
    fn board(&self) -> &Bitboard;

    /// Gives each successor that moves what is on one of the `movable` cells.
    fn each(&self, from: &Arrangement, movable: CellSet, take: impl FnMut(Successor));
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// At this goal, which no other is simpler to reach than.
    Found(NodeId),
    /// Every arrangement that can be reached was met, and none is a goal.
    Exhausted,
    /// There are more arrangements than the search was allowed.
    TooMany,
}

/// An arrangement that the last search met. The simpler to reach have the lower numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NodeId(u32);

/// An arrangement, with the player anywhere in a region.
struct Node {
    arrangement: Arrangement,
    /// The cells whose successors have been made already.
    expanded: CellSet,
    /// The first way here, which is the simplest.
    first_visit: u32,
}

/// One way to a node, by its last push. Another way may have another block in hand.
#[derive(Clone, Copy)]
struct Visit {
    in_hand: CellSet,
    node: u32,
    previous: u32,
    pushes: u32,
    push: Push,
}

/// The search's memory, which can be used for one map after another.
#[derive(Default)]
pub(crate) struct SwitchSearch {
    nodes: Vec<Node>,
    known: HashTable<u32>,
    visits: Vec<Visit>,
    /// How many nodes the searches before the last one met.
    earlier_nodes: usize,
}

impl SwitchSearch {
    /// Searches from these starts, each with what it has in hand, through at most `most_nodes`.
    pub(crate) fn run(
        &mut self,
        successors: &impl Successors,
        starts: impl IntoIterator<Item = (Arrangement, CellSet)>,
        is_goal: impl Fn(&Arrangement) -> bool,
        most_nodes: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Ending, Limit> {
        self.earlier_nodes += self.nodes.len();
        self.nodes.clear();
        self.known.clear();
        self.visits.clear();
        for (arrangement, in_hand) in starts {
            let start = Successor {
                // A path never includes the push of its first visit.
                push: Push {
                    block: BitCell(0),
                    direction: Direction::Up,
                },
                arrangement,
                in_hand,
            };
            self.visit(successors.board(), &start, 0, 0);
        }
        let (mut queues, mut checked) = (Queues::default(), 0);
        meter.stage(|meter| {
            while self.nodes.len() <= most_nodes {
                let mut new = checked..self.nodes.len();
                checked = new.end;
                meter.spend(new.len() * STEPS_PER_POSITION)?;
                meter.claim(new.len() * BYTES_PER_POSITION)?;
                if let Some(goal) = new.find(|&node| is_goal(&self.nodes[node].arrangement)) {
                    return Ok(Ending::Found(NodeId(goal as u32)));
                }
                let Some((visit, movable)) = queues.pop(self) else {
                    return Ok(Ending::Exhausted);
                };
                self.expand(successors, visit, movable);
            }
            Ok(Ending::TooMany)
        })
    }

    /// How many nodes all the searches so far have met.
    pub(crate) fn work(&self) -> usize {
        self.earlier_nodes + self.nodes.len()
    }

    /// The nodes of the last search, from the simplest to reach.
    pub(crate) fn nodes(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    pub(crate) fn arrangement(&self, node: NodeId) -> Arrangement {
        self.nodes[node.0 as usize].arrangement
    }

    /// The pushes from a node back to the start of the search.
    pub(crate) fn path(&self, node: NodeId) -> impl Iterator<Item = Push> {
        let visit = |number: u32| &self.visits[number as usize];
        let last = visit(self.nodes[node.0 as usize].first_visit);
        let visits = iter::successors(Some(last), move |later| Some(visit(later.previous)));
        visits.take(last.pushes as usize).map(|visit| visit.push)
    }

    /// Visits the successors that move one of these cells, unless that has been done.
    #[inline]
    fn expand(&mut self, successors: &impl Successors, visit: usize, movable: CellSet) {
        let Visit { node, pushes, .. } = self.visits[visit];
        let node = &mut self.nodes[node as usize];
        let (from, movable) = (node.arrangement, movable - node.expanded);
        node.expanded |= movable;
        if !movable.is_empty() {
            successors.each(&from, movable, |successor| {
                self.visit(successors.board(), &successor, visit as u32, pushes + 1);
            });
        }
    }

    /// Records a way to a successor, unless all that it has in hand has been expanded.
    #[inline]
    fn visit(&mut self, board: &Bitboard, successor: &Successor, previous: u32, pushes: u32) {
        let Successor {
            push,
            mut arrangement,
            in_hand,
        } = *successor;
        let hash = |of: &Arrangement| FxBuildHasher.hash_one((of.blocks, of.holes));
        let node = |number: &u32| &self.nodes[*number as usize];
        let is_same = |number: &u32| {
            let known = &node(number).arrangement;
            (known.blocks, known.holes) == (arrangement.blocks, arrangement.holes)
                && !known.player.is_disjoint(arrangement.player)
        };
        let rehash = |number: &u32| hash(&node(number).arrangement);
        let node = match self.known.entry(hash(&arrangement), is_same, rehash) {
            Entry::Occupied(known) if in_hand.is_subset(node(known.get()).expanded) => return,
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                let number = *unknown.insert(self.nodes.len() as u32).get();
                let obstacles = arrangement.blocks | arrangement.holes;
                arrangement.player = board.region(arrangement.player, obstacles);
                self.nodes.push(Node {
                    arrangement,
                    expanded: CellSet::EMPTY,
                    first_visit: self.visits.len() as u32,
                });
                number
            }
        };
        self.visits.push(Visit {
            in_hand,
            node,
            previous,
            pushes,
            push,
        });
    }
}

/// What a round has still to expand. Both parts are in order of pushes, and are merged.
#[derive(Default)]
struct Queues {
    /// The nodes that were new in the last round, from which to switch.
    switches: Range<usize>,
    /// The first of this round's visits that has not gone on with its block in hand.
    next_visit: usize,
}

impl Queues {
    /// The next visit to expand and the cells to move from it. Starts a new round when one is over.
    #[inline]
    fn pop(&mut self, search: &SwitchSearch) -> Option<(usize, CellSet)> {
        let going_on = search.visits.get(self.next_visit);
        if going_on.is_none() && self.switches.is_empty() {
            self.switches.end = search.nodes.len();
        }
        if let Some(node) = search.nodes[self.switches.clone()].first() {
            let visit = node.first_visit as usize;
            if going_on.is_none_or(|other| search.visits[visit].pushes <= other.pushes) {
                self.switches.start += 1;
                return Some((visit, node.arrangement.blocks));
            }
        }
        self.next_visit += 1;
        Some((self.next_visit - 1, going_on?.in_hand))
    }
}
