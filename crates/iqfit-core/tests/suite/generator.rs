//! Generated challenges, and the book.

use std::collections::HashSet;

use iqfit_core::{Board, BookNumber, Generator, Level, Uniqueness};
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
            "b03SG12Ni01WO80Ep51Nr40Ns63SY00N",
            "b01WG61WL32Sr00Ey23S",
            "B00Wp63Sy41W",
            "g40Ni10Ns00W",
            "g21SR43S"
        ]
    );
    assert_eq!(
        generator.generate_minimal().challenge.to_string(),
        "B51Wn32ES20NY03S"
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
fn the_book_comes_from_its_documented_seed() {
    let made: Vec<Board> = Generator::new(120)
        .generate_book()
        .iter()
        .map(|puzzle| puzzle.challenge)
        .collect();
    assert_eq!(made, BookNumber::ALL.map(BookNumber::challenge));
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
