//! Unfinished games, records, merging, and the stored formats.

use iqfit_core::{Attempt, BookNumber, Origin, Save};
use proptest::prelude::*;

use crate::config;

/// A challenge of the book, with so many more pieces of its solution placed.
fn book(number: usize, pieces: usize) -> Attempt {
    let number = BookNumber::new(number).unwrap();
    let challenge = number.challenge();
    let mut attempt = Attempt::new(Origin::Book(number), challenge);
    let solution = challenge.solve().unwrap().placements();
    for piece in solution
        .filter(|it| !challenge.contains(it.colour()))
        .take(pieces)
    {
        attempt.game.place(piece).unwrap();
    }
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
    let [first, looked_at, second] = [book(25, 1), book(26, 0), book(27, 2)];
    assert_eq!(stored([&first, &looked_at]).current(), Some(&looked_at));
    let save = stored([&first, &looked_at, &second]);
    assert!(save.unfinished().eq([&second, &first]));
    let typed = Attempt::new(Origin::Own, first.game.challenge());
    assert_eq!(save.resume(typed), first);
}

#[test]
fn a_won_or_forgotten_game_does_not_come_back_from_a_busier_copy() {
    let busy = stored(&[1, 2, 3].map(|pieces| book(100, pieces)));
    let mut forgotten = Save::default();
    forgotten.forget(&book(100, 1));
    for ended in [stored([&book(100, 10)]), forgotten] {
        for mut save in [merged(busy.clone(), &ended), merged(ended.clone(), &busy)] {
            assert_eq!((save.unfinished().count(), save.current()), (0, None));
            save.store(&book(100, 1));
            let save = merged(merged(save, &ended), &busy);
            assert!(save.unfinished().eq([&book(100, 1)]));
        }
    }
}

#[test]
fn the_record_keeps_the_best_of_each_kind() {
    let (mut short, mut long) = (book(1, 10), book(1, 10));
    let challenge = short.game.challenge();
    let piece = long.game.take_back(challenge.unplaced().next().unwrap());
    long.game.place(piece.unwrap()).unwrap();
    short.hinted = true;
    let best = |save: Save| save.best(challenge).cloned().unwrap();
    assert!(!best(stored([&short])).unaided && !best(stored([&long])).matches_par(challenge));
    let win = best(merged(stored([&long]), &stored([&short])));
    assert!(win.unaided && win.matches_par(challenge) && win.moves == 2);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn copies_that_merge_in_turn_act_as_one(turns in prop::collection::vec((0..2usize, 1..4usize, 0..3usize), 0..12)) {
        let (mut copies, mut file, mut alone) = ([Save::default(), Save::default()], Save::default(), Save::default());
        for (copy, number, pieces) in turns {
            let attempt = book(number, pieces);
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
    let game = r#"{"version": 1, "content": {"origin": {"book": "2"}, "game": {"version": 1,
        "challenge": "b81EI30Nl00EN63SO52NP60Nr01Ws23S", "history": "y10E -y y10E g31W", "undone": 1}}}"#;
    let record = r#"{"version": 1, "content": {"solved": {"b81EI30Nl00EN63SO52NP60Nr01Ws23S":
        {"moves": 4, "solution": "b81Eg31WI30Nl00EN63SO52NP60Nr01Ws23Sy10E"}}}}"#;
    let save = merged(read(game).unwrap(), &read(record).unwrap());
    let left = save.current().unwrap();
    assert_eq!(left.next(), BookNumber::new(3).map(Origin::Book));
    assert!(left.game.move_count() == 3 && left.game.can_redo());
    assert_eq!(save.best(left.game.challenge()).unwrap().moves, 4);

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
        &game.replace("-y", "-b"),
    ] {
        assert!(
            read(text).unwrap_err().starts_with("it is damaged"),
            "{text}"
        );
    }
}
