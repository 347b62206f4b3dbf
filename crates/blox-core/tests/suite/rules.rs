//! What a move does.

use std::hash::{BuildHasher, RandomState};

use blox_core::{
    Cell, Direction,
    Outcome::{self, Blocked, Died, Filled, GameOver, Moved},
    Rules::{self, MultiPush, SinglePush},
    State, Status, Tile,
};
use proptest::prelude::*;

use crate::maps::{cases, directions, levels, rules, walled};

fn move_right(row: &str, rules: Rules) -> (Outcome, String) {
    let mut state = walled(row).start(rules);
    let outcome = state.move_player(Direction::Right);
    (
        outcome,
        state.to_string().lines().nth(1).unwrap()[1..=row.len()].into(),
    )
}

#[test]
fn each_cell_ahead_has_its_outcome() {
    for (before, outcome, after) in [
        ("PX*O", Blocked, "PX*O"),
        ("P *O", Moved { pushed: false }, " P*O"),
        ("PO* ", Died, " P* "),
        ("P* O", Moved { pushed: true }, " P*O"),
        ("P*OO", Filled, " P O"),
        ("P*XO", Blocked, "P*XO"),
    ] {
        for rules in Rules::ALL {
            assert_eq!(move_right(before, rules), (outcome, after.into()));
        }
    }
}

#[test]
fn a_row_moves_only_with_multi_push() {
    for (before, outcome, after) in [
        ("P** O", Moved { pushed: true }, " P**O"),
        ("P***O", Filled, " P** "),
        ("P**XO", Blocked, "P**XO"),
    ] {
        assert_eq!(move_right(before, MultiPush), (outcome, after.into()));
        assert_eq!(move_right(before, SinglePush), (Blocked, before.into()));
    }
}

#[test]
fn the_game_is_won_when_blocks_or_holes_run_out() {
    for (row, status) in [
        ("P*O", Status::Won),
        ("P*OO", Status::Won),
        ("P*O*", Status::Won),
        ("P*O*O", Status::Playing),
        ("PO*", Status::Died),
    ] {
        let mut state = walled(row).start(SinglePush);
        state.move_player(Direction::Right);
        assert_eq!(state.status(), status, "{row}");
        let is_over = state.move_player(Direction::Left) == GameOver;
        assert_eq!(is_over, status != Status::Playing, "{row}");
    }
}

