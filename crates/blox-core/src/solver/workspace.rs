//! The working position and the scratch space that every stage of a search uses.

use alloc::vec::Vec;

use super::{
    Limit,
    board::{
        floor::{Floor, Spot},
        macro_push::{MacroPushes, Next, Route},
        position::{MacroPush, Position},
        walk::Walk,
    },
    deadlock::{corral::Corrals, stuck::Deadlocks},
    meter::Meter,
};
use crate::rules::{Moves, State};

pub(crate) struct Workspace<'a> {
    state: &'a State,
    start: Vec<u16>,
    pub(crate) position: Position<'a>,
    pub(crate) walk: Walk,
    pub(crate) macro_pushes: MacroPushes,
    pub(crate) deadlocks: Deadlocks,
    corrals: Corrals<'a>,
}

impl<'a> Workspace<'a> {
    /// More than the floor, these space and the stages' own lists take for each cell of the map.
    pub(crate) const BYTES_PER_CELL: usize = 256;

    pub(crate) fn new(
        state: &'a State,
        floor: &'a Floor,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let position = Position::of(state, floor);
        Ok(Self {
            state,
            start: position.key().into(),
            corrals: Corrals::new(floor),
            position,
            walk: Walk::new(floor),
            macro_pushes: MacroPushes::new(floor),
            deadlocks: Deadlocks::new(floor, meter)?,
        })
    }

    /// Goes back to the position that the search is about.
    pub(crate) fn restart(&mut self) {
        self.position.load(&self.start);
    }

    #[inline]
    pub(crate) fn measure(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.walk.measure(&self.position, meter).map(drop)
    }

    /// [`Deadlocks::margin`] of the working position.
    #[inline]
    pub(crate) fn margin(&mut self, meter: &mut Meter<'_>) -> Result<Option<usize>, Limit> {
        self.deadlocks.margin(&self.position, meter)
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
        let push = self
            .macro_pushes
            .search(&self.position, &self.walk, block, visit);
        meter.spend(self.macro_pushes.take_work())?;
        Ok(push)
    }

    /// Whether a closer look shows the working position, whose walks have been measured, as lost.
    pub(crate) fn is_doomed(&mut self, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        self.corrals
            .are_fatal(&self.position, &self.walk, &mut self.deadlocks, meter)
    }

    /// Spells out a plan, with the shortest walks between its pushes.
    pub(crate) fn spell(
        &mut self,
        plan: &[MacroPush],
        meter: &mut Meter<'_>,
    ) -> Result<Moves, Limit> {
        let floor = self.position.floor;
        let mut state = self.state.clone();
        let mut moves = Vec::new();
        let mut pushes = Vec::new();
        self.restart();
        for &push in plan {
            if push.single {
                pushes.push((push.from, push.last));
            } else {
                self.measure(meter)?;
                let seek = |found, _| {
                    if found == push {
                        Next::Stop
                    } else {
                        Next::PushOn
                    }
                };
                self.push_around(push.from, seek, meter)?;
                pushes.extend(self.macro_pushes.retrace(floor, push));
            }
            while let Some((block, direction)) = pushes.pop() {
                let path = state.path_to_push(floor.cell(block), direction);
                let path = path.expect("a plan holds only pushes that can be made");
                meter.spend(floor.len().min(floor.len() / 64 + 4 * path.len().pow(2)))?;
                for step in path {
                    state.move_player(step.direction);
                    meter.push(&mut moves, step)?;
                }
            }
            self.position.apply(push);
        }
        Ok(moves.into_iter().collect())
    }
}
