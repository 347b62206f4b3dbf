//! Getting on with terminals of every kind.

use assert_cmd::Command;

use crate::{BLOX, Home, IQFIT};

const GAMES: [(&str, &[&str]); 2] = [(IQFIT, &["25"]), (BLOX, &["--preset", "easy"])];

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_a_signal() {
    for (program, arguments) in GAMES {
        let home = Home::new();
        assert_eq!(home.play(program, arguments).press("\x03").finish(), 0);
        assert_eq!(home.play(program, arguments).signal("TERM").finish(), 0);
    }
}

#[test]
fn a_tiny_window_says_so_and_recovers() {
    for (program, arguments) in GAMES {
        let home = Home::new();
        let mut game = home.play(program, arguments);
        game.see("H hint").resize(30, 5).see("too small");
        game.resize(200, 60).see("H hint").resize(70, 22).press("h");
        assert_eq!(game.see("H hint").press("q").finish(), 0);
    }
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["25"]);
    game.press(&("w".repeat(1500) + "h")).see("Look at");
}

#[test]
fn colours_are_only_those_that_the_terminal_has() {
    for (program, arguments) in GAMES {
        let codes = |variable| {
            let home = Home::new();
            let mut game = home.play_with(program, arguments, &[variable]);
            let printed = String::from_utf8_lossy(&game.see("H hint").bytes).into_owned();
            ["48;5;", "30;46m"].map(|code| printed.contains(code))
        };
        assert_eq!(codes(("TERM", "xterm-256color")), [true, false]);
        assert_eq!(codes(("TERM", "linux")), [false, true]);
        assert_eq!(codes(("NO_COLOR", "1")), [false, false]);
    }
}

#[test]
fn without_a_terminal_play_points_to_the_line_commands() {
    for (program, advice) in [(IQFIT, "`iqfit hint`"), (BLOX, "`blox classic`")] {
        let output = Command::new(program)
            .arg("play")
            .write_stdin("q")
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice));
    }
}

#[test]
fn plain_and_json_conflict_on_either_side_of_the_subcommand() {
    for (program, command) in [(IQFIT, "solve 1"), (BLOX, "generate --preset easy")] {
        for line in ["--json _ --plain", "--plain _ --json", "_ --plain --json"] {
            let line = line.replace('_', command);
            let output = Command::new(program)
                .args(line.split(' '))
                .output()
                .unwrap();
            assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
            assert!(String::from_utf8_lossy(&output.stderr).contains("cannot be used with"));
        }
    }
}
