//! Unfinished games, records, merging, and the stored formats.

use blox_core::{Attempt, Difficulty, Origin, Rules, Save};
use proptest::prelude::*;

use crate::maps::{cases, walled};

const OWN: Origin = Origin::Own { title: None };

/// A corridor in which the block lies so many steps away, after these moves.
fn corridor(steps: usize, moves: &str) -> Attempt {
    let level = walled(&format!("P{}*O", " ".repeat(steps)));
    let mut attempt = Attempt::new(OWN, level, Rules::SinglePush);
    attempt.game.replay(&moves.parse().unwrap()).unwrap();
    attempt
}

fn stored<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Save {
    let mut save = Save::default();
    attempts.into_iter().for_each(|attempt| save.store(attempt));
    save
}

fn merged(mut save: Save, other: &Save) -> Save {
    save.merge(other.clone());
    save
}

#[test]
fn every_started_game_is_kept_and_resumed() {
    let [first, looked_at, second] = [corridor(2, "r"), corridor(3, ""), corridor(4, "rr")];
    assert_eq!(stored([&first, &looked_at]).current(), Some(&looked_at));
    let save = stored([&first, &looked_at, &second]);
    assert!(save.unfinished().eq([&second, &first]));
    assert_eq!(save.resume(corridor(2, "")), first);
    let other_rules = Attempt::new(OWN, first.game.level().clone(), Rules::MultiPush);
    assert!(!save.resume(other_rules).is_started());
}

#[test]
fn a_won_or_forgotten_game_does_not_come_back_from_a_busier_copy() {
    let busy = stored(&["r", "rl", "rlr"].map(|moves| corridor(2, moves)));
    let won = stored([&corridor(2, "rrr")]);
    let mut forgotten = Save::default();
    forgotten.forget(&corridor(2, "r"));
    for ended in [won, forgotten] {
        for mut save in [merged(busy.clone(), &ended), merged(ended.clone(), &busy)] {
            assert_eq!((save.unfinished().count(), save.current()), (0, None));
            save.store(&corridor(2, "rr"));
            let save = merged(merged(save, &ended), &busy);
            assert!(save.unfinished().eq([&corridor(2, "rr")]));
        }
    }
}

#[test]
fn opening_a_level_in_one_copy_leaves_the_moves_of_another() {
    let opened = stored(&[corridor(3, "r"), corridor(2, "")]);
    let played = stored([&corridor(2, "r")]);
    assert_eq!(merged(opened, &played).current(), Some(&corridor(2, "r")));
}

#[test]
fn the_record_keeps_the_best_of_each_kind_and_the_campaign_only_rises() {
    let (mut short, mut long) = (corridor(1, "rr"), corridor(1, "rlrr"));
    (short.hinted, short.origin) = (true, Origin::Campaign(Difficulty::MIN));
    (long.par, long.origin) = (Some(2), Origin::Campaign(Difficulty::new(5).unwrap()));
    let best = |save: Save| {
        save.best(short.game.level(), Rules::SinglePush)
            .cloned()
            .unwrap()
    };
    assert!(!best(stored([&short])).unaided && !best(stored([&long])).matches_par());
    let save = merged(stored([&long]), &stored([&short]));
    assert_eq!(save, merged(stored([&short]), &stored([&long])));
    assert_eq!(Rules::ALL.map(|rules| save.campaign(rules).get()), [6, 1]);
    let win = best(save);
    assert!(win.unaided && win.matches_par() && win.moves.len() == 2);
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn copies_that_merge_in_turn_act_as_one(turns in prop::collection::vec((0..2usize, 1..4usize, 0..3usize), 0..12)) {
        let (mut copies, mut file, mut alone) = ([Save::default(), Save::default()], Save::default(), Save::default());
        for (copy, steps, moves) in turns {
            let attempt = corridor(steps, &"r".repeat(moves));
            copies[copy].merge(file.clone());
            copies[copy].store(&attempt);
            file.merge(copies[copy].clone());
            alone.store(&attempt);
        }
        prop_assert_eq!(&file, &alone);
        #[cfg(feature = "serde")]
        prop_assert_eq!(serde_json::from_str::<Save>(&serde_json::to_string(&file)?)?, alone);
    }
}

#[test]
#[cfg(feature = "serde")]
fn both_files_of_format_1_open_and_other_text_says_why_not() {
    let read = |text: &str| serde_json::from_str::<Save>(text).map_err(|error| error.to_string());
    let game = r#"{"version": 1, "content": {"origin": {"campaign": 4}, "game": {"version": 1,
        "level": "XXXXXX\nXP *OX\nXXXXXX", "rules": "single-push", "history": "rl|rR", "undone": 1}}}"#;
    let record = r#"{"version": 1, "content": {"single-push": {"campaign": 7, "best": {}},
        "multi-push": {"campaign": 2, "best": {"XXXXXX\nXP *OX\nXXXXXX": "rR"}}}}"#;
    let save = merged(read(game).unwrap(), &read(record).unwrap());
    let left = save.current().unwrap();
    assert_eq!(left.origin.to_string(), "Campaign, difficulty 4");
    assert!(left.game.move_count() == 1 && left.game.can_redo());
    assert_eq!(Rules::ALL.map(|rules| save.campaign(rules).get()), [7, 2]);
    let best = save.best(left.game.level(), Rules::MultiPush).unwrap();
    assert_eq!(best.moves.to_string(), "rR");

    assert_eq!(
        read(r#"{"version": 1, "content": null}"#),
        Ok(Save::default())
    );
    assert!(
        read(r#"{"version": 3, "other": []}"#)
            .unwrap_err()
            .contains("newer")
    );
    for text in [
        "",
        r#"{"version": 1}"#,
        r#"{"version": 2}"#,
        &game.replace("rl|", "u|"),
    ] {
        assert!(
            read(text).unwrap_err().starts_with("it is damaged"),
            "{text}"
        );
    }
}