#[test]
fn a_replay_names_the_move_that_fails() {
    let failure = |moves: &str| {
        let mut state = walled("O P*O").start(SinglePush);
        state
            .replay(&moves.parse().unwrap())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(failure("lu"), "move 2 (up) is blocked");
    assert_eq!(failure("LL"), "move 2 (left) walks into a hole");
    assert_eq!(
        failure("lrrl"),
        "move 4 (left) comes after the end of the game"
    );
}

fn is_open(state: &State, cell: Cell) -> bool {
    state.tile(cell) == Tile::Floor
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn blocks_minus_holes_never_changes(level in levels(7, 5), rules in rules(), ways in directions()) {
        let mut state = level.start(rules);
        let (blocks, holes) = (level.blocks().count(), level.holes().count());
        for way in ways {
            state.move_player(way);
            prop_assert_eq!(state.blocks().count() + holes, state.holes().count() + blocks);
            prop_assert_eq!(state.blocks().count(), state.blocks_left());
            prop_assert_eq!(state.holes().count(), state.holes_left());
        }
    }

    #[test]
    fn only_a_move_that_is_made_changes_anything(level in levels(7, 5), rules in rules(), ways in directions()) {
        let mut state = level.start(rules);
        for way in ways {
            let before = state.clone();
            let outcome = state.move_player(way);
            prop_assert_eq!(state == before, matches!(outcome, Blocked | GameOver));
        }
    }

    #[test]
    fn states_that_look_alike_are_equal_and_hash_alike(level in levels(4, 4), rules in rules(), ways in directions()) {
        let (hasher, mut state) = (RandomState::new(), level.start(rules));
        let mut past = Vec::new();
        for way in ways {
            past.push(state.clone());
            state.move_player(way);
        }
        for (one, other) in past.iter().zip(past.iter().rev()) {
            let look = |state: &State| (state.to_string(), state.status());
            prop_assert_eq!(one == other, look(one) == look(other));
            prop_assert_eq!(one == other, hasher.hash_one(one) == hasher.hash_one(other));
        }
    }

    #[test]
    fn a_path_is_a_shortest_safe_walk(level in levels(7, 5)) {
        let state = level.start(SinglePush);
        let (mut reached, mut rings) = (vec![state.player()], vec![vec![state.player()]]);
        while let Some(ring) = rings.last().filter(|ring| !ring.is_empty()) {
            let around = ring.iter().flat_map(|cell| Direction::ALL.map(|way| cell.step(way).unwrap()));
            let mut next: Vec<_> = around.filter(|&cell| is_open(&state, cell) && !reached.contains(&cell)).collect();
            next.sort();
            next.dedup();
            reached.extend(&next);
            rings.push(next);
        }
        for goal in level.cells() {
            let path = state.path_to(goal);
            let distance = rings.iter().position(|ring| ring.contains(&goal));
            prop_assert_eq!(path.as_ref().map(|path| path.len()), distance);
            if let Some(path) = path {
                let mut walker = state.clone();
                prop_assert_eq!((walker.replay(&path)?.pushes(), walker.player()), (0, goal));
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn an_agent_sees_what_a_move_will_do_and_every_cell(level in levels(14, 9), rules in rules(), ways in directions()) {
        let mut state = level.start(rules);
        let mut planes = vec![9_u8; State::PLANES * level.cells().count()];
        prop_assert!(state.write_planes(&mut planes[1..]).is_err());
        for way in ways {
            let outcomes = Direction::ALL.map(|way| state.clone().move_player(way));
            prop_assert_eq!(Direction::ALL.map(|way| state.outcome(way)), outcomes);
            prop_assert_eq!(state.safe_moves(), outcomes.map(|outcome| outcome.is_move() && outcome != Died));
            state.move_player(way);
            state.write_planes(&mut planes)?;
            let plane = |tile| Vec::from_iter(level.cells().map(|cell| state.tile(cell) == tile));
            let tiles = [Tile::Wall, Tile::Block, Tile::Hole].map(plane).concat();
            let player = level.cells().map(|cell| cell == state.player());
            prop_assert!(tiles.into_iter().chain(player).map(u8::from).eq(planes.iter().copied()));
        }
    }

    #[cfg(feature = "serde")]
    #[test]
    fn positions_and_outcomes_read_back(level in levels(6, 5), rules in rules(), ways in directions()) {
        let mut state = level.start(rules);
        for way in ways.into_iter().take(12) {
            let outcome = state.move_player(way);
            let values = (state.clone(), outcome, state.status());
            prop_assert_eq!(serde_json::from_value::<(State, _, _)>(serde_json::to_value(&values)?)?, values);
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_position_must_fit_its_level() {
    let stored = serde_json::to_value(walled("P* OX *O").start(SinglePush)).unwrap();
    for (field, value) in [
        ("player", r#""0,0""#),
        ("player", r#""2,1""#),
        ("player", r#""6,1""#),
        ("player", r#""200,200""#),
        ("blocks", r#"["2,1"]"#),
        ("blocks", r#"["2,1", "2,1"]"#),
        ("blocks", r#"["2,1", "3,1"]"#),
        ("blocks", r#"["4,1", "7,1"]"#),
        ("holes", r#"["3,1", "8,1"]"#),
    ] {
        let mut damaged = stored.clone();
        damaged[field] = value.parse().unwrap();
        assert!(
            serde_json::from_value::<State>(damaged).is_err(),
            "{field}: {value}"
        );
    }
}
