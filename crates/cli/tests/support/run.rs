//! One finished run of a binary.

use std::process::Output;

use assert_cmd::Command;

/// What a run printed, and its exit code.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub out: String,
    pub err: String,
    pub code: i32,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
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

    pub fn answer(&self) -> (&str, i32) {
        (&self.out, self.code)
    }

    pub fn objects(&self) -> Vec<serde_json::Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}
