//! The `iqfit` binary, run as a user runs it.

mod answers;
mod challenges;
mod files;
mod hints;
mod paper;
#[path = "../support/run.rs"]
mod run;

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use run::Run;

const SOLUTION: &str = "b00Wg60SI10Sl03Sn33SO52Np12NR80ES30Ny63S";

fn command(arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("iqfit");
    command
        .args(arguments.split(' '))
        .env_remove("CLICOLOR_FORCE");
    command
}

fn iqfit(arguments: &str) -> Run {
    Run::of(&mut command(arguments))
}

/// Runs with `--file -` on these bytes.
fn reading(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    Run::of(command(arguments).args(["--file", "-"]).write_stdin(input))
}
