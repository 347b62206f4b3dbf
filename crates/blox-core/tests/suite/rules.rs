//! What a move does.

use std::hash::{BuildHasher, RandomState};

use blox_core::{
    Cell, Direction, Level,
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

fn mirrored(text: &str) -> String {
    let rows: Vec<String> = text
        .lines()
        .map(|row| row.chars().rev().collect())
        .collect();
    rows.join("\n")
}

fn transposed(text: &str) -> String {
    let column = |place| {
        text.lines()
            .map(|row| &row[place..=place])
            .collect::<String>()
    };
    let columns: Vec<_> = (0..text.lines().next().unwrap().len())
        .map(column)
        .collect();
    columns.join("\n")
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
    fn rules_commute_with_mirroring_and_transposing(level in levels(7, 5), rules in rules(), ways in directions()) {
        use Direction::{Down, Left, Right, Up};
        let turns = [[Right, Up, Left, Down], [Up, Left, Down, Right]];
        for (image, turned) in [mirrored, transposed].into_iter().zip(turns) {
            let mut state = level.start(rules);
            let mut twin = image(&level.to_string()).parse::<Level>()?.start(rules);
            for &way in &ways {
                prop_assert_eq!(state.move_player(way), twin.move_player(turned[way as usize]));
                prop_assert_eq!(image(&state.to_string()), twin.to_string());
            }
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
