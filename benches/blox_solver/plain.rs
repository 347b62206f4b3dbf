//! The baseline: a plain A* over pushes, with a minimum-cost matching as its bound, and dead squares
//! and 2x2 blocks as its only pruning.
//!
//! It takes open rooms of up to 128 cells with as many blocks as holes, under single push.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, VecDeque},
    time::Instant,
};

use blox_core::{Aim, Cell, Level};
use rustc_hash::FxBuildHasher;

const FAR: i32 = 10_000;

/// One bit for each cell of the map, in reading order.
type Cells = u128;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Position {
    blocks: Cells,
    holes: Cells,
    player: usize,
}

pub struct Plain {
    width: usize,
    walls: Cells,
    start: Position,
    /// For each hole's cell, the fewest pushes to it from every cell.
    distances: Vec<[i32; 128]>,
}

/// The deadline passed.
pub struct TimedOut;

impl Plain {
    /// `None` for a level that it does not take.
    pub fn new(level: &Level) -> Option<Self> {
        if level.cells().count() > 128 || level.blocks().count() != level.holes().count() {
            return None;
        }
        let width = usize::from(level.width());
        let index = |cell: Cell| usize::from(cell.row()) * width + usize::from(cell.column());
        let add = |set: Cells, cell| set | 1 << index(cell);
        let mut plain = Self {
            width,
            walls: level.walls().fold(0, add),
            start: Position {
                blocks: level.blocks().fold(0, add),
                holes: level.holes().fold(0, add),
                player: index(level.player()),
            },
            distances: vec![[FAR; 128]; 128],
        };
        members(plain.start.holes).for_each(|hole| plain.measure_pulls(hole));
        Some(plain)
    }

    fn offsets(&self) -> [isize; 4] {
        [-1, 1, -(self.width as isize), self.width as isize]
    }

    fn measure_pulls(&mut self, hole: usize) {
        self.distances[hole][hole] = 0;
        let mut queue = VecDeque::from([hole]);
        while let Some(cell) = queue.pop_front() {
            for offset in self.offsets() {
                let from = cell.wrapping_add_signed(offset);
                if !has(self.walls, from)
                    && !has(self.walls, from.wrapping_add_signed(offset))
                    && self.distances[hole][from] == FAR
                {
                    self.distances[hole][from] = self.distances[hole][cell] + 1;
                    queue.push_back(from);
                }
            }
        }
    }

    /// The least cost of a win, or `None` if there is none.
    pub fn solve(&self, aim: Aim, deadline: Instant) -> Result<Option<usize>, TimedOut> {
        let mut costs = HashMap::with_hasher(FxBuildHasher);
        let mut queue = BinaryHeap::from([(Reverse(0), 0, self.start)]);
        while let Some((_, cost, position)) = queue.pop() {
            if position.blocks == 0 {
                return Ok(Some(cost as usize));
            }
            if Instant::now() > deadline {
                return Err(TimedOut);
            }
            if costs.get(&position).is_some_and(|&known| known < cost) {
                continue;
            }
            for (steps, mut next) in self.pushes(position) {
                let mut cost = cost + 1;
                match aim {
                    Aim::FewestMoves => cost += steps,
                    _ => next.player = self.first_in_reach(next),
                }
                let known = costs.entry(next).or_insert(i32::MAX);
                if cost < *known {
                    *known = cost;
                    let bound = self.matching(next);
                    if bound < FAR {
                        queue.push((Reverse(cost + bound), cost, next));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The cells that the player reaches in no step, in one, in two and so on.
    fn rings(&self, position: Position) -> impl Iterator<Item = Cells> {
        let start: Cells = 1 << position.player;
        let mut unseen = !(self.walls | position.blocks | position.holes | start);
        std::iter::successors(Some(start), move |ring| {
            let next = (ring << 1 | ring >> 1 | ring << self.width | ring >> self.width) & unseen;
            unseen ^= next;
            (next != 0).then_some(next)
        })
    }

    fn first_in_reach(&self, position: Position) -> usize {
        let reach = self.rings(position).fold(0, |all, ring| all | ring);
        reach.trailing_zeros() as usize
    }

    /// Every push that is not pruned, with the steps that lead to it.
    fn pushes(&self, position: Position) -> Vec<(i32, Position)> {
        let mut pushes = Vec::new();
        for (ring, steps) in self.rings(position).zip(0..) {
            for (stand, offset) in members(ring).flat_map(|it| self.offsets().map(|by| (it, by))) {
                let block = stand.wrapping_add_signed(offset);
                let to = block.wrapping_add_signed(offset);
                if !has(position.blocks, block) || has(self.walls | position.blocks, to) {
                    continue;
                }
                let next = Position {
                    blocks: position.blocks ^ 1 << block ^ (1 << to & !position.holes),
                    holes: position.holes & !(1 << to),
                    player: block,
                };
                let is_dead = members(position.holes).all(|hole| self.distances[hole][to] == FAR);
                if !is_dead && !self.has_square(next.blocks) {
                    pushes.push((steps, next));
                }
            }
        }
        pushes
    }

    /// Whether blocks and walls fill a 2x2 square that holds a block.
    fn has_square(&self, blocks: Cells) -> bool {
        let corners = |set: Cells| [set, set >> 1, set >> self.width, set >> (self.width + 1)];
        let full = corners(self.walls | blocks)
            .into_iter()
            .fold(!0, |a, b| a & b);
        corners(blocks).iter().any(|corner| corner & full != 0)
    }

    /// The Hungarian method. Column 0 stands for the block being added.
    fn matching(&self, position: Position) -> i32 {
        let blocks = Vec::from_iter([0].into_iter().chain(members(position.blocks)));
        let holes = Vec::from_iter([0].into_iter().chain(members(position.holes)));
        let size = holes.len();
        let (mut row_price, mut column_price, mut row_of) = ([0; 64], [0; 64], [0; 64]);
        for row in 1..size {
            let (mut slack, mut previous, mut seen) = ([i32::MAX; 64], [0; 64], [false; 64]);
            let mut column = 0;
            row_of[0] = row;
            while row_of[column] != 0 {
                seen[column] = true;
                let (row, mut nearest) = (row_of[column], (i32::MAX, 0));
                for other in (1..size).filter(|&other| !seen[other]) {
                    let cost = self.distances[holes[other]][blocks[row]];
                    let net = cost - row_price[row] - column_price[other];
                    if net < slack[other] {
                        (slack[other], previous[other]) = (net, column);
                    }
                    nearest = nearest.min((slack[other], other));
                }
                for other in 0..size {
                    if seen[other] {
                        row_price[row_of[other]] += nearest.0;
                        column_price[other] -= nearest.0;
                    } else {
                        slack[other] -= nearest.0;
                    }
                }
                column = nearest.1;
            }
            while column != 0 {
                row_of[column] = row_of[previous[column]];
                column = previous[column];
            }
        }
        -column_price[0]
    }
}

fn has(set: Cells, cell: usize) -> bool {
    set >> cell & 1 == 1
}

fn members(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(member)
    })
}
