//! Getting on with terminals of every kind.

use std::{
    io::{BufRead, BufReader},
    thread,
    time::Duration,
};

use assert_cmd::Command;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::{BLOX, Home, IQFIT, pty::Pty};

const GAMES: [(&str, &[&str]); 2] = [(IQFIT, &["25"]), (BLOX, &["--preset", "easy"])];

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_a_signal() {
    for (program, arguments) in GAMES {
        let home = Home::new();
        assert_eq!(home.play(program, arguments).press("\x03").finish(), 0);
        for signal in ["TERM", "HUP"] {
            assert_eq!(home.play(program, arguments).signal(signal).finish(), 0);
        }
    }
}

/// The command that starts a game, for a shell.
fn command_line(home: &Home, (program, arguments): (&str, &[&str])) -> String {
    let (folder, arguments) = (home.path(""), arguments.join(" "));
    format!("'{program}' play --save-dir {folder:?} {arguments}")
}

#[test]
fn ctrl_z_and_sigtstp_give_the_shell_its_terminal_until_fg() {
    for game in GAMES {
        let home = Home::new();
        let pause = "echo paused; read line; printf '\\033[2J'; fg";
        let script = format!("{}; {pause}; {pause}", command_line(&home, game));
        let mut shell = Pty::spawn("/bin/sh", &["-mc", &script], &[]);
        shell.see("H hint").press("\x1a").see("paused");
        shell.assert_restored().press("\r");
        shell.see("H hint").signal("TSTP").see("paused");
        shell.assert_restored().press("\r");
        assert_eq!(shell.see("H hint").press("q").finish(), 0);
    }
}

#[test]
fn ctrl_z_stops_the_script_that_started_the_game_too() {
    let home = Home::new();
    let script = home.write("script", &(command_line(&home, GAMES[0]) + "; true"));
    let job = format!("/bin/sh '{script}'; echo paused; read line; fg");
    let mut shell = Pty::spawn("/bin/sh", &["-mc", &job], &[]);
    shell.see("H hint").press("\x1a").see("paused");
    shell.assert_restored().press("\r");
    assert_eq!(shell.see("H hint").press("q").finish(), 0);
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_resume() {
    let home = Home::new();
    assert_eq!(home.play(IQFIT, &["25"]).press("\x1aq").finish(), 0);
}

#[test]
fn the_game_ends_with_its_terminal_though_no_sighup_comes() {
    for game in GAMES {
        let (home, mut shell) = (Home::new(), CommandBuilder::new("/bin/sh"));
        let script = format!("trap '' HUP; {}; true", command_line(&home, game));
        shell.args(["-c", &script]);
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut shell = terminal.slave.spawn_command(shell).unwrap();
        let output = BufReader::new(terminal.master.try_clone_reader().unwrap());
        let mut codes = output.split(0x1b).map(Result::unwrap);
        assert!(codes.any(|code| code.starts_with(b"[2J")));
        drop((codes, terminal));
        let has_ended = |_| {
            thread::sleep(Duration::from_millis(10));
            shell.try_wait().unwrap().is_some()
        };
        assert!((0..6000).any(has_ended));
    }
}

#[test]
fn bytes_that_make_no_event_hold_nothing_up() {
    let (keypad_5, back_button) = ("\x1b[E", "\x1b[<128;5;5M");
    for bytes in [keypad_5, back_button] {
        let home = Home::new();
        let mut game = home.play(IQFIT, &["25"]);
        game.press(bytes).resize(30, 5).see("too small");
        game.resize(80, 24).see("H hint");
        assert_eq!(game.press(bytes).signal("TERM").finish(), 0);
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
fn a_long_paste_arrives_whole() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["25"]);
    let paste = format!("\x1b[200~{}\x1b[201~", "q".repeat(100_000));
    game.press(&paste).press("h").see("Look at");
}

#[test]
fn a_long_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    let mut game = home.play(IQFIT, &["25"]);
    game.press(&("w".repeat(1500) + "h")).see("Look at");
}

/// Whether a code for 256 colours has been used, and whether a background of the basic 16.
fn backgrounds(pty: &Pty) -> [bool; 2] {
    let printed = String::from_utf8_lossy(&pty.bytes);
    let is_basic = |code| printed.contains(&format!("\x1b[{code}m"));
    [printed.contains("8;5;"), (40..48).any(is_basic)]
}

#[test]
fn play_and_the_line_commands_use_only_the_colours_that_the_terminal_has() {
    for (variable, expected) in [
        (("TERM", "xterm-256color"), [true, false]),
        (("TERM", "linux"), [false, true]),
        (("TERM", "dumb"), [false, false]),
        (("NO_COLOR", "1"), [false, false]),
        (("CLICOLOR", "0"), [false, false]),
    ] {
        for (program, arguments) in GAMES {
            let home = Home::new();
            let mut game = home.play_with(program, arguments, &[variable]);
            assert_eq!(backgrounds(game.see("H hint")), expected, "{variable:?}");
        }
        let mut show = Pty::spawn(IQFIT, &["show", "I63S"], &[variable]);
        assert_eq!(show.finish(), 0);
        assert_eq!(backgrounds(&show), expected, "{variable:?}");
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
