//! Hotspots: blocks that stand in the way of others.

use alloc::vec::Vec;

use crate::solver::{
    Limit,
    board::{
        components::Components,
        floor::{Floor, PerSpot},
        position::Position,
    },
    deadlock::dead_squares::DeadSquares,
    meter::Meter,
};

/// Each obstacle costs a search of the whole map, so larger maps go without.
const MAX_SPOTS: usize = 2048;

/// Answers are worked out when first asked for, since most levels never ask.
pub(super) struct Hotspots {
    /// For a block on each spot, a bit for each spot from which it keeps another from sinking.
    cut_off: PerSpot<Vec<u64>>,
    blocks: Vec<u64>,
    components: Components,
}

impl Hotspots {
    pub(super) fn new(floor: &Floor) -> Self {
        Self {
            cut_off: floor.table(Vec::new()),
            blocks: alloc::vec![0; floor.len().div_ceil(64)],
            components: Components::new(floor),
        }
    }

    /// How many blocks are in the way of another, and how many such pairs there are.
    pub(super) fn count(
        &mut self,
        position: &Position<'_>,
        squares: &DeadSquares,
        meter: &mut Meter<'_>,
    ) -> Result<(i32, i32), Limit> {
        let floor = position.floor;
        if floor.len() > MAX_SPOTS {
            return Ok((0, 0));
        }
        self.blocks.fill(0);
        for &block in position.blocks() {
            self.blocks[usize::from(block / 64)] |= 1 << (block % 64);
        }
        let (mut hot, mut pairs) = (0, 0);
        for &block in position.blocks() {
            let cut_off = &mut self.cut_off[block];
            if cut_off.is_empty() {
                meter.spend(16 * floor.len())?;
                *cut_off = meter.table(0, self.blocks.len())?;
                let beside = DeadSquares::beside(block, floor, &mut self.components);
                for spot in floor
                    .spots()
                    .filter(|&it| it != block && beside.is_dead(it) && !squares.is_dead(it))
                {
                    cut_off[usize::from(spot / 64)] |= 1 << (spot % 64);
                }
            }
            let held: u32 = cut_off
                .iter()
                .zip(&self.blocks)
                .map(|(a, b)| (a & b).count_ones())
                .sum();
            hot += i32::from(held > 0);
            pairs += held as i32;
        }
        meter.spend(position.blocks().len() * (2 + self.blocks.len() / 2))?;
        Ok((hot, pairs))
    }
}
