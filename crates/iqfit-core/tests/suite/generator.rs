//! Generated challenges, and the book.

use std::collections::HashSet;

use iqfit_core::{
    BookNumber, Colour, Constraints, GenerateError, Generator, Level, NaiveDate, Puzzle, Uniqueness,
};
use proptest::prelude::*;
use sha2::{Digest, Sha256};

use crate::config;

#[test]
fn a_seed_gives_the_same_challenges_everywhere() {
    let mut generator = Generator::new(1);
    let challenges = Level::ALL.map(|level| generator.generate(level).challenge.to_string());
    assert_eq!(
        challenges,
        [
            "B13SG72Wi02Wl00NN22Nr40Es10Sy51E",
            "g03SI10EN30Nr80Es23Ny00W",
            "l12Es31Wy70W",
            "b11Ng12Ey33S",
            "b21Nr81E"
        ]
    );
    assert_eq!(
        generator.generate_minimal().challenge.to_string(),
        "l60Nn61SR13S"
    );
}

#[test]
fn the_book_is_unique_rising_and_never_repeats_a_solution() {
    let mut solutions = HashSet::new();
    let ratings = BookNumber::ALL.map(|number| {
        let challenge = number.challenge();
        let Uniqueness::One(solution) = challenge.solve_unique() else {
            panic!("number {number} does not have exactly one solution");
        };
        assert!(
            solutions.insert(solution) && solutions.insert(solution.half_turn()),
            "{number}"
        );
        assert!(
            number.level().givens().contains(&challenge.piece_count()),
            "{number}"
        );
        let rating = challenge.rate().unwrap();
        assert_eq!(rating.level(), number.level(), "{number}");
        rating
    });
    assert!(ratings.is_sorted());
}

#[test]
fn the_books_numbers_are_permanent() {
    let book = BookNumber::ALL.map(|number| format!("{}\n", number.challenge()));
    assert_eq!(
        format!("{:x}", Sha256::digest(book.concat())),
        "0ca810c5f7f0162031432445559da8f2217408a74554240423db50c371077343"
    );
}

#[test]
fn a_new_book_has_the_shape_of_ours() {
    let book = Generator::new(120).generate_book();
    let levels: Vec<Level> = book.iter().map(|puzzle| puzzle.rating.level()).collect();
    assert_eq!(levels, BookNumber::ALL.map(BookNumber::level));
    assert!(book.is_sorted_by_key(|puzzle| puzzle.rating));
}

#[test]
fn the_levels_of_one_place_have_different_solutions() {
    for (seed, place) in (0..100).flat_map(|number| [(number, 0), (14, number)]) {
        let generator = || Generator::new(seed).skip(place);
        let puzzles = Level::ALL.map(|level| generator().generate(level));
        let puzzles = puzzles.into_iter().chain([generator().generate_minimal()]);
        let solutions = puzzles.map(|puzzle| puzzle.solution.min(puzzle.solution.half_turn()));
        assert_eq!(solutions.collect::<HashSet<_>>().len(), 6, "{seed} {place}");
    }
}

#[test]
fn contradictions_are_refused_with_their_cause() {
    use {Colour::*, GenerateError::*};
    let (any, wizard) = (Constraints::default(), Constraints::from(Level::Wizard));
    for (constraints, error) in [
        (any.with_givens(1), Givens { fewest: 2, most: 9 }),
        (any.with_givens(10), Givens { fewest: 2, most: 9 }),
        (
            wizard.with_givens(usize::MAX),
            Givens { fewest: 2, most: 3 },
        ),
        (any.giving([Red]).leaving([Sky, Red]), GivenAndLeft(Red)),
        (wizard.giving([Red, Sky, Blue, Lime]), TooManyGiven(3)),
        (any.giving(Colour::ALL), TooManyGiven(9)),
        (any.leaving(Colour::ALL), TooManyLeft(8)),
        (any.with_givens(9).leaving([Red, Sky]), TooManyLeft(1)),
    ] {
        assert_eq!(Generator::new(1).generate_with(constraints), Err(error));
    }
}

#[test]
fn a_search_for_what_does_not_exist_ends() {
    let constraints = Constraints::from(Level::Wizard)
        .with_givens(2)
        .with_max_tries(0);
    let result = Generator::new(1).generate_with(constraints);
    assert_eq!(result, Err(GenerateError::NotFound));
}

#[test]
fn distinct_drops_repeats_and_ends_when_only_they_are_left() {
    let [a, b, c] = [1, 2, 3].map(|seed| Generator::new(seed).generate(Level::Junior));
    let endless = [a, a, b, a, c].into_iter().cycle();
    assert_eq!(Vec::from_iter(Puzzle::distinct(endless)), [a, b, c]);
}

