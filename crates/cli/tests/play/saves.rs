//! What is kept between runs, and what is never overwritten.

use std::{
    fs::{self, File},
    thread,
    time::Duration,
};

use crate::{BLOX, CORRIDORS, DOWN, Home, IQFIT, pty::Pty};

/// Waits until a saved file holds this text, since it is written on another thread.
fn wait_for_save(home: &Home, name: &str, text: &str) {
    let is_saved = |_| {
        thread::sleep(Duration::from_millis(10));
        fs::read_to_string(home.path(name)).is_ok_and(|saved| saved.contains(text))
    };
    assert!((0..6000).any(is_saved), "no {text:?} in {name}");
}

#[test]
fn a_killed_game_resumes_with_its_history() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["25"]);
    game.press("hhh\rhhh\r").press("u").see("Moves: 1");
    wait_for_save(&home, "iqfit.json", "\"undone\": 1");
    game.signal("KILL");
    let mut game = home.play(IQFIT, &[]);
    game.see("Number 25")
        .see("Moves: 1")
        .press("e")
        .see("Moves: 2");
}

#[test]
fn opening_another_puzzle_keeps_the_unfinished_one() {
    let home = Home::new();
    for number in ["25", "3"] {
        home.play(IQFIT, &[number])
            .press("hhh\r")
            .see("Moves: 1")
            .press("q")
            .finish();
    }
    let mut game = home.play(IQFIT, &["25"]);
    game.see("Moves: 1").press("m").see("2 to resume");
    game.click_on("Unfinished games").see("> Number 25");
    game.press(DOWN)
        .press("\r")
        .see("Number 3 in our book, starter")
        .see("U undo");
    game.press("m")
        .click_on("Unfinished games")
        .press("\x7f")
        .see("Del again");
    game.press("\x7f").see("> Number 25").press("q").finish();
    home.play(IQFIT, &["3"]).see("Moves: 0");
}

#[test]
fn the_next_map_leaves_the_last_one_to_resume() {
    let home = Home::new();
    let mut game = home.play(BLOX, &["--file", &home.write("two.txt", CORRIDORS)]);
    game.press("\rdn")
        .see("Level 2")
        .press("m")
        .click_on("Unfinished games");
    game.click_on("Level 1").see("You        1");
}

#[test]
fn a_slow_write_holds_up_no_key_and_loses_nothing_on_leaving() {
    let home = Home::new();
    let lock = File::create(home.path("iqfit.lock")).unwrap();
    lock.lock().unwrap();
    let mut game = home.play(IQFIT, &["25"]);
    let screen = game.press("hhh\rhhh\r").see("Moves: 2").text();
    assert!(!screen.contains("NOT SAVING") && !home.path("iqfit.json").exists());
    game.press("q");
    drop(lock);
    assert_eq!(game.finish(), 0);
    home.play(IQFIT, &[]).see("Moves: 2");
}

#[test]
fn two_copies_keep_each_others_wins() {
    let home = Home::new();
    let file = home.write("two.txt", CORRIDORS);
    let mut copies = ["1", "2"].map(|level| home.play(BLOX, &["--file", &file, "--level", level]));
    copies.iter_mut().for_each(|copy| _ = copy.press("ddd"));
    copies
        .iter_mut()
        .for_each(|copy| _ = copy.see("You won").press("q").finish());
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
        (r#"{"version": 3, "games": null}"#, "newer"),
    ] {
        let home = Home::new();
        let files = ["iqfit.json", "iqfit-record.json"].map(|name| home.write(name, text));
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
    Pty::spawn(IQFIT, &["play", "1"], &environment)
        .see("Number 1")
        .press("q")
        .finish();
    assert!(home.path(".local/share/blox-iqfit/iqfit.json").exists());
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
    // The old file still holds that game, but it is won now.
    game.press("q").finish();
    let menu = home.play(BLOX, &[]).see("<    7    >").text();
    assert!(!menu.contains("Continue") && !menu.contains("Unfinished"));
}
