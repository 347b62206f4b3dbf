//! Where the player can walk, and how far it is.

use alloc::{vec, vec::Vec};

use super::{
    floor::{Floor, PerSpot, Spot},
    position::{MacroPush, Position},
};
use crate::rules::{Direction, Move, Tile};
use crate::solver::{Limit, meter::Meter};

const BARRED: u16 = u16::MAX;
const UNSEEN: u16 = u16::MAX - 1;
/// Floor that has been counted as part of a closed-off region.
const CLOSED_OFF: u16 = u16::MAX - 2;

pub(crate) struct Walk {
    distances: PerSpot<u16>,
    queue: Vec<Spot>,
}

impl Walk {
    pub(crate) fn new(floor: &Floor) -> Self {
        Self {
            distances: floor.table(BARRED),
            queue: vec![0; floor.len()],
        }
    }

    /// Measures the walk to every spot, and returns the first spot in reach, which stands for
    /// them all where walking is free.
    pub(crate) fn measure(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Spot, Limit> {
        meter.spend(position.floor.len())?;
        self.clear(position);
        Ok(self.flood(position.floor, position.player(), 0, 1, None))
    }

    /// Adds a shortest walk from the player to a spot that is in reach. It measures no further.
    pub(crate) fn spell(
        &mut self,
        position: &Position<'_>,
        goal: Spot,
        moves: &mut Vec<Move>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let (floor, mut spot) = (position.floor, position.player());
        if spot == goal {
            return Ok(());
        }
        self.clear(position);
        self.flood(floor, goal, 0, 1, Some(spot));
        let steps = usize::from(self.distances[spot]);
        meter.spend(floor.len().min(floor.len() / 16 + 4 * steps * steps))?;
        let is_nearer = |spot, way| self.distances[floor.ahead(spot, way)] < self.distances[spot];
        while let Some(direction) = Direction::ALL.into_iter().find(|&way| is_nearer(spot, way)) {
            meter.push(
                moves,
                Move {
                    direction,
                    push: false,
                },
            )?;
            spot = floor.ahead(spot, direction);
        }
        Ok(())
    }

    #[inline]
    fn clear(&mut self, position: &Position<'_>) {
        for (distance, &tile) in self.distances.iter_mut().zip(position.tiles.iter()) {
            *distance = if tile == Tile::Floor { UNSEEN } else { BARRED };
        }
    }

    /// Marks the start, and each step from it higher by `rise`. Returns the first spot marked.
    #[inline(always)]
    fn flood(
        &mut self,
        floor: &Floor,
        start: Spot,
        mark: u16,
        rise: u16,
        until: Option<Spot>,
    ) -> Spot {
        let (distances, queue) = (&mut *self.distances, &mut *self.queue);
        distances[usize::from(start)] = mark;
        queue[0] = start;
        let (mut done, mut len, mut first) = (0, 1, start);
        while done < len && until.is_none_or(|spot| distances[usize::from(spot)] == UNSEEN) {
            let spot = queue[done];
            done += 1;
            first = first.min(spot);
            let further = distances[usize::from(spot)] + rise;
            // Whether a neighbour is new cannot be predicted, so nothing here branches on it.
            for next in floor.around(spot) {
                let distance = &mut distances[usize::from(next)];
                let is_new = *distance == UNSEEN;
                *distance = core::hint::select_unpredictable(is_new, further, *distance);
                queue[len] = next;
                len += usize::from(is_new);
            }
        }
        first
    }

    #[inline]
    pub(crate) fn to(&self, spot: Spot) -> Option<u32> {
        let distance = self.distances[spot];
        (distance < CLOSED_OFF).then_some(distance.into())
    }

    /// Every push that the player can walk to and make, with the moves that this takes.
    #[inline]
    pub(crate) fn list_pushes(&self, position: &Position<'_>, pushes: &mut Vec<(MacroPush, u32)>) {
        pushes.clear();
        for &block in position.blocks() {
            for direction in Direction::ALL {
                if let Some(steps) = self.to(position.floor.behind(block, direction))
                    && let Some(push) = position.push(block, direction)
                {
                    pushes.push((push, steps + 1));
                }
            }
        }
    }

    /// Counts the regions of floor that lie next to a block and out of reach. It can be asked
    /// once for each measurement.
    pub(crate) fn count_closed_regions(&mut self, position: &Position<'_>) -> usize {
        let mut regions = 0;
        for &block in position.blocks() {
            for side in position.floor.around(block) {
                if self.distances[side] == UNSEEN {
                    self.flood(position.floor, side, CLOSED_OFF, 0, None);
                    regions += 1;
                }
            }
        }
        regions
    }
}
