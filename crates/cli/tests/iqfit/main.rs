//! The `iqfit` binary, run as a user runs it.

mod answers;
mod files;
mod hints;
mod paper;

use std::process::Output;

use assert_cmd::{Command, cargo::cargo_bin_cmd};

const SOLUTION: &str = "b00Wg60SI10Sl03Sn33SO52Np12NR80ES30Ny63S";

/// What a run printed, and its exit code.
#[derive(Debug, PartialEq)]
struct Run {
    out: String,
    err: String,
    code: i32,
}

impl Run {
    fn of(command: &mut Command) -> Run {
        let Output {
            status,
            stdout,
            stderr,
        } = command.output().unwrap();
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Run {
            out,
            err,
            code: status.code().unwrap(),
        }
    }

    fn answer(&self) -> (&str, i32) {
        (&self.out, self.code)
    }

    fn objects(&self) -> Vec<serde_json::Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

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
