//! Macro pushes: everywhere that one block can be taken while the others stand still.

use alloc::vec::Vec;

use super::{
    components::Components,
    floor::{Floor, PerSpot, Spot},
    position::{MacroPush, Position},
    walk::Walk,
};
use crate::rules::{Direction, Tile};

/// The way to a spot by a last push in one direction: the fewest pushes, then the fewest turns.
#[derive(Clone, Copy, Default)]
pub(crate) struct Route {
    /// Zero if there is no way.
    pub(crate) pushes: u16,
    /// The moves, if nothing is in the way of a turn.
    pub(crate) moves: u32,
    /// The direction of the push before the last.
    previous: Option<Direction>,
}

impl Route {
    pub(crate) fn of_one_push(moves: u32) -> Self {
        Self {
            pushes: 1,
            moves,
            previous: None,
        }
    }
}

/// What to do about a place that the block has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    PushOn,
    LeaveIt,
    Stop,
}

pub(crate) struct MacroPushes {
    routes: PerSpot<[Route; 4]>,
    reached: Vec<(Spot, Direction)>,
    components: Components,
    /// The work done since it was last taken.
    work: usize,
}

impl MacroPushes {
    pub(crate) fn new(floor: &Floor) -> Self {
        Self {
            routes: floor.table([Route::default(); 4]),
            reached: Vec::with_capacity(4 * floor.len()),
            components: Components::new(floor),
            work: 0,
        }
    }

    pub(crate) fn take_work(&mut self) -> usize {
        core::mem::take(&mut self.work)
    }

    /// Shows `visit` each macro push of a block, the fewest pushes first, and returns the one at which
    /// it stops. `walk` has measured this position.
    #[inline]
    pub(crate) fn search(
        &mut self,
        position: &Position<'_>,
        walk: &Walk,
        block: Spot,
        mut visit: impl FnMut(MacroPush, Route) -> Next,
    ) -> Option<MacroPush> {
        let floor = position.floor;
        self.start(position, walk, block);
        let is_free = |spot| position.tiles[spot] == Tile::Floor || spot == block;
        let has_bypass = |line: [Spot; 3], direction: Direction| {
            let is_clear = |side| {
                line.iter()
                    .all(|&spot| is_free(floor.around(spot)[side % 4]))
            };
            is_clear(direction as usize + 1) || is_clear(direction as usize + 3)
        };
        let mut components_found = false;
        let mut done = 0;
        while let Some(&(spot, last)) = self.reached.get(done) {
            done += 1;
            self.work += 4;
            let route = self.routes[spot][last as usize];
            let push = MacroPush {
                from: block,
                to: spot,
                last,
                single: route.pushes == 1,
            };
            match visit(push, route) {
                Next::Stop => return Some(push),
                Next::PushOn if is_free(spot) => {}
                Next::PushOn | Next::LeaveIt => continue,
            }
            let player = floor.behind(spot, last);
            for direction in Direction::ALL {
                let (stand, to) = (floor.behind(spot, direction), floor.ahead(spot, direction));
                let known = self.routes[to][direction as usize];
                let is_late = known.pushes != 0 && known.pushes <= route.pushes;
                if is_late || !is_free(stand) || !(position.takes_block(to) || to == block) {
                    continue;
                }
                let detour = if direction == last {
                    0
                } else if to != player && is_free(floor.behind(player, direction)) {
                    2
                } else if to == player && has_bypass([player, spot, stand], direction) {
                    4
                } else {
                    if !core::mem::replace(&mut components_found, true) {
                        self.work += 4 * self.components.find(floor, &[block], is_free);
                    }
                    if !self.components.connect(spot, player, stand) {
                        continue;
                    }
                    6
                };
                let route = Route {
                    pushes: route.pushes + 1,
                    moves: route.moves + detour + 1,
                    previous: Some(last),
                };
                self.reach(to, direction, route);
            }
        }
        None
    }

    fn start(&mut self, position: &Position<'_>, walk: &Walk, block: Spot) {
        for (spot, last) in self.reached.drain(..) {
            self.routes[spot][last as usize].pushes = 0;
        }
        self.work += 8;
        for direction in Direction::ALL {
            let to = position.floor.ahead(block, direction);
            if let Some(steps) = walk.to(position.floor.behind(block, direction))
                && position.takes_block(to)
            {
                self.reach(to, direction, Route::of_one_push(steps + 1));
            }
        }
    }

    #[inline]
    fn reach(&mut self, spot: Spot, last: Direction, route: Route) {
        let known = &mut self.routes[spot][last as usize];
        if known.pushes == 0 {
            self.reached.push((spot, last));
            *known = route;
        } else if route.moves < known.moves {
            *known = route;
        }
    }

    /// The pushes of a macro push that the last search came to, from the last to the first.
    pub(crate) fn retrace(
        &self,
        floor: &Floor,
        push: MacroPush,
    ) -> impl Iterator<Item = (Spot, Direction)> {
        let last_push = (floor.behind(push.to, push.last), push.last);
        core::iter::successors(Some(last_push), |&(from, direction)| {
            let previous = self.routes[floor.ahead(from, direction)][direction as usize].previous?;
            Some((floor.behind(from, previous), previous))
        })
    }
}
