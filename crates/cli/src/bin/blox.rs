//! The `blox` command.

use std::process::ExitCode;

use blox_iqfit_cli::{blox, common::exit};
use clap::Parser;

fn main() -> ExitCode {
    exit::finish(blox::Cli::parse().run())
}
