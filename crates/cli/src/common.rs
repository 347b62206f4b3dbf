//! What both binaries share: reading input, running batches, and ending properly.

pub mod batch;
pub mod exit;
pub mod input;
pub mod output;
pub mod progress;

use std::io::Write;

use anyhow::Context;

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
