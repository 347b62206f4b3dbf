//! `blox improve`.

use std::io::Write;

use anyhow::anyhow;
use blox_core::Aim;

use super::{
    search::Limits,
    solve::{aim_parser, write_report},
    verify::{Claim, Solutions},
};
use crate::{
    blox::{Context, levels::Source, render::words::length},
    common::{exit::Exit, output::Format},
};

const EXAMPLES: &str = "\
It takes solutions as `verify` does, and answers as `solve` does, never with a longer
solution than yours. Moves that do not win are a bad entry.

Examples:
  blox improve --file levels.txt --level 2 rdlrLLuu
  blox improve --file solved.sok --optimal moves --timeout 5";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solutions: Solutions,
    /// Go on to the fewest of these, and prove it
    #[arg(long, value_name = "WHAT", value_parser = aim_parser())]
    optimal: Option<Aim>,
    #[command(flatten)]
    limits: Limits,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let aim = self.optimal.unwrap_or_default();
        let claims = self.solutions.claims(&self.source)?;
        let number = |claim: &Claim| claim.listed.number;
        self.limits
            .batch_of(context, claims, number, |claim, budget, out| {
                let given = claim.check()?;
                let given =
                    given.map_err(|failure| anyhow!("not a solution: {}", failure.reason))?;
                let report = claim.listed.start().improve(&given, aim, budget)?;
                let exit = write_report(context.format, &claim.listed, aim, &report, out)?;
                if context.format == Format::People {
                    writeln!(out, "Yours had {}.\n", length(&given))?;
                }
                Ok(exit)
            })
    }
}
