//! What only shows on a terminal.

use std::{fs, process::Command};

use rexpect::session::{PtySession, spawn_command};

use crate::crowd;

fn spawn(arguments: &[&str]) -> PtySession {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blox"));
    command
        .args(arguments)
        .env("TERM", "xterm")
        .env("NO_COLOR", "1");
    spawn_command(command, Some(60_000)).unwrap()
}

#[test]
fn the_classic_game_answers_each_line_at_once_and_does_not_echo_it() {
    let mut game = spawn(&["classic", "--seed", "1"]);
    game.exp_string("[Q]UIT: ").unwrap();
    game.send_line("e").unwrap();
    assert!(
        game.exp_string("QUIT (Q): ")
            .unwrap()
            .starts_with("XXXXXXX")
    );
    game.send_control('d').unwrap();
    assert_eq!(game.exp_eof().unwrap(), "\r\n");
}

#[test]
fn a_long_search_shows_progress_and_ctrl_c_prints_the_best_so_far() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, crowd()).unwrap();
    let mut solve = spawn(&[
        "solve",
        "--optimal",
        "moves",
        "--file",
        file.path().to_str().unwrap(),
    ]);
    solve.exp_string("positions, best").unwrap();
    solve.send_control('c').unwrap();
    solve.exp_string("No answer: interrupted.").unwrap();
    solve
        .exp_regex("The best so far has .*:\r\n[lurdLURD]+\r\n")
        .unwrap();
}
