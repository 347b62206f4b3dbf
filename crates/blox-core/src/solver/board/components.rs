//! Whether the player can get round a block, for every place that the block could be in.
//!
//! Two sides of a spot stay connected with a block on that spot just if their edges to it lie in
//! one biconnected component of the floor. Tarjan's depth-first search finds them all at once.

use alloc::vec::Vec;

use super::floor::{Floor, PerSpot, Spot, WALL};

#[derive(Clone, Copy, Default)]
struct Visit {
    /// When the depth-first search came here, from 1.
    time: u16,
    /// The earliest time that one edge leads to from here or below: Tarjan's lowpoint.
    earliest: u16,
    parent: Spot,
    /// Names the component of the edge to the parent.
    component: Spot,
}

#[derive(Clone)]
pub(crate) struct Components {
    visits: PerSpot<Visit>,
    order: Vec<Spot>,
}

impl Components {
    pub(crate) fn new(floor: &Floor) -> Self {
        Self {
            visits: floor.table(Visit::default()),
            order: Vec::with_capacity(floor.len()),
        }
    }

    /// Looks at all that is connected to the roots by free spots, and returns how many those are.
    #[inline]
    pub(crate) fn find(
        &mut self,
        floor: &Floor,
        roots: &[Spot],
        is_free: impl Fn(Spot) -> bool,
    ) -> usize {
        for spot in self.order.drain(..) {
            self.visits[spot].time = 0;
        }
        for &root in roots {
            if !self.contains(root) && is_free(root) {
                self.descend(floor, root, &is_free);
            }
        }
        self.order.len()
    }

    #[inline]
    fn descend(&mut self, floor: &Floor, root: Spot, is_free: impl Fn(Spot) -> bool) {
        self.enter(root, WALL);
        let first_below = self.order.len();
        let mut spot = root;
        while spot != WALL {
            let around = floor.around(spot);
            let is_new = |&next: &Spot| self.visits[next].time == 0 && is_free(next);
            if let Some(next) = around.into_iter().find(is_new) {
                self.enter(next, spot);
                spot = next;
                continue;
            }
            let Visit { time, parent, .. } = self.visits[spot];
            let seen = around.into_iter().map(|next| match self.visits[next] {
                Visit { time: 0, .. } => time,
                below if below.time > time => below.earliest,
                above => above.time,
            });
            self.visits[spot].earliest = seen.fold(time, u16::min);
            spot = parent;
        }
        for &spot in &self.order[first_below..] {
            let visit = self.visits[spot];
            let parent = self.visits[visit.parent];
            let loops_back = visit.earliest < parent.time;
            self.visits[spot].component = if loops_back { parent.component } else { spot };
        }
    }

    #[inline]
    fn enter(&mut self, spot: Spot, parent: Spot) {
        self.order.push(spot);
        self.visits[spot].time = self.order.len() as u16;
        self.visits[spot].parent = parent;
    }

    /// Whether a spot is connected to the root.
    #[inline]
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        self.visits[spot].time != 0
    }

    /// Whether the player can walk between two neighbours of a block. All three are contained.
    #[inline]
    pub(crate) fn connect(&self, block: Spot, side: Spot, other_side: Spot) -> bool {
        let block = self.visits[block];
        let component = |side: Spot| match self.visits[side] {
            below if below.time > block.time => below.component,
            _ => block.component,
        };
        component(side) == component(other_side)
    }

    /// Whether the player can walk from the root to a neighbour of a block that is not on the root.
    #[inline]
    pub(crate) fn reaches(&self, block: Spot, side: Spot) -> bool {
        let parent = self.visits[block].parent;
        self.contains(block) && self.contains(side) && self.connect(block, parent, side)
    }
}
