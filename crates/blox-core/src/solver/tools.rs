//! The working position and the scratch space that every stage of a search uses.

use alloc::vec::Vec;

use super::{
    Limit,
    corral::Corrals,
    deadlock::Deadlocks,
    floor::{Floor, Spot},
    hauler::{Hauler, Next, Route},
    meter::Meter,
    position::{Haul, Position},
    walk::Walk,
};
use crate::rules::{Moves, State};

pub(super) struct Tools<'a> {
    state: &'a State,
    start: Vec<u16>,
    pub(super) position: Position<'a>,
    pub(super) walk: Walk,
    pub(super) hauler: Hauler,
    pub(super) deadlocks: Deadlocks,
    corrals: Corrals<'a>,
}

impl<'a> Tools<'a> {
    /// More than the floor, these tools and the stages' own lists take for each cell of the map.
    pub(super) const BYTES_PER_CELL: usize = 256;

    pub(super) fn new(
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
            hauler: Hauler::new(floor),
            deadlocks: Deadlocks::new(floor, meter)?,
        })
    }

    /// Goes back to the position that the search is about.
    pub(super) fn restart(&mut self) {
        self.position.load(&self.start);
    }

    #[inline]
    pub(super) fn measure(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.walk.measure(&self.position, meter).map(drop)
    }

    /// [`Deadlocks::margin`] of the working position.
    #[inline]
    pub(super) fn margin(&mut self, meter: &mut Meter<'_>) -> Result<Option<usize>, Limit> {
        self.deadlocks.margin(&self.position, meter)
    }

    /// Measures the walks, and moves the player to the first spot in reach. Where walking is free,
    /// this gives the same key to all positions that differ only by a walk.
    #[inline]
    pub(super) fn normalise(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let first = self.walk.measure(&self.position, meter)?;
        self.position.place_player(first);
        Ok(())
    }

    /// Runs [`Hauler::search`] on the working position, whose walks have been measured.
    #[inline]
    pub(super) fn haul(
        &mut self,
        block: Spot,
        visit: impl FnMut(Haul, Route) -> Next,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Haul>, Limit> {
        let haul = self.hauler.search(&self.position, &self.walk, block, visit);
        meter.spend(self.hauler.take_steps())?;
        Ok(haul)
    }

    /// Whether a closer look shows the working position, whose walks have been measured, as lost.
    pub(super) fn is_doomed(&mut self, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        self.corrals
            .are_fatal(&self.position, &self.walk, &mut self.deadlocks, meter)
    }

    /// Spells out a plan, with the shortest walks between its pushes.
    pub(super) fn spell(&mut self, plan: &[Haul], meter: &mut Meter<'_>) -> Result<Moves, Limit> {
        let floor = self.position.floor;
        let mut state = self.state.clone();
        let mut moves = Vec::new();
        let mut pushes = Vec::new();
        self.restart();
        for &haul in plan {
            if haul.single {
                pushes.push((haul.from, haul.last));
            } else {
                self.measure(meter)?;
                let seek = |found, _| {
                    if found == haul {
                        Next::Stop
                    } else {
                        Next::PushOn
                    }
                };
                self.haul(haul.from, seek, meter)?;
                pushes.extend(self.hauler.retrace(floor, haul));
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
            self.position.apply(haul);
        }
        Ok(moves.into_iter().collect())
    }
}
