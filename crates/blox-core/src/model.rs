//! A model of a person at play, who would rather finish with one block before touching the next.
//!
//! The solver finds short solutions, which may hop between blocks for no reason. This finds the
//! solution that is simplest to think of: the one that leaves a block unfinished least often.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::{cmp::Reverse, hash::BuildHasher, ops::Range};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::{
    Direction, Moves, State,
    room::{Cells, Room},
};

/// The order in which the model tries things.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Manner {
    /// Finds the fewest switches of block, and with those the fewest pushes.
    Thorough,
    /// Sinks the nearest block and backs up when stuck, which suits rooms with many free choices.
    Hasty,
}

/// What reaching a push takes, counting the push itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    switches: u16,
    pushes: u16,
}

/// The blocks and holes, with the player anywhere in a region.
struct Position {
    blocks: Cells,
    holes: Cells,
    region: Cells,
    /// The pushes on offer here, as places in [`Model::pushes`].
    pushes: Range<u32>,
}

#[derive(Clone, Copy)]
struct Push {
    position: u32,
    previous: Option<u32>,
    cost: Option<Cost>,
    block: u8,
    landing: u8,
    direction: Direction,
    tried: bool,
}

/// The model's memory, which can be used for one level after another.
#[derive(Default)]
pub(crate) struct Model {
    positions: Vec<Position>,
    known: HashTable<u32>,
    pushes: Vec<Push>,
    /// The pushes to try, each as its rank above its place.
    agenda: BinaryHeap<Reverse<u64>>,
    /// The live cells for each set of open holes.
    live: HashTable<(Cells, Cells)>,
}

/// What stays the same during one search.
struct Task {
    room: Room,
    manner: Manner,
    multi_push: bool,
    spare_blocks: u32,
}

impl Model {
    /// A solution, if the map is small and one turns up within this many positions.
    pub(crate) fn play(&mut self, state: &State, manner: Manner, limit: usize) -> Option<Moves> {
        self.clear();
        let task = Task {
            room: Room::of(state)?,
            manner,
            multi_push: state.rules().multi_push(),
            spare_blocks: state.blocks_left().saturating_sub(state.holes_left()) as u32,
        };
        let room = &task.room;
        let (blocks, holes) = (room.set_of(state.blocks()), room.set_of(state.holes()));
        let start = self.position(&task, blocks, holes, room.set_of([state.player()]))?;
        self.offer(&task, start, None, None);
        while self.positions.len() <= limit {
            let place = self.agenda.pop()?.0 as u32;
            if self.try_push(&task, place) {
                return self.moves_to(place, room, state);
            }
        }
        None
    }

    /// How many positions the last search met.
    pub(crate) fn positions_met(&self) -> usize {
        self.positions.len()
    }

    fn clear(&mut self) {
        self.positions.clear();
        self.known.clear();
        self.pushes.clear();
        self.agenda.clear();
        self.live.clear();
    }

    /// Makes a push and offers those that can follow. Returns whether it wins.
    fn try_push(&mut self, task: &Task, place: u32) -> bool {
        let push = self.pushes[place as usize];
        if push.tried {
            return false;
        }
        self.pushes[place as usize].tried = true;
        let before = &self.positions[push.position as usize];
        let (player, landing): (Cells, Cells) = (1 << push.block, 1 << push.landing);
        let fills = before.holes & landing != 0;
        let blocks = before.blocks ^ player | landing & !before.holes;
        let holes = before.holes & !landing;
        if blocks == 0 || holes == 0 {
            return true;
        }
        if let Some(after) = self.position(task, blocks, holes, player) {
            let in_hand = (!fills).then(|| task.room.step(player, push.direction));
            self.offer(task, after, Some(place), in_hand);
        }
        false
    }