#[test]
fn a_daily_challenge_depends_on_the_date_and_the_level() {
    let day = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
    let later = [0, 1, 256, 512, 3_653].map(|days| day.iter_days().nth(days).unwrap());
    let mut seen = HashSet::new();
    for date in later.into_iter().chain([NaiveDate::MIN, NaiveDate::MAX]) {
        for level in Level::ALL {
            let puzzle = Generator::daily(date, level);
            assert_eq!(
                puzzle.challenge.solve_unique(),
                Uniqueness::One(puzzle.solution)
            );
            assert_eq!(puzzle.rating.level(), level);
            assert!(level == Level::Wizard || puzzle.challenge.is_fair(level.fair_tries()));
            assert!(seen.insert(puzzle.challenge), "{date} {level}");
        }
    }
    assert_eq!(
        Generator::daily(day, Level::Wizard).challenge.to_string(),
        "i00WL70E"
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_puzzle_reads_back_unless_its_parts_disagree() {
    // As 0.1.0 wrote it.
    let text = r#"{"challenge":"n33SS30N","solution":"b00Wg60SI10Sl03Sn33SO52Np12NR80ES30Ny63S","rating":{"level":"wizard","score":142,"steps":5392}}"#;
    let puzzle: Puzzle = serde_json::from_str(text).unwrap();
    assert_eq!(puzzle.challenge.rate(), Ok(puzzle.rating));
    assert_eq!(serde_json::to_string(&puzzle).unwrap(), text);
    for (right, wrong) in [
        ("n33SS30N", "n33S"),
        ("b00W", ""),
        ("wizard", "master"),
        (r#""steps":"#, r#""steps":9999999"#),
    ] {
        let damaged = text.replace(right, wrong);
        assert!(
            serde_json::from_str::<Puzzle>(&damaged).is_err(),
            "{damaged}"
        );
    }
}

#[test]
fn a_fair_challenge_takes_no_more_tries_than_its_level_allows() {
    let mut generator = Generator::new(2);
    for (level, tries) in Level::ALL
        .into_iter()
        .zip([0, 1, 3, 8, 12])
        .cycle()
        .take(50)
    {
        let puzzle = generator.generate_fair(level);
        assert_eq!(puzzle.rating.level(), level);
        assert!(puzzle.challenge.explain().unwrap().most_tries() <= tries);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn a_challenge_is_unique_and_of_its_level(seed: u64, level in prop::sample::select(Level::ALL.to_vec())) {
        let puzzle = Generator::new(seed).generate(level);
        prop_assert_eq!(puzzle.challenge.solve_unique(), Uniqueness::One(puzzle.solution));
        prop_assert_eq!(puzzle.challenge.rate(), Ok(puzzle.rating));
        prop_assert_eq!(puzzle.rating.level(), level);
        prop_assert!(level.givens().contains(&puzzle.challenge.piece_count()));
        prop_assert!(level != Level::Starter || puzzle.challenge.explain()?.most_tries() == 0);
    }

    #[test]
    fn constraints_are_met(
        seed: u64,
        pieces in Just(Colour::ALL).prop_shuffle(),
        (givens, given, left) in (3..=8usize).prop_flat_map(|givens| (Just(givens), 0..=givens, 0..=10 - givens)),
        tries in 1..4usize,
    ) {
        let (given, left) = (&pieces[..given], &pieces[10 - left..]);
        let constraints = Constraints::default().with_givens(givens).with_max_tries(tries);
        let constraints = constraints.giving(given.iter().copied()).leaving(left.iter().copied());
        let Puzzle { challenge, solution, .. } = Generator::new(seed).generate_with(constraints)?;
        prop_assert_eq!(challenge.solve_unique(), Uniqueness::One(solution));
        prop_assert_eq!(challenge.piece_count(), givens);
        prop_assert!(challenge.explain()?.most_tries() <= tries);
        prop_assert!(given.iter().all(|&piece| challenge.contains(piece)));
        prop_assert!(!left.iter().any(|&piece| challenge.contains(piece)));
    }

    #[test]
    fn no_given_of_a_minimal_challenge_can_go(seed: u64) {
        let puzzle = Generator::new(seed).generate_minimal();
        prop_assert_eq!(puzzle.challenge.solve_unique(), Uniqueness::One(puzzle.solution));
        for given in puzzle.challenge.placements() {
            let mut fewer = puzzle.challenge;
            fewer.remove(given.colour());
            prop_assert_eq!(fewer.count_solutions_up_to(2), 2);
        }
    }
}
