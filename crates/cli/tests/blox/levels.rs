//! Generating and rating levels.

use std::collections::HashSet;

use blox_core::{Level, Puzzle, Rating, Rules};

use crate::{ROW, blox, crowd, reading};

/// The block on the right only falls in, and nothing goes down the shaft.
const SLOPPY: &str = "\
XXXXXXXXXX
XOP*   *OX
XXXX   XXX
XXXXXX XXX
XXXXXXXXXX
";

fn levels(text: &str) -> Vec<Level> {
    let levels = text.split("\n\n").map(|text| text.parse().unwrap());
    levels.collect()
}

#[test]
fn generate_prints_titled_levels_whatever_the_threads() {
    for target in ["--preset medium --count 70", "--difficulty 9 --count 70"] {
        let run = blox(&format!("generate {target} --seed 3 --jobs 1"));
        let threaded = blox(&format!("generate {target} --seed 3 --jobs 3 --plain"));
        assert_eq!(run, threaded);
        assert_eq!(levels(&run.out).len(), 70);
        assert!(run.out.split("\n\n").all(|text| text.starts_with("; ")));
        assert_eq!(reading("solve --plain", run.out).code, 0);
    }
}

#[test]
fn a_random_seed_is_reported_and_repeats_the_run() {
    let run = blox("generate --preset easy");
    let seed = run.err.trim().strip_prefix("seed: ").unwrap();
    let again = blox(&format!("generate --preset easy --seed {seed}"));
    assert_eq!(again.out, run.out);
}

#[test]
fn rate_agrees_with_generate() {
    let levels = blox("generate --difficulty 25 --seed 1 --count 2").out + "\n" + ROW;
    let run = reading("rate --plain", levels);
    assert_eq!(run.answer(), ("25\n25\nnone\n", 1));
}

#[test]
fn multi_push_levels_carry_their_rule() {
    let text = blox("generate --difficulty 30 --seed 1 --count 5 --multi-push").out;
    assert_eq!(text.matches("; Rules: multi-push\n").count(), 5);
    let run = reading(
        "rate --plain",
        format!("{text}\n; Rules: multi-push\n{ROW}"),
    );
    assert_eq!(run.answer(), ("30\n30\n30\n30\n30\n1\n", 0));
}

#[test]
fn the_size_and_the_blocks_can_be_fixed() {
    let run = blox("generate --difficulty 20 --seed 1 --count 3 --size 10x9 --blocks 4");
    let shape = |level: &Level| (level.width(), level.height(), level.blocks().count());
    assert_eq!(
        Vec::from_iter(levels(&run.out).iter().map(shape)),
        [(10, 9, 4); 3]
    );
    assert_eq!(reading("rate --plain", run.out).out, "20\n20\n20\n");
}

#[test]
fn impossible_requests_are_refused() {
    for (request, cause) in [
        ("--difficulty 9 --size 5x5 --blocks 8", "no room"),
        ("--difficulty 9 --size 129x9", "at most 128"),
        ("--difficulty 9 --size 10", "such as 10x10"),
        ("--difficulty 9 --blocks 0", "1 to 8 blocks"),
        ("--difficulty 2 --family rooms", "rooms family"),
        ("--preset easy --blocks 2", "cannot be used with"),
    ] {
        let run = blox(&format!("generate --seed 1 --count 100 {request}"));
        assert_eq!(run.answer(), ("", 2), "{request}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn levels_of_a_difficulty_never_repeat() {
    // Up to mirroring, the only such levels are `P*O` and `P* O`.
    let run = blox("generate --difficulty 1 --seed 1 --count 5 --size 6x3");
    let found = levels(&run.out);
    let forms = HashSet::<_>::from_iter(found.iter().map(|it| it.canonical().level().clone()));
    assert_eq!((forms.len(), run.code), (found.len(), 2));
    assert!(run.err.contains("different levels"), "{}", run.err);
}

#[test]
fn json_reads_back_as_puzzles_and_ratings() {
    let object = blox("generate --difficulty 12 --seed 4 --multi-push --json")
        .objects()
        .remove(0);
    assert_eq!(
        object["title"],
        "difficulty 12, multi-push, seed 4, number 1"
    );
    let puzzle: Puzzle = serde_json::from_value(object).unwrap();
    assert_eq!(
        (puzzle.rules, puzzle.rating.score()),
        (Rules::MultiPush, 12)
    );

    let object = reading("rate --json --multi-push", puzzle.level.to_string())
        .objects()
        .remove(0);
    assert_eq!(
        (&object["result"], &object["score"]),
        (&"rated".into(), &12.into())
    );
    assert_eq!(
        serde_json::from_value::<Rating>(object).unwrap(),
        puzzle.rating
    );
}

#[test]
fn rate_draws_what_a_designer_could_change() {
    let out = reading("rate", SLOPPY).out;
    let map = "XXXXXXXXXX\nXOP*   ?OX\nXXXX.. XXX\nXXXXXX~XXX\nXXXXXXXXXX\n";
    assert!(out.contains(map), "{out}");
    for words in [
        ". dead square",
        "~ useless floor",
        "? filler block",
        ", exact.",
    ] {
        assert!(out.contains(words), "{out}");
    }
    let lost = reading("rate", "XXXXXXX\nXPO  *X\nXXXXXXX");
    assert!(lost.out.contains("It cannot be won"), "{}", lost.out);
}

#[test]
fn rate_says_when_it_estimates_and_a_timeout_gives_no_other_score() {
    assert!(reading("rate", crowd()).out.contains("an estimate"));
    let run = reading("rate --plain --timeout 0", crowd());
    assert_eq!(run.answer(), ("unknown\n", 3));
}