    /// Puts a position's pushes on the agenda. Leaving the block in hand costs a switch.
    fn offer(&mut self, task: &Task, position: u32, previous: Option<u32>, in_hand: Option<Cells>) {
        let so_far = previous.and_then(|place| self.pushes[place as usize].cost);
        let (switches, pushes) = so_far.map_or((0, 0), |cost| (cost.switches, cost.pushes));
        let position = &self.positions[position as usize];
        for place in position.pushes.clone() {
            let push = &mut self.pushes[place as usize];
            let is_switch = in_hand.is_some_and(|block| block != 1 << push.block);
            let cost = Cost {
                switches: switches.saturating_add(is_switch.into()),
                pushes: pushes.saturating_add(1),
            };
            if push.tried || push.cost.is_some_and(|known| known <= cost) {
                continue;
            }
            (push.cost, push.previous) = (Some(cost), previous);
            let tier = match task.manner {
                Manner::Thorough => u64::from(cost.switches),
                Manner::Hasty => {
                    3 * u64::from(cost.switches) + u64::from(position.holes.count_ones())
                }
            };
            let rank = tier << 16 | u64::from(cost.pushes);
            self.agenda.push(Reverse(rank << 32 | u64::from(place)));
        }
    }

    /// Finds or adds a position, unless it is plainly lost.
    fn position(&mut self, task: &Task, blocks: Cells, holes: Cells, player: Cells) -> Option<u32> {
        let hash = FxBuildHasher.hash_one((blocks, holes));
        let same = |&place: &u32| {
            let known = &self.positions[place as usize];
            known.blocks == blocks && known.holes == holes && known.region & player != 0
        };
        if let Some(&place) = self.known.find(hash, same) {
            return Some(place);
        }
        let live = self.live_cells(&task.room, holes);
        let mut lost = blocks & !live;
        if !task.multi_push {
            lost |= task.room.frozen(blocks);
        }
        if lost != 0 && lost.count_ones() > task.spare_blocks {
            return None;
        }
        let place = self.positions.len() as u32;
        let region = task.room.region(player, blocks | holes);
        let worth_entering = if task.spare_blocks == 0 { live } else { !0 };
        let pushes = self.list_pushes(task, blocks, region, worth_entering & !blocks);
        self.positions.push(Position {
            blocks,
            holes,
            region,
            pushes,
        });
        self.known.insert_unique(hash, place, |&place| {
            let known = &self.positions[place as usize];
            FxBuildHasher.hash_one((known.blocks, known.holes))
        });
        Some(place)
    }

    fn live_cells(&mut self, room: &Room, holes: Cells) -> Cells {
        let hash = |holes: Cells| FxBuildHasher.hash_one(holes);
        let entry = self
            .live
            .entry(hash(holes), |known| known.0 == holes, |known| hash(known.0));
        entry
            .or_insert_with(|| (holes, room.live_cells(holes)))
            .get()
            .1
    }

    /// Lists the pushes of the position that is about to be added.
    fn list_pushes(
        &mut self,
        task: &Task,
        blocks: Cells,
        region: Cells,
        landings: Cells,
    ) -> Range<u32> {
        let first = self.pushes.len() as u32;
        for direction in Direction::ALL {
            let mut in_reach = task.room.step(region, direction) & blocks;
            while in_reach != 0 {
                let block = in_reach & in_reach.wrapping_neg();
                in_reach ^= block;
                let mut landing = task.room.step(block, direction);
                while task.multi_push && landing & blocks != 0 {
                    landing = task.room.step(landing, direction);
                }
                if landing & landings != 0 {
                    self.pushes.push(Push {
                        position: self.positions.len() as u32,
                        previous: None,
                        cost: None,
                        block: block.trailing_zeros() as u8,
                        landing: landing.trailing_zeros() as u8,
                        direction,
                        tried: false,
                    });
                }
            }
        }
        first..self.pushes.len() as u32
    }

    /// The pushes that lead to this one, with the walks between them, made on a real state.
    fn moves_to(&self, last: u32, room: &Room, start: &State) -> Option<Moves> {
        let push = |place: u32| &self.pushes[place as usize];
        let backwards = core::iter::successors(Some(push(last)), |later| later.previous.map(push));
        let mut state = start.clone();
        let mut moves = Moves::new();
        for push in backwards.collect::<Vec<_>>().into_iter().rev() {
            let stretch = state.path_to_push(room.cell(push.block), push.direction)?;
            moves.extend(state.replay(&stretch).ok()?);
        }
        Some(moves)
    }
}
