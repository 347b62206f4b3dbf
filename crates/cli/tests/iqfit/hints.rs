//! Helping someone who is stuck on the plastic game.

use crate::{SOLUTION, iqfit, reading};

const STUCK: &str = "...ssss...\nr...ss....\nr.........\nr...n.....\nrr.nnn....";

#[test]
fn the_wrong_piece_is_named_once_the_givens_are_known() {
    assert_eq!(
        reading("hint --plain", STUCK).answer(),
        ("take-back n r s\n", 1)
    );
    for givens in ["--given ns", "--given navy,sky", "--challenge n33SS30N"] {
        assert_eq!(
            reading(&format!("hint --plain {givens}"), STUCK).answer(),
            ("take-back r\n", 1)
        );
    }
    assert_eq!(
        reading("hint --plain --given nrs", STUCK).answer(),
        ("none\n", 1)
    );
    assert!(
        reading("hint --given nb", STUCK)
            .err
            .contains("blue, which is not on the board")
    );
}

#[test]
fn each_step_gives_away_one_thing_more() {
    let step =
        |format: &str, step: u8| iqfit(&format!("hint {format}b00Wn33SS30N --step {step}")).out;
    assert_eq!(
        [1, 2, 3].map(|n| step("--plain ", n)),
        ["look 04\n", "look 04 lime\n", "look 04 lime l03S\n"]
    );
    for format in ["", "--json "] {
        let told =
            [1, 2, 3].map(|n| ["lime", "l03S"].map(|secret| step(format, n).contains(secret)));
        assert_eq!(told, [[false, false], [true, false], [true, true]]);
    }
    assert_eq!(
        iqfit(&format!("hint --plain {SOLUTION}")).answer(),
        ("solved\n", 0)
    );
}

#[test]
fn explain_gives_the_proof_as_the_contract_has_it() {
    let proof = &iqfit("explain --json 80").objects()[0];
    let step = &proof["steps"][0];
    assert_eq!(
        [&proof["position"], &step["need"], &step["place"]],
        ["i32So80Es03S", "94", "l82W"]
    );
    let wrong = &step["wrong"][0];
    assert_eq!([&wrong["try"], &wrong["need"]], ["g73S", "44"]);
    assert!(wrong["wrong"].is_array());
    let run = iqfit("explain --plain 80 n00S");
    assert!(run.out.starts_with("l82W:9 ") && run.out.ends_with("\nnone\n") && run.code == 1);
}

#[test]
fn proofs_are_drawn_with_their_pockets_within_eighty_columns() {
    for command in ["explain 80", "hint --proof 80", "why-not 80 g73S"] {
        let out = iqfit(command).out;
        assert!(
            out.matches("<!>").count() > 1 && out.matches("[?]").count() > 1,
            "{out}"
        );
        assert!(out.lines().all(|line| line.len() <= 80), "{out}");
    }
    assert!(iqfit("explain --all 80").out.len() > iqfit("explain 80").out.len());
}

#[test]
fn why_not_tells_right_from_wrong() {
    assert_eq!(
        iqfit("why-not --plain empty n00s").answer(),
        ("wrong n00S\n", 1)
    );
    assert_eq!(
        iqfit("why-not --plain b00Wn33SS30N blue").answer(),
        ("right\n", 0)
    );
    let run = iqfit("why-not n33SS30N b30N");
    assert!(run.code == 2 && run.err.contains("overlaps sky"));
}
