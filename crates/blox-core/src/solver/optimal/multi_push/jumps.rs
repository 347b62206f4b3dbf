//! Whether some chosen [covers](super::covers) can be played, each by one push.
//!
//! Since blocks are alike, a push of a row is a *jump* of its first block over the others, to the
//! cell past the last. Every block that starts on a cell or lands on a cover jumps away once, and
//! every cover and hole is landed on once. So a solution is a perfect matching of those sources
//! with those targets, by straight jumps, and an order in which the jumps can be made.
//!
//! The matchings are listed first, which is quick. Most fail because their jumps wait for each
//! other in a circle, and only the rest are tried on the board.

use alloc::vec::Vec;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

use crate::{
    rules::{Direction, Tile},
    solver::{
        Limit,
        board::{
            floor::{PerSpot, Spot, members},
            position::{MacroPush, Position},
            spot_set::SpotSet,
            walk::Walk,
        },
        meter::Meter,
    },
};

/// The most pushes of a solution. Sources and targets are bits of a word, by their places.
pub(super) const MAX_JUMPS: usize = 32;

#[derive(Clone, Copy)]
struct Jump {
    push: MacroPush,
    source: usize,
    target: usize,
    /// The cells that must hold a block.
    over: SpotSet,
}

/// For each event, the events that must come later. An event is a source being left, or, from
/// [`MAX_JUMPS`] up, a target being landed on.
#[derive(Clone, Copy)]
struct Order([u64; 2 * MAX_JUMPS]);

/// The event of a target being landed on.
fn landing(target: usize) -> usize {
    MAX_JUMPS + target
}

impl Order {
    /// Fails if the two must already come the other way round.
    fn require(&mut self, earlier: usize, later: usize) -> Option<()> {
        let from_later = self.0[later] | 1 << later;
        if from_later >> earlier & 1 == 1 {
            return None;
        }
        self.0[earlier] |= from_later;
        for after in &mut self.0 {
            *after |= from_later & (*after >> earlier & 1).wrapping_neg();
        }
        Some(())
    }
}

pub(super) struct Jumps<'a> {
    start: Position<'a>,
    position: Position<'a>,
    walk: Walk,
    /// The sources are the blocks and then the covers, and the targets the holes and then the covers.
    sources: Vec<Spot>,
    sources_on: PerSpot<u64>,
    targets_on: PerSpot<u64>,
    possible: Vec<Jump>,
    /// For each source, the targets that it can jump to.
    options: [u64; MAX_JUMPS],
    matched: Vec<Jump>,
    /// The sets of matched jumps that have been made, each with where that left the player.
    seen: HashSet<(u64, Spot), FxBuildHasher>,
    plan: Vec<MacroPush>,
}

impl<'a> Jumps<'a> {
    pub(super) fn new(start: &Position<'a>) -> Self {
        Self {
            start: start.clone(),
            position: start.clone(),
            walk: Walk::new(start.floor),
            sources: Vec::new(),
            sources_on: start.floor.table(0),
            targets_on: start.floor.table(0),
            possible: Vec::new(),
            options: [0; MAX_JUMPS],
            matched: Vec::new(),
            seen: HashSet::default(),
            plan: Vec::new(),
        }
    }

