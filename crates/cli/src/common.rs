//! What both binaries share, from start to end of a command.
//!
//! [`run`] parses the command line and ends with an [`exit`] code. In between, [`input`] gives
//! lines, [`batch`] answers them on threads while [`progress`] shows, and the answers go to
//! [`output`] in [`colour`], or to a [`file`](mod@file). [`signal`] lets a search be cut short.

pub mod batch;
pub mod colour;
pub mod exit;
pub mod file;
pub mod input;
pub mod output;
pub mod progress;
pub mod signal;

use std::{io::Write, process::ExitCode};

use anyhow::Context;

/// Parses the command line `C`, has `command` do what it says, and reports how that ended.
pub fn run<C: clap::Parser>(command: fn(C) -> anyhow::Result<exit::Exit>) -> ExitCode {
    let mut parser = C::command();
    let matches = parser.get_matches_mut();
    let arguments = output::FormatArgs::check(&matches)
        .and_then(|()| C::from_arg_matches(&matches))
        .unwrap_or_else(|error| error.format(&mut parser).exit());
    signal::survive_file_size_limit();
    let code = exit::finish(command(arguments));
    signal::die_if_interrupted();
    code
}

/// The seed that the user gave, or a random one, which is reported so that the run can be repeated.
pub fn seed_or_random(given: Option<u64>) -> anyhow::Result<u64> {
    given.map_or_else(
        || random_seed().inspect(|seed| output::note(format_args!("seed: {seed}"))),
        Ok,
    )
}

/// A seed from the operating system, short enough to type.
pub fn random_seed() -> anyhow::Result<u64> {
    getrandom::u32()
        .ok()
        .map(u64::from)
        .context("the system gives no random numbers; pass --seed")
}

/// The date where the user is, for the daily puzzles.
pub fn today() -> chrono::NaiveDate {
    chrono::Local::now().date_naive()
}

/// Prints a shell's completion script for the command line `C`.
pub fn print_completions<C: clap::CommandFactory>(
    shell: clap_complete::Shell,
) -> anyhow::Result<exit::Exit> {
    let (mut command, mut script) = (C::command(), Vec::new());
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(exit::Exit::Done)
}
