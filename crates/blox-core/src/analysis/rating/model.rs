//! A model of a person at play, who would rather finish with one block before touching the next.
//!
//! The solver finds short solutions, which may hop between blocks for no reason. This finds the
//! solution that is simplest to think of: the one that leaves a block unfinished least often, and
//! among those has the fewest pushes.

use alloc::vec::Vec;
use core::{hash::BuildHasher, iter};

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::FxBuildHasher;

use super::{
    course::{Backwards, Course, Forwards, Push, Step},
    room::{Cells, Room, Things},
};
use crate::rules::{Direction, Moves, State};

/// The things, with the player anywhere in a region.
struct Position {
    things: Things,
    /// The cells that steps from here have worked on already.
    tried: Cells,
    /// The first way here, which is the simplest.
    first_visit: u32,
}

/// One way to a position, by its last push.
#[derive(Clone, Copy)]
struct Visit {
    in_hand: Cells,
    position: u32,
    previous: u32,
    pushes: u32,
    block: u8,
    direction: Direction,
}

/// The model's memory, which can be used for one room after another.
#[derive(Default)]
pub(crate) struct Model {
    /// The simplest to reach come first.
    positions: Vec<Position>,
    known: HashTable<u32>,
    visits: Vec<Visit>,
}

impl Model {
    /// The simplest solution, if the map is small and it turns up within this many positions.
    pub(crate) fn play(&mut self, state: &State, limit: usize) -> Option<Moves> {
        let (room, start) = Room::of(state)?;
        let course = Forwards::new(room, &start, state.rules());
        let is_won = |things: &Things| things.blocks == 0 || things.holes == 0;
        let won = self.explore(&course, start, start.blocks, limit, is_won)?;
        let pushes: Vec<_> = self.trail(won).collect();
        play_out(state, &room, pushes.into_iter().rev())
    }

    /// Every position with all its holes open that can be won, the simplest first, unless there
    /// are too many positions to go through.
    pub(crate) fn survey(&mut self, course: &Backwards, limit: usize) -> Option<Vec<usize>> {
        let won = Things {
            player: course.room.open,
            ..Things::default()
        };
        self.explore(course, won, course.holes, limit, |_| false);
        let is_start = |&place: &usize| self.things(place).holes == course.holes;
        let met = self.positions_met();
        (met <= limit).then(|| (0..met).filter(is_start).collect())
    }

    /// How many positions the last search met.
    pub(crate) fn positions_met(&self) -> usize {
        self.positions.len()
    }

    pub(crate) fn things(&self, place: usize) -> Things {
        self.positions[place].things
    }

    /// The pushes between a position and where the search began, in that order.
    pub(crate) fn trail(&self, place: usize) -> impl Iterator<Item = Push> {
        let visit = |place: u32| &self.visits[place as usize];
        let last = visit(self.positions[place].first_visit);
        let visits = iter::successors(Some(last), move |later| Some(visit(later.previous)));
        visits.take(last.pushes as usize).map(|visit| Push {
            block: 1 << visit.block,
            direction: visit.direction,
        })
    }

    /// Goes through the positions in rounds, each of which allows one more switch of block, and
    /// returns the first that is a goal.
    fn explore(
        &mut self,
        course: &impl Course,
        things: Things,
        in_hand: Cells,
        limit: usize,
        is_goal: impl Fn(&Things) -> bool,
    ) -> Option<usize> {
        self.positions.clear();
        self.known.clear();
        self.visits.clear();
        let push = Push {
            block: things.player,
            direction: Direction::Up,
        };
        self.arrive(
            course.room(),
            &Step {
                push,
                things,
                in_hand,
            },
            0,
            0,
        );
        // Both are queues in order of pushes: the positions that were new in the last round, from
        // which to switch, and this round's visits, from which to go on with the block in hand.
        let (mut switches, mut next_visit) = (0..0, 0);
        let mut checked = 0;
        while self.positions.len() <= limit {
            if let Some(goal) =
                (checked..self.positions.len()).find(|&place| is_goal(&self.things(place)))
            {
                return Some(goal);
            }
            checked = self.positions.len();
            let pushes = |visit: usize| {
                self.visits
                    .get(visit)
                    .map_or(u32::MAX, |visit| visit.pushes)
            };
            let switch = self.positions[switches.clone()].first();
            let (place, focus) = match switch.map(|at| (at.first_visit as usize, at.things.blocks))
            {
                Some(switch) if pushes(switch.0) <= pushes(next_visit) => {
                    switches.start += 1;
                    switch
                }
                _ if next_visit < self.visits.len() => {
                    next_visit += 1;
                    (next_visit - 1, self.visits[next_visit - 1].in_hand)
                }
                _ if switches.end < self.positions.len() => {
                    switches.end = self.positions.len();
                    continue;
                }
                _ => break,
            };
            self.go_on(course, place, focus);
        }
        None
    }

    /// Takes the steps from a visit that work on these cells, unless that has been done.
    #[inline]
    fn go_on(&mut self, course: &impl Course, place: usize, focus: Cells) {
        let Visit {
            position, pushes, ..
        } = self.visits[place];
        let position = &mut self.positions[position as usize];
        let (from, focus) = (position.things, focus & !position.tried);
        position.tried |= focus;
        if focus != 0 {
            course.steps(&from, focus, |step| {
                self.arrive(course.room(), &step, place as u32, pushes + 1);
            });
        }
    }

    /// Records a step, unless it leads to nothing that is still to try.
    #[inline]
    fn arrive(&mut self, room: &Room, step: &Step, previous: u32, pushes: u32) {
        let Things {
            blocks,
            holes,
            player,
        } = step.things;
        let hash = |things: &Things| FxBuildHasher.hash_one((things.blocks, things.holes));
        let at = |place: &u32| &self.positions[*place as usize];
        let is_same = |place: &u32| {
            let known = &at(place).things;
            known.blocks == blocks && known.holes == holes && known.player & player != 0
        };
        let position = match self
            .known
            .entry(hash(&step.things), is_same, |place| hash(&at(place).things))
        {
            Entry::Occupied(known) if step.in_hand & !at(known.get()).tried == 0 => return,
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                let place = *unknown.insert(self.positions.len() as u32).get();
                let player = room.region(player, blocks | holes);
                self.positions.push(Position {
                    things: Things {
                        blocks,
                        holes,
                        player,
                    },
                    tried: 0,
                    first_visit: self.visits.len() as u32,
                });
                place
            }
        };
        self.visits.push(Visit {
            in_hand: step.in_hand,
            position,
            previous,
            pushes,
            block: step.push.block.trailing_zeros() as u8,
            direction: step.push.direction,
        });
    }
}

/// The pushes with the walks between them, made on a real state.
pub(crate) fn play_out(
    start: &State,
    room: &Room,
    pushes: impl Iterator<Item = Push>,
) -> Option<Moves> {
    let mut state = start.clone();
    let mut moves = Moves::new();
    for push in pushes {
        let stretch = state.path_to_push(room.cell(push.block), push.direction)?;
        moves.extend(state.replay(&stretch).ok()?);
    }
    Some(moves)
}