    /// A plan whose pushes sink every block and make just these covers, if there is one.
    pub(super) fn plan(
        &mut self,
        covers: &[Spot],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<MacroPush>>, Limit> {
        self.sources.clear();
        self.sources
            .extend(self.start.blocks().iter().chain(covers));
        meter.spend(10 * self.sources.len())?;
        self.sources_on.fill(0);
        self.targets_on.fill(0);
        let targets = self.start.holes().chain(covers.iter().copied());
        for (place, (&source, target)) in self.sources.iter().zip(targets).enumerate() {
            self.sources_on[source] |= 1 << place;
            self.targets_on[target] |= 1 << place;
        }
        self.list_jumps();
        let all = (1 << self.sources.len()) - 1;
        if self.options.iter().fold(0, |any, some| any | some) != all {
            return Ok(None);
        }
        // A cover is landed on before it is left.
        let mut order = Order([0; 2 * MAX_JUMPS]);
        for cover in self.start.needed()..self.sources.len() {
            order.0[landing(cover)] = 1 << cover;
        }
        self.matched.clear();
        let is_played = self.match_up(all, all, &order, meter)?;
        Ok(is_played.then(|| core::mem::take(&mut self.plan)))
    }

    fn list_jumps(&mut self) {
        let floor = self.start.floor;
        self.possible.clear();
        self.options.fill(0);
        for (source, &from) in self.sources.iter().enumerate() {
            for last in Direction::ALL {
                let Some(mut to) = floor.pushed_to(from, last) else {
                    continue;
                };
                let mut over = SpotSet::EMPTY;
                loop {
                    self.options[source] |= self.targets_on[to];
                    self.possible
                        .extend(members(self.targets_on[to]).map(|target| Jump {
                            push: MacroPush {
                                from,
                                to,
                                last,
                                single: true,
                            },
                            source,
                            target,
                            over,
                        }));
                    if self.sources_on[to] == 0 {
                        break;
                    }
                    (over, to) = (over | SpotSet::of(to), floor.ahead(to, last));
                }
            }
        }
    }

    /// Tries every matching of the sources and targets that are left, the fewest choices first.
    fn match_up(
        &mut self,
        sources: u64,
        targets: u64,
        order: &Order,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        meter.spend(40)?;
        let options = |source: usize| self.options[source] & targets;
        let (mut once, mut twice) = (0, 0);
        for source in members(sources) {
            (once, twice) = (once | options(source), twice | once & options(source));
        }
        // A target that only one source can reach leaves that source no choice.
        let choices = |source| {
            members(options(source) & !twice)
                .next()
                .map_or(options(source), |it| 1 << it)
        };
        let Some(source) = members(sources).min_by_key(|&it| choices(it).count_ones()) else {
            self.seen.clear();
            self.plan.clear();
            self.position.load(self.start.key());
            return self.play((1 << self.matched.len()) - 1, meter);
        };
        let choices = if once == targets { choices(source) } else { 0 };
        for place in 0..self.possible.len() {
            let jump = self.possible[place];
            if jump.source != source || choices >> jump.target & 1 == 0 {
                continue;
            }
            meter.spend(40)?;
            if let Some(order) = self.order_with(jump, *order) {
                self.matched.push(jump);
                if self.match_up(
                    sources ^ 1 << source,
                    targets ^ 1 << jump.target,
                    &order,
                    meter,
                )? {
                    return Ok(true);
                }
                self.matched.pop();
            }
        }
        Ok(false)
    }

    /// Adds what a jump must wait for, and what must wait for it, unless that makes a circle.
    fn order_with(&self, jump: Jump, mut order: Order) -> Option<Order> {
        let MacroPush { from, to, last, .. } = jump.push;
        let (leaves, lands) = (jump.source, landing(jump.target));
        let blocks = self.start.needed();
        order.require(leaves, lands)?;
        // A cell that only ever holds one block must have it from before the jump until after.
        let single = |spot| Some(self.sources_on[spot]).filter(|it| it.is_power_of_two());
        for other in jump.over.filter_map(single).flat_map(members) {
            order.require(lands, other)?;
            if other >= blocks {
                order.require(landing(other), leaves)?;
            }
        }
        // The player's cell and a covered cell must be floor by then: rid of their block, or filled.
        let covered = Some(to).filter(|_| jump.target >= blocks);
        for spot in covered
            .into_iter()
            .chain([self.start.floor.behind(from, last)])
        {
            match self.start.tiles[spot] {
                Tile::Block => order.require(members(self.sources_on[spot]).next()?, leaves)?,
                Tile::Hole => {
                    order.require(landing(members(self.targets_on[spot]).next()?), leaves)?;
                }
                _ => {}
            }
        }
        Some(order)
    }

    /// Tries to make the matched jumps that are left, in every order that can matter.
    fn play(&mut self, left: u64, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        if left == 0 {
            return Ok(true);
        }
        let player = self.walk.measure(&self.position, meter)?;
        if self.seen.len() == self.seen.capacity() {
            meter.claim(40 * self.seen.len())?;
        }
        if !self.seen.insert((left, player)) {
            return Ok(false);
        }
        meter.spend(8 * self.matched.len())?;
        let (mut ready, mut sinks, mut awaited) = (0_u64, 0_u64, SpotSet::EMPTY);
        for place in members(left) {
            let Jump {
                push, target, over, ..
            } = self.matched[place];
            let (position, is_sink) = (&self.position, target < self.start.needed());
            let is_ready = position.tiles[push.from] == Tile::Block
                && self
                    .walk
                    .to(position.floor.behind(push.from, push.last))
                    .is_some()
                && position.push(push.from, push.last) == Some(push)
                && is_sink == (position.tiles[push.to] == Tile::Hole);
            ready |= u64::from(is_ready) << place;
            sinks |= u64::from(is_sink) << place;
            awaited = awaited | over;
        }
        // Sinking a block only frees cells, so it may as well come first if nothing else needs it.
        let is_free = |&place: &usize| {
            let from = self.matched[place].push.from;
            !awaited.contains(from) && self.sources_on[from].is_power_of_two()
        };
        let ready = members(ready & sinks)
            .find(is_free)
            .map_or(ready, |place| 1 << place);
        for place in members(ready) {
            let push = self.matched[place].push;
            let undo = self.position.apply(push);
            self.plan.push(push);
            if self.play(left ^ 1 << place, meter)? {
                return Ok(true);
            }
            self.plan.pop();
            self.position.undo(undo);
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Level, Outcome, Rules, Symmetry},
        solver::{
            Aim, Budget,
            truth::{meter, tables},
        },
    };

    /// Exhaustive search cannot reach solutions this long.
    #[test]
    fn the_covers_of_a_long_solution_can_be_played() {
        let room = "\
            XXXXXXXXXXXX\n\
            X          X\n\
            X OOO   *  X\n\
            X  *OO *   X\n\
            X O* *     X\n\
            X O*P *    X\n\
            X     OO   X\n\
            X O *  **  X\n\
            X          X\n\
            XXXXXXXXXXXX";
        for symmetry in Symmetry::ALL {
            let level = room.parse::<Level>().unwrap().transformed(symmetry);
            let mut state = level.start(Rules::MultiPush);
            let floor = &tables(&state).floor;
            let mut jumps = Jumps::new(&Position::of(&state, floor));
            let verdict = level
                .start(Rules::SinglePush)
                .solve(Aim::FewestPushes, Budget::new())
                .verdict;
            let mut covers = Vec::new();
            for direction in verdict.moves().unwrap().directions() {
                if state.move_player(direction) == (Outcome::Moved { pushed: true }) {
                    covers.push(floor.ahead(floor.spot(state.player()), direction));
                }
            }
            let plan = jumps.plan(&covers, &mut meter()).unwrap();
            assert_eq!(plan.map(|plan| plan.len()), Some(24));
        }
    }
}
