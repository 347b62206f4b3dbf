//! The tables of a level, and the working position that every stage of a search shares.

use alloc::{sync::Arc, vec::Vec};

use super::{
    Limit,
    board::{
        distances::Distances,
        floor::{Floor, Spot},
        macro_push::{MacroPushes, Next, Route},
        position::{MacroPush, Position},
        walk::Walk,
    },
    deadlock::{patterns::Patterns, stuck::StuckBlocks},
    meter::Meter,
};
use crate::rules::{Level, Move, Moves, State};

/// What holds for every position of a level, and so can be kept from one search to the next.
#[derive(Clone)]
pub(crate) struct Tables {
    level: Level,
    pub(crate) floor: Floor,
    pub(crate) stuck: StuckBlocks,
    patterns: Patterns,
    /// Worked out by the first search that needs them.
    push_distances: Option<Arc<Distances>>,
}

impl Tables {
    pub(crate) fn of(state: &State, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let floor = Floor::of(state);
        Ok(Self {
            level: state.level().clone(),
            stuck: StuckBlocks::new(&floor, meter)?,
            patterns: Patterns::default(),
            push_distances: None,
            floor,
        })
    }

    /// Whether they hold for a position. They do not once a hole that was filled is open again.
    pub(crate) fn serve(&self, state: &State) -> bool {
        let floor = &self.floor;
        let is_known = |hole| floor.holes.binary_search(&floor.spot(hole)).is_ok();
        floor.rules == state.rules() && self.level == *state.level() && state.holes().all(is_known)
    }
}

pub(crate) struct Workspace<'a> {
    start: Vec<u16>,
    pub(crate) position: Position<'a>,
    pub(crate) walk: Walk,
    pub(crate) macro_pushes: MacroPushes,
    pub(crate) stuck: &'a mut StuckBlocks,
    pub(crate) patterns: &'a mut Patterns,
    push_distances: &'a mut Option<Arc<Distances>>,
}

impl<'a> Workspace<'a> {
    /// More than the tables, this and the stages' own lists take for each cell of the map.
    pub(crate) const BYTES_PER_CELL: usize = 384;

    pub(crate) fn new(state: &State, tables: &'a mut Tables) -> Self {
        let position = Position::of(state, &tables.floor);
        Self {
            start: position.key().into(),
            position,
            walk: Walk::new(&tables.floor),
            macro_pushes: MacroPushes::new(&tables.floor),
            stuck: &mut tables.stuck,
            patterns: &mut tables.patterns,
            push_distances: &mut tables.push_distances,
        }
    }

    /// [`Distances::in_pushes`] of the level.
    pub(crate) fn push_distances(
        &mut self,
        meter: &mut Meter<'_>,
    ) -> Result<Arc<Distances>, Limit> {
        let distances = match self.push_distances.take() {
            Some(known) => known,
            None => Distances::in_pushes(self.position.floor, meter)?.into(),
        };
        Ok(self.push_distances.insert(distances).clone())
    }

    /// Goes back to the position that the search is about.
    pub(crate) fn restart(&mut self) {
        self.position.load(&self.start);
    }

    /// Measures the walks in the working position.
    #[inline]
    pub(crate) fn measure(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.walk.measure(&self.position, meter).map(drop)
    }

    /// [`StuckBlocks::margin`] of the working position.
    #[inline]
    pub(crate) fn margin(&mut self, meter: &mut Meter<'_>) -> Result<Option<usize>, Limit> {
        self.stuck.margin(&self.position, meter)
    }

    /// The same after the losses that learned patterns show. With none to spare, it only looks for
    /// patterns with a block that has `moved`, if one is named.
    #[inline]
    pub(crate) fn learned_margin(
        &mut self,
        moved: Option<Spot>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>, Limit> {
        let position = &self.position;
        Ok(self.stuck.margin(position, meter)?.and_then(|margin| {
            let moved = moved.filter(|_| margin == 0);
            let suspects = moved
                .as_ref()
                .map_or(position.blocks(), core::slice::from_ref);
            self.patterns.margin(position, suspects, margin, self.stuck)
        }))
    }

    /// Measures the walks, and moves the player to the first spot in reach. Where walking is free,
    /// this gives the same key to all positions that differ only by a walk.
    #[inline]
    pub(crate) fn normalise(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let first = self.walk.measure(&self.position, meter)?;
        self.position.place_player(first);
        Ok(())
    }

    /// Runs [`MacroPushes::search`] on the working position, whose walks have been measured.
    #[inline]
    pub(crate) fn push_around(
        &mut self,
        block: Spot,
        visit: impl FnMut(MacroPush, Route) -> Next,
        meter: &mut Meter<'_>,
    ) -> Result<Option<MacroPush>, Limit> {
        let pushes = &mut self.macro_pushes;
        let push = pushes.search(&self.position, &self.walk, block, visit);
        meter.spend(pushes.take_work())?;
        Ok(push)
    }

    /// The plan of moves that win from the start: their pushes, joined while they are of one block.
    pub(crate) fn plan_of(&mut self, moves: &Moves) -> Vec<MacroPush> {
        self.restart();
        let position = &mut self.position;
        let floor = position.floor;
        let mut plan: Vec<MacroPush> = Vec::new();
        for step in moves {
            let ahead = floor.ahead(position.player(), step.direction);
            let Some(push) = position.push(ahead, step.direction).filter(|_| step.push) else {
                position.place_player(ahead);
                continue;
            };
            position.apply(push);
            match plan.last_mut() {
                Some(last) if last.is_continued_by(push, floor) => *last = last.joined(push),
                _ => plan.push(push),
            }
        }
        plan
    }

    /// Spells out a plan from the start, with the shortest walks between its pushes.
    pub(crate) fn moves_of(
        &mut self,
        plan: &[MacroPush],
        meter: &mut Meter<'_>,
    ) -> Result<Moves, Limit> {
        let floor = self.position.floor;
        let mut moves = Vec::new();
        let mut pushes = Vec::new();
        self.restart();
        for &push in plan {
            if push.single {
                pushes.push((push.from, push.last));
            } else {
                self.measure(meter)?;
                let seek = |found, _| match found == push {
                    true => Next::Stop,
                    false => Next::PushOn,
                };
                self.push_around(push.from, seek, meter)?;
                pushes.extend(self.macro_pushes.retrace(floor, push));
            }
            while let Some((block, direction)) = pushes.pop() {
                let stand = floor.behind(block, direction);
                self.walk.spell(&self.position, stand, &mut moves, meter)?;
                meter.push(
                    &mut moves,
                    Move {
                        direction,
                        push: true,
                    },
                )?;
                let push = self.position.push(block, direction);
                self.position
                    .apply(push.expect("a plan holds only pushes that can be made"));
            }
        }
        Ok(moves.into_iter().collect())
    }
}
