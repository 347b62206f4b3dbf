//! Generated levels: solvable, as asked for, varied and repeatable.

use std::collections::HashSet;

use blox_core::{
    Budget, Difficulty, Generator, Level, Preset, Puzzle, Rules, Status, Target, Tile,
    rand_core::SeedableRng,
};
use proptest::{prelude::*, sample::select};
use rand_chacha::ChaCha8Rng;

use crate::{
    greedy::greedy_player_wins,
    maps::{cases, rules},
};

fn levels(difficulty: u8, rules: Rules, count: u64) -> impl Iterator<Item = Level> {
    let difficulty = Difficulty::new(difficulty).unwrap();
    (0..count).map(move |seed| Generator::new(seed).generate(difficulty, rules).level)
}

#[test]
fn presets_are_open_rooms_with_nothing_by_the_border() {
    let mut generator = Generator::new(1);
    for (preset, (width, height, pairs)) in
        Preset::ALL
            .into_iter()
            .zip([(5, 4, 1), (8, 5, 3), (10, 8, 10)])
    {
        for _ in 0..50 {
            let level = generator.generate(preset, Rules::SinglePush).level;
            assert_eq!((level.width(), level.height()), (width + 2, height + 2));
            assert_eq!(
                (level.blocks().count(), level.holes().count()),
                (pairs, pairs)
            );
            assert_eq!(level.walls().count(), usize::from(2 * (width + height) + 4));
            assert_eq!(level.tile(level.player()), Tile::Floor);
            for cell in level.blocks().chain(level.holes()).chain([level.player()]) {
                assert!((2..width).contains(&cell.column()) && (2..height).contains(&cell.row()));
            }
        }
    }
}

#[test]
fn levels_rate_as_asked() {
    for rules in Rules::ALL {
        for difficulty in [1, 2, 3, 10, 25, 50, 75, 100] {
            for level in levels(difficulty, rules, 4) {
                let score = level.start(rules).rate(Budget::new()).unwrap().score();
                let miss = score.abs_diff(difficulty.into());
                assert!(
                    miss <= u32::from(difficulty) / 10,
                    "{score} for {difficulty}: {level:?}"
                );
            }
        }
    }
}

#[test]
fn a_greedy_player_wins_at_1_and_not_past_50() {
    for rules in Rules::ALL {
        let wins = |difficulty| {
            let starts = levels(difficulty, rules, 25).map(|level| level.start(rules));
            starts
                .filter(|start| greedy_player_wins(start.clone()))
                .count()
        };
        assert_eq!(wins(1), 25);
        assert!(wins(51) < 5);
    }
}

#[test]
fn levels_of_one_difficulty_have_different_walls() {
    for difficulty in [1, 30] {
        let walls = levels(difficulty, Rules::SinglePush, 50).map(|level| level.walls().collect());
        assert_eq!(walls.collect::<HashSet<Vec<_>>>().len(), 50);
    }
}

#[test]
fn the_callers_own_randomness_is_used() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let generate = |rng: &mut _| Generator::from_rng(rng).generate(Preset::Hard, Rules::SinglePush);
    let (first, second) = (generate(&mut rng), generate(&mut rng));
    assert_ne!(first, second);
    assert_eq!(generate(&mut ChaCha8Rng::seed_from_u64(5)), first);
}

/// If this changes, the changelog must say so.
#[test]
fn golden_seeds() {
    let mut generator = Generator::new(2024);
    let mut text = String::new();
    let difficulties = [1, 30, 80].map(|number| Target::from(Difficulty::ALL[number - 1]));
    for rules in Rules::ALL {
        for target in Preset::ALL
            .map(Target::from)
            .into_iter()
            .chain(difficulties)
        {
            let level = generator.generate(target, rules).level;
            text += &format!("; {target}, {rules}\n{level}\n");
        }
    }
    assert_eq!(text, include_str!("golden_seeds.txt").replace('\r', ""));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn the_solution_wins_and_the_level_fits_a_terminal(
        seed: u64,
        rules in rules(),
        target in prop_oneof![
            select(Preset::ALL.as_slice()).prop_map(Target::from),
            select(Difficulty::ALL.as_slice()).prop_map(Target::from),
        ],
    ) {
        let Puzzle { level, solution, .. } = Generator::new(seed).generate(target, rules);
        let mut state = level.start(rules);
        prop_assert_eq!(state.replay(&solution)?, solution);
        prop_assert_eq!(state.status(), Status::Won);
        prop_assert!(level.width() <= 12 && level.height() <= 10);
        prop_assert_eq!(level.to_string().parse(), Ok(level));
    }
}
