//! The `blox` command.

use std::process::ExitCode;

use blox_iqfit_cli::{blox, common};

fn main() -> ExitCode {
    common::run(blox::Cli::run)
}
