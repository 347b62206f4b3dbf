//! Runs the commands in the manuals, and compares what they print.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines up to the next
//! are its output. A line of just `...` stands for all the rest.

#![cfg(unix)]

use std::{env, fs, path::Path, process::Command};

fn run_manual(path: &str) {
    let manual = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_iqfit")).parent().unwrap();
    let search_path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let folder = tempfile::tempdir().unwrap();

    let blocks = manual
        .split("```console")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    let steps: Vec<&str> = blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    assert!(!steps.is_empty());
    for step in steps {
        let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
        let script = command
            .replace("cargo run --release --bin ", "")
            .replacen(" -- ", " ", 1);
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {script}")])
            .env("PATH", &search_path)
            .env_remove("CLICOLOR_FORCE")
            .current_dir(&folder)
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let mut printed: Vec<&str> = printed.trim_end().lines().map(str::trim_end).collect();
        let mut expected: Vec<&str> = expected.trim_end().lines().collect();
        if expected.pop_if(|last| *last == "...").is_some() {
            assert!(matches!(output.status.code(), Some(0 | 1)), "{command}");
            printed.truncate(expected.len());
        }
        assert_eq!(printed, expected, "{command}");
    }
}

#[test]
fn the_front_page_is_true() {
    run_manual("../../README.md");
}

#[test]
fn the_command_line_manual_is_true() {
    run_manual("README.md");
}
