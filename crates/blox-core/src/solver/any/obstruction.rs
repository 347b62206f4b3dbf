//! Where a block stands in the way of others.

use alloc::vec::Vec;

use crate::rules::Tile;
use crate::solver::{
    Limit,
    board::{
        floor::{PerSpot, Spot, WALL},
        macro_push::{MacroPushes, Next},
        position::{MacroPush, Position},
        walk::Walk,
    },
    meter::Meter,
};

const MAX_PROBES: usize = 16;
/// Each probe costs a search of the map, so large maps get fewer.
const MAX_PROBED_SPOTS: usize = 1 << 13;

/// Answers are worked out when first asked for, since most levels never ask.
pub(crate) struct Traffic<'a> {
    start: Position<'a>,
    /// A sample of the blocks at the start, each of which could sink if it were alone.
    probes: Option<Vec<Spot>>,
    held_up: PerSpot<Option<i32>>,
    /// Holds one probe and one obstacle.
    pair: Position<'a>,
    walk: Walk,
}

impl<'a> Traffic<'a> {
    pub(crate) fn new(start: &Position<'a>) -> Self {
        Self {
            start: start.clone(),
            probes: None,
            held_up: start.floor.table(None),
            pair: Position::bare(start.floor, 2),
            walk: Walk::new(start.floor),
        }
    }

    /// How many of the probes could not sink if a block stayed on this spot.
    #[inline]
    pub(crate) fn held_up_by(
        &mut self,
        obstacle: Spot,
        macro_pushes: &mut MacroPushes,
        meter: &mut Meter<'_>,
    ) -> Result<i32, Limit> {
        if let Some(count) = self.held_up[obstacle] {
            return Ok(count);
        }
        let probes = match self.probes.take() {
            Some(probes) => probes,
            None => self.choose_probes(macro_pushes, meter)?,
        };
        let mut count = 0;
        for &probe in probes.iter().filter(|&&probe| probe != obstacle) {
            count += i32::from(!self.can_sink(probe, obstacle, macro_pushes, meter)?);
        }
        self.probes = Some(probes);
        self.held_up[obstacle] = Some(count);
        Ok(count)
    }

    fn choose_probes(
        &mut self,
        macro_pushes: &mut MacroPushes,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Spot>, Limit> {
        let blocks = self.start.blocks().len();
        let most = MAX_PROBES.min(MAX_PROBED_SPOTS / self.start.floor.len());
        let mut probes = Vec::new();
        for place in (0..blocks).step_by(blocks.div_ceil(most.max(1))).take(most) {
            let block = self.start.blocks()[place];
            if self.can_sink(block, WALL, macro_pushes, meter)? {
                probes.push(block);
            }
        }
        Ok(probes)
    }

    fn can_sink(
        &mut self,
        block: Spot,
        obstacle: Spot,
        macro_pushes: &mut MacroPushes,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let key = [
            self.start.player(),
            block.max(obstacle),
            block.min(obstacle),
        ];
        self.pair.load(&key);
        self.walk.measure(&self.pair, meter)?;
        let to_hole = |push: MacroPush, _| match self.start.tiles[push.to] {
            Tile::Hole => Next::Stop,
            _ => Next::PushOn,
        };
        let sink = macro_pushes.search(&self.pair, &self.walk, block, to_hole);
        meter.spend(macro_pushes.take_work())?;
        Ok(sink.is_some())
    }
}
