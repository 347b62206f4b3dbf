//! What a rating measures.

use std::collections::{HashSet, VecDeque};

use blox_core::{
    Budget, Cell, Critique, Direction, Generator, Level, Limit, Obstacle, Outcome, Preset,
    RateError, Rating, Rules, Setup, State, Status, Symmetry, Tile,
};
use proptest::prelude::*;

use crate::maps::{cases, levels, rules, walled};

fn rate(level: &Level) -> Rating {
    level.start(Rules::SinglePush).rate(Budget::new()).unwrap()
}

fn critique(level: &Level) -> Critique {
    let start = level.start(Rules::SinglePush);
    start.critique(Budget::new()).unwrap()
}

/// The level with more solid wall on its left and above it.
fn padded(level: &Level, columns: usize, rows: usize) -> Level {
    let solid = "X".repeat(columns + usize::from(level.width())) + "\n";
    let picture = level.to_string();
    let map = picture.lines().map(|row| "X".repeat(columns) + row + "\n");
    (solid.repeat(rows) + &String::from_iter(map))
        .parse()
        .unwrap()
}

fn hard_rooms(count: usize) -> impl Iterator<Item = Level> {
    let mut generator = Generator::new(8);
    (0..count).map(move |_| generator.generate(Preset::Hard, Rules::SinglePush).level)
}

#[test]
fn a_block_in_a_long_corridor_rates_lowest() {
    let rating = rate(&walled(&format!("P*{}O", " ".repeat(30))));
    assert_eq!(rating.solution().pushes(), 31);
    assert_eq!(
        (rating.switches(), rating.away_pushes(), rating.gates()),
        (0, 0, 0)
    );
    assert_eq!(rating.score(), 1);
}

#[test]
fn a_push_away_from_the_hole_counts() {
    let rating = rate(&walled("OP*   |XXX   "));
    assert_eq!((rating.away_pushes(), rating.turns()), (2, 1));
    assert_eq!((rating.detours(), rating.score()), (1, 4 + 2 + 1 - 3));
}

#[test]
fn a_long_detour_is_little_harder_than_a_short_one() {
    let [lane, wall] = [" ", "X"].map(|tile| tile.repeat(30));
    let rating = rate(&walled(&format!("OP*{lane}   |XXX{wall}   ")));
    assert_eq!((rating.detours(), rating.away_pushes()), (1, 32));
    assert_eq!(rating.score(), 4 + 3 + 1);
}

#[test]
fn holes_that_open_a_way_count() {
    assert_eq!(rate(&walled("P*O *O *O")).gates(), 2);
}

#[test]
fn a_row_of_holes_is_no_harder_than_one() {
    let rating = rate(&walled("P*  OOO|  **XXX|    XXX"));
    assert_eq!(rating.gates(), 0);
}

#[test]
fn size_alone_is_not_difficulty() {
    for rows in [3, 10, 40] {
        let lanes = vec![" * O "; rows].join("|     |");
        let rating = rate(&walled(&format!("P    |{lanes}")));
        assert!(rating.score() < 15, "{rows} rows: {rating:?}");
    }
}

#[test]
fn an_unsolvable_level_has_no_rating() {
    let rated = walled("PO *").start(Rules::SinglePush).rate(Budget::new());
    assert!(matches!(rated, Err(RateError::Unsolvable(_))));
}

#[test]
fn an_obstacle_is_named_on_the_map_as_it_was_drawn() {
    for symmetry in Symmetry::ALL {
        let level = padded(&walled("*  |  O| P ").transformed(symmetry), 3, 1);
        let stuck = Obstacle::StuckBlock(level.blocks().next().unwrap());
        let rated = level.start(Rules::SinglePush).rate(Budget::new());
        assert_eq!(rated, Err(RateError::Unsolvable(stuck)));
    }
}

#[test]
fn a_finished_game_rates_lowest_or_not_at_all() {
    let after = |direction| {
        let mut state = walled("OP*O").start(Rules::SinglePush);
        state.move_player(direction);
        state.rate(Budget::new()).map(|rating| rating.score())
    };
    assert_eq!(after(Direction::Right), Ok(1));
    assert_eq!(
        after(Direction::Left),
        Err(RateError::Unsolvable(Obstacle::Died))
    );
}

#[test]
fn an_estimate_does_not_depend_on_the_drawing() {
    for level in hard_rooms(40) {
        let rating = rate(&level);
        assert!(!rating.is_exact());
        for symmetry in Symmetry::ALL {
            let redrawn = rate(&padded(&level.transformed(symmetry), 5, 2));
            assert_eq!(redrawn.score(), rating.score(), "{symmetry} of {level:?}");
        }
    }
}

