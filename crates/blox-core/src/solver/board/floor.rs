//! What never changes during a search: the cells inside the walls, as a graph.

use alloc::{vec, vec::Vec};
use core::ops::{Deref, DerefMut, Index, IndexMut};

use crate::rules::{Cell, Direction, Rules, State, Tile};

/// The number of a cell that is no wall, from 1 in reading order.
pub(crate) type Spot = u16;

/// Stands for every wall. Its neighbours are itself, so no step leaves the graph.
pub(crate) const WALL: Spot = 0;

/// A value for each spot, [`WALL`] included.
#[derive(Clone)]
pub(crate) struct PerSpot<T>(Vec<T>);

impl<T> Index<Spot> for PerSpot<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot)]
    }
}

impl<T> IndexMut<Spot> for PerSpot<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot)]
    }
}

impl<T> Deref for PerSpot<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for PerSpot<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

#[derive(Clone)]
pub(crate) struct Floor {
    pub(crate) rules: Rules,
    cells: PerSpot<Cell>,
    neighbours: PerSpot<[Spot; 4]>,
    /// The holes that are open when the search starts. A hole's number is its place here.
    pub(crate) holes: Vec<Spot>,
    hole_numbers: PerSpot<u16>,
}

impl Floor {
    pub(crate) fn of(state: &State) -> Self {
        let grid = state.grid();
        let mut spots = vec![WALL; grid.area()];
        let mut cells = Vec::with_capacity(grid.area());
        cells.push(Cell::new(0, 0));
        for cell in grid.cells().filter(|&cell| grid.get(cell) != Tile::Wall) {
            spots[grid.index(cell)] = cells.len() as Spot;
            cells.push(cell);
        }
        let spot = |cell| spots[grid.index(cell)];
        let around = |cell: &Cell| Direction::ALL.map(|way| spot(cell.neighbour(way)));
        let neighbours = [[WALL; 4]].into_iter().chain(cells[1..].iter().map(around));
        let holes: Vec<_> = state.holes().map(spot).collect();
        let mut hole_numbers = PerSpot(vec![0; cells.len()]);
        for (&hole, number) in holes.iter().zip(0..) {
            hole_numbers[hole] = number;
        }
        Self {
            rules: state.rules(),
            neighbours: PerSpot(neighbours.collect()),
            cells: PerSpot(cells),
            holes,
            hole_numbers,
        }
    }

    /// The number of spots, [`WALL`] included.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn spots(&self) -> core::ops::Range<Spot> {
        1..self.len() as Spot
    }

    pub(crate) fn table<T: Clone>(&self, value: T) -> PerSpot<T> {
        PerSpot(vec![value; self.len()])
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        self.cells[spot]
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        self.cells.partition_point(|&other| other < cell) as Spot
    }

    #[inline]
    pub(crate) fn hole_number(&self, hole: Spot) -> usize {
        self.hole_numbers[hole].into()
    }

    /// Whether this is one of [`Floor::holes`].
    #[inline]
    pub(crate) fn is_hole(&self, spot: Spot) -> bool {
        self.holes.get(self.hole_number(spot)) == Some(&spot)
    }

    #[inline]
    pub(crate) fn around(&self, spot: Spot) -> [Spot; 4] {
        self.neighbours[spot]
    }

    #[inline]
    pub(crate) fn ahead(&self, spot: Spot, direction: Direction) -> Spot {
        self.neighbours[spot][direction as usize]
    }

    #[inline]
    pub(crate) fn behind(&self, spot: Spot, direction: Direction) -> Spot {
        self.ahead(spot, direction.opposite())
    }

    /// Where a block here goes in a push, if walls were all that could stop it. This holds under
    /// both rules: whatever pushes it, player or block, needs the cell behind.
    #[inline]
    pub(crate) fn pushed_to(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let to = self.ahead(spot, direction);
        (to != WALL && self.behind(spot, direction) != WALL).then_some(to)
    }

    /// The inverse of [`Floor::pushed_to`].
    #[inline]
    pub(crate) fn pushed_from(&self, spot: Spot, direction: Direction) -> Option<Spot> {
        let from = self.behind(spot, direction);
        (self.behind(from, direction) != WALL).then_some(from)
    }
}

/// Fills `queue` with `start` and all that `step` leads to. `step` yields no spot twice.
#[inline]
pub(crate) fn spread(
    start: Spot,
    queue: &mut Vec<Spot>,
    mut step: impl FnMut(Spot, Direction) -> Option<Spot>,
) {
    queue.clear();
    queue.push(start);
    let mut done = 0;
    while let Some(&spot) = queue.get(done) {
        done += 1;
        queue.extend(Direction::ALL.into_iter().filter_map(|way| step(spot, way)));
    }
}

/// The places of the bits that are set.
#[inline]
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let member = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(member)
    })
}
