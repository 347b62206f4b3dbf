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
