//! The `iqfit` command.

use std::process::ExitCode;

use blox_iqfit_cli::{common::exit, iqfit};
use clap::Parser;

fn main() -> ExitCode {
    exit::finish(iqfit::Cli::parse().run())
}
