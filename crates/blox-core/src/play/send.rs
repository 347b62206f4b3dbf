//! Sending a block to a square with two clicks.

use alloc::{
    collections::{BTreeMap, BinaryHeap, VecDeque},
    vec,
    vec::Vec,
};
use core::cmp::Reverse;

use crate::rules::{Cell, Direction, Grid, Moves, State, Tile};

/// The cell that a push leaves the block on, and the way it went, which tells where the player is.
type Arrival = (Cell, Direction);

/// Everywhere that one block can be pushed while the others stand still, by the fewest moves.
#[derive(Clone, Debug)]
pub(super) struct Routes {
    pub(super) block: Cell,
    /// The push before each, if it is not the first.
    before: BTreeMap<Arrival, Option<Arrival>>,
    /// The last push of the shortest route to each destination.
    last: BTreeMap<Cell, Direction>,
}

impl Routes {
    /// Dijkstra's search over the block's cell and the side that the player is on.
    pub(super) fn of(state: &State, block: Cell) -> Self {
        let mut routes = Self {
            block,
            before: BTreeMap::new(),
            last: BTreeMap::new(),
        };
        let mut walker = Walker::new(state, block);
        let mut queue = BinaryHeap::new();
        let mut spread =
            |queue: &mut BinaryHeap<_>, moves, player, block, from: Option<Arrival>| {
                for (way, steps) in walker.pushes(player, block) {
                    queue.push(Reverse((
                        moves + steps + 1,
                        (block.neighbour(way), way),
                        from,
                    )));
                }
            };
        spread(&mut queue, 0, state.player(), block, None);
        while let Some(Reverse((moves, arrival @ (cell, way), from))) = queue.pop() {
            if routes.before.contains_key(&arrival) {
                continue;
            }
            routes.before.insert(arrival, from);
            routes.last.entry(cell).or_insert(way);
            if state.tile(cell) != Tile::Hole {
                spread(
                    &mut queue,
                    moves,
                    cell.neighbour(way.opposite()),
                    cell,
                    Some(arrival),
                );
            }
        }
        routes.last.remove(&block);
        routes
    }

    pub(super) fn destinations(&self) -> impl Iterator<Item = Cell> {
        self.last.keys().copied()
    }

    /// The moves that take the block there, in the position that the routes were made for.
    pub(super) fn to(&self, state: &State, destination: Cell) -> Option<Moves> {
        let last = (destination, *self.last.get(&destination)?);
        let pushes: Vec<_> = core::iter::successors(Some(last), |push| self.before[push]).collect();
        let (mut state, mut moves) = (state.clone(), Moves::new());
        for &(cell, way) in pushes.iter().rev() {
            let path = state.path_to_push(cell.neighbour(way.opposite()), way)?;
            moves.extend(state.replay(&path).ok()?);
        }
        Some(moves)
    }
}

/// Measures walks round the block. It runs for every cell and side, so it clears nothing between
/// searches, and stops as soon as it has seen each side.
struct Walker {
    /// The position without the block.
    grid: Grid,
    /// The number of the search that last came to each cell.
    visits: Vec<u32>,
    search: u32,
    queue: VecDeque<(Cell, usize)>,
}

impl Walker {
    fn new(state: &State, block: Cell) -> Self {
        let mut grid = state.grid().clone();
        grid.set(block, Tile::Floor);
        Self {
            visits: vec![0; grid.area()],
            grid,
            search: 0,
            queue: VecDeque::new(),
        }
    }

    /// Each way that the block can be pushed, with the steps that it takes to get behind it.
    fn pushes(&mut self, player: Cell, block: Cell) -> Vec<(Direction, usize)> {
        let grid = &self.grid;
        let stance = |way: Direction| block.neighbour(way.opposite());
        let has_room = |&way: &Direction| {
            grid.get(stance(way)) == Tile::Floor
                && matches!(grid.get(block.neighbour(way)), Tile::Floor | Tile::Hole)
        };
        let ways: Vec<_> = Direction::ALL.into_iter().filter(has_room).collect();
        let mut found = Vec::new();
        self.search += 1;
        self.visits[grid.index(block)] = self.search;
        self.visits[grid.index(player)] = self.search;
        self.queue.clear();
        self.queue.push_back((player, 0));
        while found.len() < ways.len()
            && let Some((cell, steps)) = self.queue.pop_front()
        {
            found.extend(
                ways.iter()
                    .find(|&&way| stance(way) == cell)
                    .map(|&way| (way, steps)),
            );
            for next in cell
                .neighbours()
                .filter(|&next| grid.get(next) == Tile::Floor)
            {
                if core::mem::replace(&mut self.visits[grid.index(next)], self.search)
                    != self.search
                {
                    self.queue.push_back((next, steps + 1));
                }
            }
        }
        found
    }
}
