//! Generated levels: solvable, as asked for, varied and repeatable.

use std::{
    collections::HashSet,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use blox_core::{
    Budget, Cell, Constraints, Difficulty, Family, GenerateError, Generator, Level, Limit,
    NaiveDate, Preset, Puzzle, Rules, Status, Symmetry, Target, Tile, rand_core::SeedableRng,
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

fn asking(difficulty: u8) -> Constraints {
    Difficulty::new(difficulty).unwrap().into()
}

fn generate(constraints: Constraints, seed: u64, rules: Rules) -> Result<Puzzle, GenerateError> {
    Generator::new(seed).generate_with(constraints, rules, Budget::new())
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

/// Checks all that a level for a difficulty is said to be.
fn assert_sound(puzzle: &Puzzle, difficulty: u8) {
    let mut state = puzzle.level.start(puzzle.rules);
    let critique = state.critique(Budget::new()).unwrap();
    assert_eq!(critique.rating, puzzle.rating, "{state:?}");
    assert_eq!(critique.rating.score(), u32::from(difficulty), "{state:?}");
    assert!(critique.rating.is_exact(), "{state:?}");
    assert_eq!(critique.useless_floor, [], "{state:?}");
    assert_eq!(critique.filler_blocks, [], "{state:?}");
    assert_eq!(
        state.replay(&puzzle.solution).as_ref(),
        Ok(&puzzle.solution)
    );
    assert_eq!(state.status(), Status::Won);
    let start = puzzle.level.start(puzzle.rules);
    let walkable = puzzle
        .level
        .cells()
        .filter(|&cell| start.path_to(cell).is_some());
    assert!(walkable.count() >= 3, "the first push is forced: {start:?}");
}

#[test]
fn every_difficulty_is_met_with_no_filler_or_useless_floor() {
    for difficulty in Difficulty::ALL {
        let rules = Rules::ALL[usize::from(difficulty.get() % 2)];
        let puzzle = Generator::new(11).generate(difficulty, rules);
        assert_sound(&puzzle, difficulty.get());
        assert!(puzzle.level.width() <= 18 && puzzle.level.height() <= 12);
    }
}

#[test]
fn a_third_of_the_hard_levels_are_large() {
    let floor = |level: Level| level.cells().count() - level.walls().count();
    let floors = [51, 65, 80].map(|difficulty| levels(difficulty, Rules::SinglePush, 8).map(floor));
    let large = floors.into_iter().flatten().filter(|&floor| floor >= 40);
    assert!(large.count() >= 8);
}

#[test]
fn each_family_has_its_mark() {
    for (family, seed) in Family::ALL
        .into_iter()
        .flat_map(|it| [(it, 0), (it, 1), (it, 2)])
    {
        let rules = Rules::ALL[seed as usize % 2];
        let puzzle = generate(asking(30).with_family(family), seed, rules).unwrap();
        assert_sound(&puzzle, 30);
        let level = &puzzle.level;
        let spare = level.blocks().count() - level.holes().count();
        assert_eq!(spare, usize::from(family == Family::Spare));
        let is_in_line =
            |place: fn(Cell) -> u8| HashSet::<_>::from_iter(level.holes().map(place)).len() == 1;
        let has_mark = match family {
            Family::Corridor => is_in_line(Cell::row) || is_in_line(Cell::column),
            Family::Halls => level.cells().count() - level.walls().count() >= 34,
            Family::Rooms => puzzle.rating.gates() > 0,
            _ => true,
        };
        assert!(has_mark, "{family}: {level:?}");
    }
}

#[test]
fn the_size_and_the_blocks_can_be_fixed() {
    for (difficulty, width, height, blocks) in [
        (1, 5, 3, 1),
        (1, 10, 10, 4),
        (40, 10, 10, 4),
        (20, 7, 15, 3),
        (60, 16, 11, 8),
        (3, 10, 10, 8),
        (30, 128, 128, 5),
    ] {
        let constraints = asking(difficulty)
            .with_size(width, height)
            .with_blocks(blocks);
        let level = generate(constraints, 1, Rules::SinglePush).unwrap().level;
        assert_eq!((level.width(), level.height()), (width, height));
        assert_eq!(
            (level.blocks().count(), level.holes().count()),
            (blocks, blocks)
        );
        let rating = level.start(Rules::SinglePush).rate(Budget::new()).unwrap();
        assert_eq!(rating.score(), u32::from(difficulty));
        assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn impossible_requests_are_refused() {
    for (constraints, error) in [
        (
            Constraints::from(Preset::Easy).with_blocks(1),
            GenerateError::FixedPreset,
        ),
        (asking(9).with_blocks(0), GenerateError::Blocks),
        (asking(9).with_blocks(9), GenerateError::Blocks),
        (asking(9).with_size(129, 9), GenerateError::TooLarge),
        (asking(9).with_size(0, 0), GenerateError::TooSmall),
        (asking(9).with_size(4, 4), GenerateError::TooSmall),
        (
            asking(9).with_size(6, 6).with_blocks(8),
            GenerateError::TooSmall,
        ),
        (
            asking(2).with_family(Family::Rooms),
            GenerateError::NotInFamily(Family::Rooms),
        ),
        (asking(100).with_size(5, 3), GenerateError::NotFound),
    ] {
        assert_eq!(generate(constraints, 1, Rules::SinglePush), Err(error));
    }
}

#[test]
fn a_budget_stops_the_search_and_never_changes_the_level() {
    let polls = AtomicUsize::new(0);
    let at_third_poll = |_| polls.fetch_add(1, Relaxed) == 2;
    let with = |budget| Generator::new(2).generate_with(asking(70), Rules::SinglePush, budget);
    let cancelled = with(Budget::new().with_cancel(&at_third_poll));
    assert_eq!(cancelled, Err(GenerateError::Stopped(Limit::Cancelled)));
    assert_eq!(polls.load(Relaxed), 3);
    let short = with(Budget::new().with_nodes(10));
    assert_eq!(short, Err(GenerateError::Stopped(Limit::Nodes)));
    let puzzle = Generator::new(2).generate(Difficulty::ALL[69], Rules::SinglePush);
    assert_eq!(with(Budget::new().with_nodes(5_000_000)), Ok(puzzle));
}

#[test]
fn levels_of_one_seed_do_not_give_each_other_away() {
    let mut walls = HashSet::<Vec<_>>::new();
    for (difficulty, rules) in (1..24).flat_map(|it| Rules::ALL.map(|rules| (it, rules))) {
        let level = levels(difficulty, rules, 1).next().unwrap();
        assert!(walls.insert(level.walls().collect()), "{level:?}");
    }
}

#[test]
fn each_day_has_its_own_level_and_the_week_gets_harder() {
    let monday = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();
    let days = monday
        .iter_days()
        .take(8)
        .chain([NaiveDate::MIN, NaiveDate::MAX]);
    let puzzles = Vec::from_iter(days.map(|day| Generator::daily(day, Rules::MultiPush)));
    let scores = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.rating.score()));
    assert_eq!(scores[..8], [15, 25, 35, 45, 55, 65, 80, 15]);
    assert_eq!(Generator::daily(monday, Rules::MultiPush), puzzles[0]);
    assert_eq!(Puzzle::distinct(puzzles).count(), 10);
}

#[test]
fn mirror_images_are_not_distinct() {
    let puzzle = Generator::new(1).generate(Preset::Medium, Rules::SinglePush);
    let mut mirrored = puzzle.clone();
    mirrored.level = puzzle.level.transformed(Symmetry::MirrorLeftRight);
    let kept = Puzzle::distinct([puzzle.clone(), mirrored]);
    assert_eq!(Vec::from_iter(kept), [puzzle]);
}

#[cfg(feature = "serde")]
#[test]
fn a_puzzle_reads_back_if_its_solution_wins() {
    let puzzle = Generator::new(1).generate(Difficulty::ALL[19], Rules::MultiPush);
    let stored = serde_json::to_string(&puzzle).unwrap();
    assert_eq!(serde_json::from_str::<Puzzle>(&stored).unwrap(), puzzle);
    let cut_short = stored.replacen(&puzzle.solution.to_string(), "", 1);
    assert!(serde_json::from_str::<Puzzle>(&cut_short).is_err());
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
    #![proptest_config(cases(200))]

    #[test]
    fn any_request_is_met_exactly_or_refused(
        seed: u64,
        rules in rules(),
        difficulty in 1..=30u8,
        (width, height) in (select(&[3, 4, 7, 9, 20, 70]), select(&[3, 4, 6, 10, 128])),
        blocks in 1..=8usize,
        family in proptest::option::of(select(&Family::ALL)),
    ) {
        let asked = asking(difficulty).with_size(width, height).with_blocks(blocks);
        let asked = family.map_or(asked, |family| asked.with_family(family));
        let budget = Budget::new().with_nodes(10_000);
        if let Ok(Puzzle { level, .. }) = Generator::new(seed).generate_with(asked, rules, budget) {
            prop_assert_eq!((level.width(), level.height()), (width, height));
            prop_assert_eq!(level.blocks().count(), blocks);
            prop_assert_eq!(level.start(rules).rate(Budget::new())?.score(), u32::from(difficulty));
        }
    }

    #[test]
    fn a_preset_comes_with_its_solution_and_its_rating(
        seed: u64,
        rules in rules(),
        preset in select(&Preset::ALL),
    ) {
        let puzzle = Generator::new(seed).generate(preset, rules);
        let mut state = puzzle.level.start(puzzle.rules);
        prop_assert_eq!(state.rate(Budget::new()), Ok(puzzle.rating));
        prop_assert_eq!(state.replay(&puzzle.solution)?, puzzle.solution);
        prop_assert_eq!((state.status(), state.rules()), (Status::Won, rules));
    }
}
