//! Generating and rating challenges.

use std::collections::HashSet;

use iqfit_core::{Board, Colour, Generator, Level};

use crate::{iqfit, reading};

#[test]
fn generate_gives_different_challenges_of_the_level_whatever_the_threads() {
    let generate = |jobs| {
        iqfit(&format!(
            "generate --plain --level wizard --seed 5 --count 300 --jobs {jobs}"
        ))
    };
    let run = generate(1);
    assert_eq!(run, generate(3));
    assert_eq!(run.out.lines().collect::<HashSet<_>>().len(), 300);
    assert_eq!(reading("count --plain", &*run.out).out, "1\n".repeat(300));
    let ratings = reading("rate --plain", run.out).out;
    assert_eq!(ratings.matches("wizard ").count(), 300);
    assert_eq!(iqfit("generate --level wizard --count 10001").code, 2);
}

#[test]
fn a_random_seed_is_reported_and_repeats_the_run() {
    let run = iqfit("generate --minimal --plain");
    let seed = run.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(
        iqfit(&format!("generate --minimal --plain --seed {seed}")).out,
        run.out
    );
}

#[test]
fn generate_keeps_to_its_constraints() {
    let run = iqfit(
        "generate --plain --seed 1 --count 20 --max-tries 2 --givens 3 --give red --leave b,sky",
    );
    assert_eq!(run.out.lines().count(), 20);
    for board in run.out.lines().map(|line| line.parse::<Board>().unwrap()) {
        assert!(board.is_fair(2) && board.piece_count() == 3, "{board}");
        let given = [Colour::Red, Colour::Blue, Colour::Sky].map(|piece| board.contains(piece));
        assert_eq!(given, [true, false, false], "{board}");
    }
    let fair = Generator::new(1).generate_fair(Level::Wizard).challenge;
    for limit in ["--fair", "--max-tries 12"] {
        let run = iqfit(&format!("generate --plain --seed 1 --level wizard {limit}"));
        assert_eq!(run.out, format!("{fair}\n"));
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    let run = iqfit("generate --plain --seed 1 --level wizard --givens 7 --count 500");
    assert_eq!(run.answer(), ("", 2));
    assert!(run.err.contains("2 to 3 givens"), "{}", run.err);

    let run = iqfit("generate --plain --seed 1 --givens 2 --give b,r --count 5000");
    let found = run.out.lines().count();
    assert!(run.code == 2 && found > 100);
    assert!(
        run.err.contains(&format!("only {found} different")),
        "{}",
        run.err
    );
}

#[test]
fn json_has_its_documented_fields() {
    let puzzle = Generator::new(1).generate(Level::Junior);
    let (position, score, solution) = (puzzle.challenge, puzzle.rating.score(), puzzle.solution);
    assert_eq!(
        iqfit("generate --json --level junior --seed 1")
            .out
            .trim_end(),
        format!(
            r#"{{"level":"junior","position":"{position}","score":{score},"solution":"{solution}"}}"#
        )
    );
    let rated = iqfit("rate --json b00N n00S").out;
    let (rated, unrated) = rated.split_once('\n').unwrap();
    assert_eq!(
        rated,
        r#"{"level":"expert","position":"b00N","score":82,"steps":32}"#
    );
    assert!(unrated.starts_with(r#"{"level":null,"position":"n00S","reason":""#));
    assert_eq!(
        iqfit("count --json n00S").out.trim_end(),
        r#"{"count":0,"position":"n00S"}"#
    );
}
