//! What is kept between runs, and what is never overwritten.

use std::fs;

use crate::{BLOX, CORRIDORS, Home, IQFIT, pty::Pty};

#[test]
fn a_killed_game_resumes_with_its_history() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["25"]);
    game.press("hhh\rhhh\r").see("Moves: 2").signal("KILL");
    let mut game = home.play(IQFIT, &[]);
    game.see("Number 25")
        .see("Moves: 2")
        .press("u")
        .see("Moves: 1");
}

#[test]
fn two_copies_keep_each_others_wins() {
    let home = Home::new();
    let file = home.write("two.txt", CORRIDORS);
    let mut copies = ["1", "2"].map(|level| home.play(BLOX, &["--file", &file, "--level", level]));
    copies.iter_mut().for_each(|copy| _ = copy.press("ddd"));
    copies.iter_mut().for_each(|copy| _ = copy.see("You won"));
    home.play(BLOX, &["--file", &file]).see("2 of 2 solved");
}

#[test]
fn a_longer_win_leaves_the_best_result() {
    let home = Home::new();
    let mut game = home.play(BLOX, &["--file", &home.write("two.txt", CORRIDORS)]);
    game.press("\rdadd")
        .see("Best       4")
        .press("rdd")
        .see("Best       2");
    game.press("rdadadd").see("in 6 moves").see("Best       2");
}

#[test]
fn a_damaged_or_newer_file_is_left_alone_and_play_goes_on() {
    let illegal = r#"{"version": 1, "challenge": "n33S", "history": "b33N", "undone": 0}"#;
    let illegal = format!(r#"{{"version": 1, "content": {{"origin": "own", "game": {illegal}}}}}"#);
    for (text, fault) in [
        ("", "damaged"),
        (r#"{"version": 1}"#, "damaged"),
        (r#"{"version": 1, "content": {"solv"#, "damaged"),
        (&illegal, "damaged"),
        (r#"{"version": 2, "content": null}"#, "newer"),
    ] {
        let home = Home::new();
        let files = ["iqfit-game.json", "iqfit-record.json"].map(|name| home.write(name, text));
        let mut game = home.play(IQFIT, &["1"]);
        game.see(fault)
            .press("hhh\rhhh\r")
            .see("Solved!")
            .see("NOT SAVING");
        assert_eq!(game.press("q").finish(), 0);
        assert_eq!(files.map(|it| fs::read_to_string(it).unwrap()), [text; 2]);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let home = Home::new();
    let folder = home.write("file", "") + "/saves";
    let mut game = Pty::spawn(
        BLOX,
        &["play", "--preset", "easy", "--save-dir", &folder],
        &[],
    );
    game.see("Open room, easy")
        .see("Not saving")
        .press("h")
        .see("Hint");
}

#[test]
#[cfg(target_os = "linux")]
fn saves_go_to_the_data_folder() {
    let home = Home::new();
    let environment = [("HOME", home.0.path().to_str().unwrap())];
    Pty::spawn(IQFIT, &["play", "1"], &environment).see("Number 1");
    assert!(
        home.path(".local/share/blox-iqfit/iqfit-game.json")
            .exists()
    );
}

/// These files stand for what players have. Never change them: add more for a new format.
#[test]
fn saves_in_format_1_open_whole() {
    let home = Home::new();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/play/format-1")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), home.0.path().join(file.file_name())).unwrap();
    }
    let mut game = home.play(IQFIT, &[]);
    game.see("Number 2 in our book")
        .see("Moves: 3")
        .press("e")
        .see("Moves: 4");
    game.press("m").see("2 of 120 solved");
    let mut game = home.play(BLOX, &[]);
    game.see("difficulty 4")
        .see("You        1")
        .see("Best       2");
    game.press("y").see("You won").press("m").see("<    7    >");
}
