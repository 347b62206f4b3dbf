//! The spots from which a block can never sink, though it is alone and holes bar no way.
//!
//! Much depends on the side that the player is on: in a corridor, a block goes only one way. This
//! holds with multi-push too, since a row of blocks lies on floor that the player could walk.

use alloc::vec::Vec;

use crate::{
    rules::Direction,
    solver::board::{
        components::Components,
        floor::{Floor, PerSpot, Spot, WALL},
    },
};

#[derive(Clone)]
pub(crate) struct DeadSquares {
    /// For each spot, a bit for each direction of a push onto it after which the block may sink.
    live: PerSpot<u8>,
}

impl DeadSquares {
    pub(crate) fn new(floor: &Floor) -> Self {
        Self::beside(WALL, floor, &mut Components::new(floor))
    }

    /// The dead squares if one more spot were a wall. It pulls a block from the holes in every way.
    pub(crate) fn beside(obstacle: Spot, floor: &Floor, components: &mut Components) -> Self {
        components.find(floor, &floor.holes, |spot| spot != WALL && spot != obstacle);
        let mut live = floor.table(0);
        let mut waiting = Vec::with_capacity(floor.len());
        for &hole in floor.holes.iter().filter(|&&it| components.contains(it)) {
            live[hole] = 0b1111;
            waiting.extend(Direction::ALL.map(|direction| (hole, direction)));
        }
        while let Some((spot, direction)) = waiting.pop() {
            let from = floor.behind(spot, direction);
            let stand = floor.behind(from, direction);
            if !components.contains(from) || !components.contains(stand) {
                continue;
            }
            for earlier in Direction::ALL {
                let (side, bit) = (floor.behind(from, earlier), 1 << earlier as u8);
                if live[from] & bit == 0
                    && components.contains(side)
                    && components.connect(from, side, stand)
                {
                    live[from] |= bit;
                    waiting.push((from, earlier));
                }
            }
        }
        Self { live }
    }

    /// Whether a block here can never sink, wherever the player is.
    #[inline]
    pub(crate) fn is_dead(&self, spot: Spot) -> bool {
        self.live[spot] == 0
    }

    /// Whether a block can never sink once it has been pushed here in this direction.
    #[inline]
    pub(crate) fn is_dead_after(&self, spot: Spot, last: Direction) -> bool {
        self.live[spot] >> last as u8 & 1 == 0
    }
}
