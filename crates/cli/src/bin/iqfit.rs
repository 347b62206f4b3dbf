//! The `iqfit` command.

use std::process::ExitCode;

use blox_iqfit_cli::{common, iqfit};

fn main() -> ExitCode {
    common::run(iqfit::Cli::run)
}
