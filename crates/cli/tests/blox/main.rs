//! The `blox` binary, run as a user runs it.

mod answers;
mod classic;
mod files;
mod levels;
#[cfg(unix)]
#[path = "../support/pty.rs"]
#[allow(dead_code, reason = "the rest is for the full-screen games")]
mod pty;
#[path = "../support/run.rs"]
mod run;
mod solver;
#[cfg(unix)]
mod terminal;

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use run::Run;

const CORRIDOR: &str = "XXXXXX\nXP *OX\nXXXXXX\n\n";
/// Only multi-push wins this one.
const ROW: &str = "XXXXXXX\nXP**OOX\nXXXXXXX\n\n";

/// A level whose fewest moves no search proves soon, though a solution is easy to find.
fn crowd() -> String {
    let lanes = "X * O  O *  * O  O * X\nX                    X\n".repeat(8);
    let border = "X".repeat(22);
    format!("{border}\nXP                   X\n{lanes}{border}\n")
}

/// Paths in the arguments are relative to this folder.
fn command(arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("blox");
    command
        .args(arguments.split(' '))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/blox"))
        .env_remove("CLICOLOR_FORCE");
    command
}

fn blox(arguments: &str) -> Run {
    Run::of(&mut command(arguments))
}

/// Runs with `--file -` on these bytes.
fn reading(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    Run::of(command(arguments).args(["--file", "-"]).write_stdin(input))
}
