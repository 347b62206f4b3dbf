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
            floor::{Floor, PerSpot, Spot, members},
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
    /// It also uses two more facts. With single push, a block bars its own cell until it has been
    /// pushed once. And if no full matching pairs a block with a hole, that block never opens that
    /// hole. This may put other holes out of reach, so the games are then played again.
    Thorough,
}

pub(crate) struct LoneBlocks {
    components: Components,
    is_floor: PerSpot<bool>,
    /// The blocks that can be pushed onto each spot in each direction, by their places in the
    /// position. Past 64, blocks share a bit, which can only hide a deadlock.
    arrivals: PerSpot<[Groups; 4]>,
    /// The arrivals that have grown, and are yet to be pushed on.
    waiting: Vec<(Spot, Direction)>,
    /// The holes that are open in the position, and the blocks that may yet sink in each.
    holes: Vec<Spot>,
    candidates: PerSpot<Groups>,
    matching: Matching,
}

impl LoneBlocks {
    pub(crate) fn new(floor: &Floor) -> Self {
        Self {
            components: Components::new(floor),
            is_floor: floor.table(false),
            arrivals: floor.table([0; 4]),
            waiting: Vec::new(),
            holes: Vec::new(),
            candidates: floor.table(0),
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
        self.holes.clear();
        self.holes.extend(position.holes());
        self.candidates.fill(Groups::MAX);
        let mut has_narrowed = false;
        loop {
            for place in 0..self.holes.len() {
                let hole = self.holes[place];
                match depth {
                    Depth::Quick if place > 0 => {}
                    Depth::Quick => self.play(position, stuck, None, meter)?,
                    Depth::Thorough => self.play(position, stuck, Some(hole), meter)?,
                }
                self.candidates[hole] &= self.arrivals[hole].iter().fold(0, |all, some| all | some);
            }
            if !self.has_full_matching(position, None, meter)? {
                return Ok(Some(match has_narrowed {
                    true => Obstacle::NoPairing,
                    false => self.reason(position),
                }));
            }
            has_narrowed = depth == Depth::Thorough && self.narrow(position, meter)?;
            if !has_narrowed {
                return Ok(None);
            }
        }
    }

    /// Whether enough blocks match holes, perhaps with one block, by its place, in a given hole.
    fn has_full_matching(
        &mut self,
        position: &Position<'_>,
        pair: Option<(usize, Spot)>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        meter.spend(4 * self.holes.len())?;
        let (block, hole) = pair.unzip();
        let blocks = (0..position.blocks().len()).filter(|&it| Some(it) != block);
        self.matching.offer(blocks.map(|place| place % GROUPS));
        for &other in self.holes.iter().filter(|&&it| Some(it) != hole) {
            self.matching.seek(self.candidates[other]);
        }
        Ok(self.matching.size() + usize::from(pair.is_some()) >= position.needed())
    }

    /// Strikes out each candidate that is in no full matching, and tells whether there was any.
    fn narrow(&mut self, position: &Position<'_>, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let mut has_struck = false;
        for place in (0..self.holes.len()).filter(|_| position.blocks().len() <= GROUPS) {
            let hole = self.holes[place];
            for block in members(self.candidates[hole]) {
                if !self.has_full_matching(position, Some((block, hole)), meter)? {
                    self.candidates[hole] ^= 1 << block;
                    has_struck = true;
                }
            }
        }
        Ok(has_struck)
    }

    fn reason(&self, position: &Position<'_>) -> Obstacle {
        let holes = self.holes.iter().copied();
        let sinking = holes
            .clone()
            .fold(0, |all, hole| all | self.candidates[hole]);
        let blocks = position.blocks().iter().enumerate().rev();
        let stuck = blocks.filter(|(place, _)| sinking >> (place % GROUPS) & 1 == 0);
        let unreached = holes.filter(|&hole| self.candidates[hole] == 0);
        position.obstacle(stuck.map(|(_, &block)| block), unreached)
    }

    /// Fills in the arrivals, for a thorough game if one hole is `barred` and never gives way.
    fn play(
        &mut self,
        position: &Position<'_>,
        stuck: &StuckBlocks,
        barred: Option<Spot>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let floor = position.floor;
        self.arrivals.fill([0; 4]);
        self.waiting.clear();
        let blocks_bar = barred.is_some() && !floor.rules.multi_push();
        for spot in floor.spots() {
            self.is_floor[spot] = match position.tiles[spot] {
                Tile::Block => !blocks_bar && !stuck.is_frozen(spot),
                tile => tile == Tile::Floor,
            };
        }
        // Within a round the components are out of date, which only delays some turns of blocks.
        let mut has_opened = true;
        while core::mem::take(&mut has_opened) {
            let is_floor = |spot| self.is_floor[spot];
            meter.spend(6 * self.components.find(floor, &[position.player()], is_floor))?;
            for spot in floor.spots().filter(|&spot| self.is_floor[spot]) {
                let arrived = |&last: &Direction| self.arrivals[spot][last as usize] != 0;
                let lasts = Direction::ALL.into_iter().filter(arrived);
                self.waiting.extend(lasts.map(|last| (spot, last)));
            }
            has_opened = self.make_first_pushes(position, stuck);
            let mut done = 0;
            while let Some(&(spot, last)) = self.waiting.get(done) {
                done += 1;
                meter.spend(3)?;
                let may_fill = self.arrivals[spot][last as usize] & self.candidates[spot] != 0;
                if Some(spot) != barred && (self.is_floor[spot] || may_fill) {
                    has_opened |= !core::mem::replace(&mut self.is_floor[spot], true);
                    self.push_on(position, stuck, spot, last);
                }
            }
            self.waiting.clear();
        }
        Ok(())
    }

    /// Pushes each block from where it stands. Tells whether that clears a cell that it barred.
    fn make_first_pushes(&mut self, position: &Position<'_>, stuck: &StuckBlocks) -> bool {
        let floor = position.floor;
        let mut has_cleared = false;
        for (place, &block) in position.blocks().iter().enumerate() {
            for direction in Direction::ALL {
                let (stand, to) = (
                    floor.behind(block, direction),
                    floor.ahead(block, direction),
                );
                let has_side = match self.components.contains(block) {
                    true => self.components.reaches(block, stand),
                    false => self.components.contains(stand) && !stuck.is_frozen(block),
                };
                if has_side && self.has_room(position, to) {
                    self.push(position, stuck, block, direction, 1 << (place % GROUPS));
                    if !stuck.all_must_sink || !stuck.squares.is_dead_after(to, direction) {
                        has_cleared |= !core::mem::replace(&mut self.is_floor[block], true);
                    }
                }
            }
        }
        has_cleared
    }

    /// Makes every push of the blocks that came onto a spot in this direction.
    #[inline]
    fn push_on(
        &mut self,
        position: &Position<'_>,
        stuck: &StuckBlocks,
        spot: Spot,
        last: Direction,
    ) {
        let floor = position.floor;
        let (blocks, player) = (self.arrivals[spot][last as usize], floor.behind(spot, last));
        let is_known = self.components.contains(spot) && self.components.contains(player);
        for direction in Direction::ALL {
            let stand = floor.behind(spot, direction);
            let can_turn = is_known
                && self.components.contains(stand)
                && self.components.connect(spot, player, stand);
            if can_turn || direction == last {
                self.push(position, stuck, spot, direction, blocks);
            }
        }
    }

    #[inline]
    fn has_room(&self, position: &Position<'_>, spot: Spot) -> bool {
        self.is_floor[spot] || position.tiles[spot] == Tile::Hole
    }

    #[inline]
    fn push(
        &mut self,
        position: &Position<'_>,
        stuck: &StuckBlocks,
        from: Spot,
        direction: Direction,
        blocks: Groups,
    ) {
        let to = position.floor.ahead(from, direction);
        let is_new = blocks & !self.arrivals[to][direction as usize] != 0;
        if is_new && self.has_room(position, to) && !stuck.squares.is_dead_after(to, direction) {
            self.arrivals[to][direction as usize] |= blocks;
            self.waiting.push((to, direction));
        }
    }
}
