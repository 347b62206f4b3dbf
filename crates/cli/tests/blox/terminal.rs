//! What the line commands show only on a terminal.

use std::fs;

use crate::{crowd, pty::Pty};

fn spawn(arguments: &[&str]) -> Pty {
    Pty::spawn(env!("CARGO_BIN_EXE_blox"), arguments, &[])
}

#[test]
fn the_classic_game_answers_each_line_at_once_and_does_not_echo_it() {
    let mut game = spawn(&["classic", "--seed", "1"]);
    game.see("[Q]UIT:").press("e\r").see("[Q]UIT: e\nXXXXXXX\n");
    assert_eq!(game.see("QUIT (Q):").press("\x04").finish(), 0);
    assert!(game.bytes.ends_with(b"QUIT (Q): \r\n"));
}

#[test]
fn a_long_search_shows_progress_and_ctrl_c_prints_the_best_so_far() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, crowd()).unwrap();
    let path = file.path().to_str().unwrap();
    let mut solve = spawn(&["solve", "--optimal", "moves", "--file", path]);
    assert_eq!(solve.see("positions, best").press("\x03").finish(), 130);
    solve.see("No answer: interrupted.");
    let printed = String::from_utf8_lossy(&solve.bytes);
    let (_, best) = printed.split_once("The best so far has ").unwrap();
    let moves = best.lines().nth(1).unwrap();
    assert!(!moves.is_empty() && moves.chars().all(|it| "lurdLURD".contains(it)));
}
