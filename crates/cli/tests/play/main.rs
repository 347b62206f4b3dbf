//! The full-screen games, played through a real pseudo-terminal.

#![cfg(unix)]

mod blox;
mod iqfit;
#[path = "../support/pty.rs"]
mod pty;
mod saves;
mod terminal;

use std::{fs, path::PathBuf};

use pty::Pty;

const LEFT: &str = "\x1b[D";
const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

const IQFIT: &str = env!("CARGO_BIN_EXE_iqfit");
const BLOX: &str = env!("CARGO_BIN_EXE_blox");

/// `dd` wins the first, and `ddd` the second.
const CORRIDORS: &str = "; One\nXXXXXX\nXP *OX\nXXXXXX\n\n; Two\nXXXXXXX\nXP * OX\nXXXXXXX\n";

/// A player's folder, for saves and for files of puzzles.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Returns the file's path.
    fn write(&self, name: &str, text: &str) -> String {
        fs::write(self.path(name), text).unwrap();
        self.path(name).display().to_string()
    }

    fn play(&self, program: &str, arguments: &[&str]) -> Pty {
        self.play_with(program, arguments, &[])
    }

    fn play_with(&self, program: &str, arguments: &[&str], environment: &[(&str, &str)]) -> Pty {
        let start = ["play", "--save-dir", self.0.path().to_str().unwrap()];
        let mut game = Pty::spawn(program, &[&start, arguments].concat(), environment);
        game.see("Q quit");
        game
    }
}
