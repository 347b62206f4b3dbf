//! For tests: every position of a small level with its true costs, by the plain rules alone.

extern crate std;

use alloc::{collections::VecDeque, string::String, vec, vec::Vec};
use std::{collections::HashMap, sync::LazyLock};

use proptest::{
    prelude::*,
    sample::{Index, select},
    strategy::ValueTree,
    test_runner::TestRunner,
};
use rustc_hash::FxBuildHasher;

use super::{
    Aim, Budget,
    board::position::MacroPush,
    meter::Meter,
    workspace::{Tables, Workspace},
};
use crate::rules::{Direction, Level, Rules, State, Status};

/// A level with more positions is passed over.
const MAX_POSITIONS: usize = 12_000;

/// Seeded levels that can be won, under both rules. Their positions are lost more often than not.
pub(super) static TRUTHS: LazyLock<Vec<Truth>> = LazyLock::new(|| truths().collect());

/// Tight places that random rooms seldom have.
const DRAWN: &[&str] = &[
    "XXXXXXXX|XP** OOX|XXXXXXXX",
    "XXXXXXXXX|XP***OOOX|XXXXXXXXX",
    "XXXXXXX|XXXXXPX|X *  *X|XX XX X|XX *OXX|XXXXXXX",
];

fn truths() -> impl Iterator<Item = Truth> {
    let drawn = DRAWN.iter().flat_map(|text| {
        let level: Level = text.replace('|', "\n").parse().unwrap();
        Rules::ALL.map(|rules| Truth::of(level.start(rules)))
    });
    let (starts, mut runner) = (starts(), TestRunner::deterministic());
    let random = core::iter::repeat_with(move || starts.new_tree(&mut runner).unwrap().current());
    let random = random
        .filter_map(Truth::of)
        .filter(|truth| truth.states.len() > 500);
    drawn.flatten().chain(random.take(160))
}

/// Rooms with inner walls. Half have as many blocks as holes, and a few have over sixteen holes.
pub(super) fn starts() -> impl Strategy<Value = State> {
    let sizes = select(&[
        (4, 4),
        (5, 4),
        (6, 3),
        (5, 5),
        (6, 4),
        (7, 4),
        (6, 5),
        (9, 3),
    ]);
    let counts = (
        2..=5_usize,
        select(&[0, 0, 0, 0, 0, 0, -2, -1, -1, 1, 2, 16]),
        0..=6_usize,
    );
    let picks = prop::collection::vec(any::<Index>(), 64);
    (sizes, counts, picks, select(&Rules::ALL)).prop_map(
        |((width, height), counts, picks, rules)| {
            let (blocks, more_holes, walls) = counts;
            let holes = blocks.saturating_add_signed(more_holes).max(1);
            let (width, height) = if holes > 16 { (8, 6) } else { (width, height) };
            let mut rows = vec![vec!['X'; width + 2]; height + 2];
            rows[1..=height]
                .iter_mut()
                .for_each(|row| row[1..=width].fill(' '));
            let cells = (1..=width).flat_map(|column| (1..=height).map(move |row| (column, row)));
            let mut free = Vec::from_iter(cells);
            let things = [
                "P",
                &"*".repeat(blocks),
                &"O".repeat(holes),
                &"X".repeat(walls),
            ]
            .concat();
            for (thing, picks) in things.chars().take(free.len()).zip(picks.chunks(2)) {
                // Blocks get a second try at the middle, or most rooms would be lost at a glance.
                let [first, second] = [0, 1].map(|pick| picks[pick].index(free.len()));
                let (column, row) = free[second];
                let is_inner =
                    thing == '*' && (2..width).contains(&column) && (2..height).contains(&row);
                let (column, row) = free.swap_remove(if is_inner { second } else { first });
                rows[row][column] = thing;
            }
            let rows = Vec::from_iter(rows.iter().map(String::from_iter));
            rows.join("\n").parse::<Level>().unwrap().start(rules)
        },
    )
}

pub(super) struct Truth {
    /// The start comes first.
    states: Vec<State>,
    places: HashMap<State, usize, FxBuildHasher>,
    moves: Vec<Option<u32>>,
    pushes: Vec<Option<u32>>,
}

impl Truth {
    fn of(start: State) -> Option<Self> {
        // This only saves time: a level that is wrongly passed over can hide no fault in the others.
        if start.plain_obstacle().is_some() {
            return None;
        }
        let mut places = HashMap::from_iter([(start.clone(), 0)]);
        let (mut states, mut ways_in, mut done) = (vec![start], vec![Vec::new()], 0);
        while done < states.len() {
            for direction in Direction::ALL {
                let mut next = states[done].clone();
                let outcome = next.move_player(direction);
                if outcome.is_move() && next.status() != Status::Died {
                    let place = *places.entry(next.clone()).or_insert(states.len());
                    if place == states.len() {
                        states.push(next);
                        ways_in.push(Vec::new());
                    }
                    ways_in[place].push((done, outcome.is_push()));
                }
            }
            done += 1;
            (states.len() < MAX_POSITIONS).then_some(())?;
        }
        let costs = |walk: u32| {
            let mut costs = vec![None; states.len()];
            let won = (0..states.len()).filter(|&it| states[it].status() == Status::Won);
            let mut queue = VecDeque::from_iter(won.map(|place| (place, 0)));
            while let Some((place, cost)) = queue.pop_front() {
                if costs[place].is_none() {
                    costs[place] = Some(cost);
                    for &(before, is_push) in &ways_in[place] {
                        match is_push || walk == 1 {
                            true => queue.push_back((before, cost + 1)),
                            false => queue.push_front((before, cost)),
                        }
                    }
                }
            }
            costs
        };
        let (moves, pushes) = (costs(1), costs(0));
        let truth = Self {
            states,
            places,
            moves,
            pushes,
        };
        truth.moves[0].is_some().then_some(truth)
    }

    pub(super) fn start(&self) -> &State {
        &self.states[0]
    }

    /// The least cost of a win, if there is one.
    pub(super) fn cost(&self, state: &State, aim: Aim) -> Option<u32> {
        match aim {
            Aim::FewestPushes => self.pushes[self.places[state]],
            _ => self.moves[self.places[state]],
        }
    }

    /// About so many positions in play that can be won, and as many that cannot, spread evenly.
    pub(super) fn sample(&self, count: usize) -> impl Iterator<Item = &State> {
        [true, false].into_iter().flat_map(move |can_be_won| {
            let is_taken = move |state: &&State| {
                state.status() == Status::Playing
                    && self.cost(state, Aim::Any).is_some() == can_be_won
            };
            let all = self.states.iter().filter(is_taken);
            all.clone().step_by(all.count() / count + 1)
        })
    }
}

pub(super) fn meter() -> Meter<'static> {
    Meter::new(Budget::new())
}

pub(super) fn tables(state: &State) -> Tables {
    Tables::of(state, &mut meter()).unwrap()
}

/// Where a plan leads from the start of a workspace, which is `state`, by the plain rules.
pub(super) fn after(state: &State, plan: &[MacroPush], space: &mut Workspace<'_>) -> State {
    let moves = space.moves_of(plan, &mut meter()).unwrap();
    let mut state = state.clone();
    assert_eq!(state.replay(&moves), Ok(moves));
    space.restart();
    state
}