#[test]
fn a_budget_gives_the_same_rating_or_none() {
    let tangled = Generator::new(1).generate(blox_core::Difficulty::ALL[39], Rules::SinglePush);
    for level in hard_rooms(10).chain([tangled.level]) {
        let (start, rating) = (level.start(Rules::SinglePush), rate(&level));
        let nodes = (0..16).map(|power| Budget::new().with_nodes((1 << power) - 1));
        let memory = (6..22).map(|power| Budget::new().with_memory(1 << power));
        let rated = Vec::from_iter(nodes.chain(memory).map(|budget| start.rate(budget)));
        for limit in [Limit::Nodes, Limit::Memory] {
            assert!(rated.contains(&Err(RateError::Unknown(limit))));
        }
        assert!(rated.contains(&Ok(rating.clone())));
        assert!(rated.iter().flatten().all(|found| *found == rating));
    }
}

#[test]
fn a_critique_finds_filler_blocks_and_useless_floor() {
    let found = critique(&walled("O*PO|XX X|XX X"));
    assert_eq!(found.useless_floor, [Cell::new(3, 2), Cell::new(3, 3)]);
    assert_eq!(found.filler_blocks, []);
    // The first block opens the way to the second, and the third only falls in.
    let found = critique(&walled("O*P*O *O"));
    assert_eq!(found.filler_blocks, [Cell::new(2, 1)]);
    assert_eq!(found.useless_floor, []);
    // A spare block that is in nobody's way.
    assert_eq!(critique(&walled("*P*O")).filler_blocks, [Cell::new(1, 1)]);
}

#[cfg(feature = "serde")]
#[test]
fn a_rating_reads_back_unless_its_counts_are_wrong() {
    let rating = rate(&walled("OP*   |XXX   "));
    let stored = serde_json::to_value(&rating).unwrap();
    assert_eq!(
        serde_json::from_value::<Rating>(stored.clone()).unwrap(),
        rating
    );
    for field in [
        "score",
        "switches",
        "routine_switches",
        "tangle",
        "detours",
        "away_pushes",
        "gates",
        "turns",
        "pushes",
    ] {
        for number in [3, u64::MAX] {
            let mut changed = stored.clone();
            changed[field] = number.into();
            assert!(
                serde_json::from_value::<Rating>(changed).is_err(),
                "{field}"
            );
        }
    }
}

/// The fewest switches of block that win, by trying every move.
fn fewest_switches(start: State) -> Option<usize> {
    let (mut queue, mut seen) = (VecDeque::from([(0, start, None)]), HashSet::new());
    while let Some((switches, state, in_hand)) = queue.pop_front() {
        if state.status() == Status::Won {
            return Some(switches);
        }
        if !seen.insert((state.clone(), in_hand)) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = state.clone();
            let outcome = next.move_player(direction);
            let is_switch =
                outcome.is_push() && in_hand.is_some_and(|block| block != next.player());
            let in_hand = match outcome {
                Outcome::Moved { pushed: false } => in_hand,
                Outcome::Moved { pushed: true } => next.player().step(direction),
                Outcome::Filled => None,
                _ => continue,
            };
            if is_switch {
                queue.push_back((switches + 1, next, in_hand));
            } else {
                queue.push_front((switches, next, in_hand));
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn a_rating_has_the_fewest_switches_that_win(level in levels(5, 4), rules in rules()) {
        let mut state = level.start(rules);
        let rating = state.rate(Budget::new()).ok();
        prop_assert_eq!(rating.as_ref().map(Rating::switches), fewest_switches(state.clone()));
        if let Some(rating) = rating {
            prop_assert!(rating.is_exact() || state.blocks_left() > 8);
            state.replay(rating.solution())?;
            prop_assert_eq!(state.status(), Status::Won);
        }
    }

    #[test]
    fn a_score_does_not_depend_on_the_drawing(
        level in levels(6, 5),
        rules in rules(),
        symmetry in proptest::sample::select(&Symmetry::ALL),
        (columns, rows) in (0..20usize, 0..20usize),
    ) {
        let verdict = |level: &Level| {
            let rating = level.start(rules).rate(Budget::new()).ok();
            rating.map(|rating| (rating.score(), rating.is_exact()))
        };
        let redrawn = padded(&level.transformed(symmetry), columns, rows);
        prop_assert_eq!(verdict(&redrawn), verdict(&level));
    }

    #[test]
    fn the_solution_stands_with_useless_floor_walled_up(level in levels(6, 4), rules in rules()) {
        if let Ok(critique) = level.start(rules).critique(Budget::new()) {
            let mut setup = Setup::from(&level);
            for &cell in &critique.useless_floor {
                setup.set_tile(cell, Tile::Wall);
            }
            let mut state = setup.to_level()?.start(rules);
            state.replay(critique.rating.solution())?;
            prop_assert_eq!(state.status(), Status::Won);
        }
    }
}
