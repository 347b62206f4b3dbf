//! Proofs that rest on holes barring the player's way.
//!
//! In the easier game each block is alone on the map, but for the frozen ones, which are walls.
//! The player must still get round to the side to push from. Every hole bars the way at first, and
//! becomes floor for all blocks once any of them can be pushed into it. When no more holes give way,
//! each block has been everywhere that it could be in the real game, by induction on real pushes.
//! So enough blocks must match holes that they came to, spare blocks or not.
//!
//! This holds with multi-push too. A block that a row pushes has the player behind it at the end
//! of a line of floor, so in the easier game the player can walk up and push it directly.

use alloc::vec::Vec;

use super::{
    matching::{GROUPS, Groups, Matching},
    stuck::StuckBlocks,
};
use crate::{
    rules::{Direction, Tile},
    solver::{
        Limit, Obstacle,
        board::{
            components::Components,
            floor::{Floor, PerSpot, Spot, WALL},
            position::Position,
        },
        meter::Meter,
    },
};

/// How closely to look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// One game for all holes.
    Quick,
    /// A game for each hole, in which it never gives way: no block can use a hole to get to it.
    EachHole,
}

pub(crate) struct LoneBlocks {
    components: Components,
    is_floor: PerSpot<bool>,
    /// The blocks that can be pushed onto each spot in each direction, by their places in the
    /// position. Past 64, blocks share a bit, which can only hide a deadlock.
    arrivals: PerSpot<[Groups; 4]>,
    /// The arrivals that have grown, and are yet to be pushed on.
    waiting: Vec<(Spot, Direction)>,
    /// The holes, each with the blocks that can sink in it.
    suitors: Vec<(Spot, Groups)>,
    matching: Matching,
}

impl LoneBlocks {
    pub(crate) fn new(floor: &Floor) -> Self {
        Self {
            components: Components::new(floor),
            is_floor: floor.table(false),
            arrivals: floor.table([0; 4]),
            waiting: Vec::new(),
            suitors: Vec::new(),
            matching: Matching::new(),
        }
    }

    /// Why the position is lost, if this game shows it. `stuck` has just looked at the position.
    pub(crate) fn obstacle(
        &mut self,
        position: &Position<'_>,
        stuck: &StuckBlocks,
        depth: Depth,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Obstacle>, Limit> {
        self.suitors.clear();
        for hole in position.holes() {
            if depth == Depth::EachHole {
                self.play(position, stuck, hole, meter)?;
            } else if self.suitors.is_empty() {
                self.play(position, stuck, WALL, meter)?;
            }
            let blocks = self.arrivals[hole].iter().fold(0, |all, some| all | some);
            self.suitors.push((hole, blocks));
        }
        let groups = (0..position.blocks().len()).map(|place| place % GROUPS);
        self.matching.offer(groups);
        for &(_, blocks) in &self.suitors {
            self.matching.seek(blocks);
        }
        Ok((self.matching.size() < position.needed()).then(|| self.reason(position)))
    }

    fn reason(&self, position: &Position<'_>) -> Obstacle {
        let sinking = self.suitors.iter().fold(0, |all, (_, some)| all | some);
        let blocks = position.blocks().iter().enumerate().rev();
        let stuck = blocks.filter(|(place, _)| sinking >> (place % GROUPS) & 1 == 0);
        let unreached = self.suitors.iter().filter(|(_, blocks)| *blocks == 0);
        position.obstacle(stuck.map(|(_, &block)| block), unreached.map(|it| it.0))
    }

    /// Fills in the arrivals, with one hole that never gives way, or [`WALL`] for none.
    fn play(
        &mut self,
        position: &Position<'_>,
        stuck: &StuckBlocks,
        barred: Spot,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let floor = position.floor;
        self.arrivals.fill([0; 4]);
        self.waiting.clear();
        for spot in floor.spots() {
            self.is_floor[spot] = position.tiles[spot] != Tile::Hole && !stuck.is_frozen(spot);
        }
        // Within a round the components are out of date, which only delays some turns of blocks.
        let mut has_opened = true;
        while core::mem::take(&mut has_opened) {
            let is_floor = |spot| self.is_floor[spot];
            meter.spend(6 * self.components.find(floor, position.player(), is_floor))?;
            for spot in floor.spots().filter(|&spot| self.is_floor[spot]) {
                let arrived = |&last: &Direction| self.arrivals[spot][last as usize] != 0;
                let lasts = Direction::ALL.into_iter().filter(arrived);
                self.waiting.extend(lasts.map(|last| (spot, last)));
            }
            for (place, &block) in position.blocks().iter().enumerate() {
                for direction in Direction::ALL {
                    if self
                        .components
                        .reaches(block, floor.behind(block, direction))
                    {
                        self.push(floor, stuck, block, direction, 1 << (place % GROUPS));
                    }
                }
            }
            let mut done = 0;
            while let Some(&(spot, last)) = self.waiting.get(done) {
                done += 1;
                meter.spend(3)?;
                if spot != barred {
                    has_opened |= !core::mem::replace(&mut self.is_floor[spot], true);
                    self.push_on(floor, stuck, spot, last);
                }
            }
            self.waiting.clear();
        }
        Ok(())
    }

    /// Makes every push of the blocks that came onto a spot in this direction.
    #[inline]
    fn push_on(&mut self, floor: &Floor, stuck: &StuckBlocks, spot: Spot, last: Direction) {
        let (blocks, player) = (self.arrivals[spot][last as usize], floor.behind(spot, last));
        let is_known = self.components.contains(spot) && self.components.contains(player);
        for direction in Direction::ALL {
            let stand = floor.behind(spot, direction);
            let can_turn = is_known
                && self.components.contains(stand)
                && self.components.connect(spot, player, stand);
            if can_turn || direction == last {
                self.push(floor, stuck, spot, direction, blocks);
            }
        }
    }

    #[inline]
    fn push(
        &mut self,
        floor: &Floor,
        stuck: &StuckBlocks,
        from: Spot,
        direction: Direction,
        blocks: Groups,
    ) {
        let to = floor.ahead(from, direction);
        let known = &mut self.arrivals[to][direction as usize];
        if blocks & !*known != 0
            && !stuck.squares.is_dead_after(to, direction)
            && !stuck.is_frozen(to)
        {
            *known |= blocks;
            self.waiting.push((to, direction));
        }
    }
}
