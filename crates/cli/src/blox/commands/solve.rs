//! `blox solve`.

use std::{
    io::{self, Write},
    sync::Once,
};

use blox_core::{Aim, Limit, Notation, Report, Verdict};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};

use super::{
    search::{self, Limits},
    show::write_map,
};
use crate::blox::{
    Context,
    levels::{Listed, Source},
    render::words::{counted, length},
};
use crate::common::{
    exit::Exit,
    output::{self, Format},
    signal::interrupted,
};

const EXAMPLES: &str = "\
Solutions are LURD: l u r d for steps, capitals for pushes. With --plain, each level
prints its solution, `none` (proved unsolvable) or `unknown` (a limit ran out).
Ctrl-C stops the search and prints the best solution so far.

Examples:
  blox solve --file levels.txt
  blox solve --file levels.txt --optimal pushes --timeout 0.5 --plain";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Find a solution with the fewest of these, and prove it
    #[arg(long, value_name = "WHAT", value_parser = aim_parser())]
    optimal: Option<Aim>,
    #[command(flatten)]
    limits: Limits,
}

pub(super) fn aim_parser() -> impl TypedValueParser<Value = Aim> {
    PossibleValuesParser::new(["moves", "pushes"]).try_map(|name| name.parse())
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let aim = self.optimal.unwrap_or_default();
        self.limits
            .batch(context, &self.source, |listed, budget, out| {
                let report = listed.start().solve(aim, budget);
                let exit = write_report(context.format, listed, aim, &report, out)?;
                if context.format == Format::People {
                    writeln!(out)?;
                }
                Ok(exit)
            })
    }
}

pub(super) fn write_report(
    format: Format,
    listed: &Listed,
    aim: Aim,
    report: &Report,
    out: &mut Vec<u8>,
) -> anyhow::Result<Exit> {
    match format {
        Format::People => write_for_people(listed, aim, &report.verdict, out)?,
        Format::Plain => write_plain(listed, &report.verdict, out)?,
        Format::Json => listed.write_json(out, fields(report))?,
    }
    Ok(match report.verdict {
        Verdict::Solved { .. } => Exit::Done,
        Verdict::Unsolvable(_) => Exit::Negative,
        Verdict::Unknown { .. } => Exit::LimitReached,
    })
}

fn write_plain(listed: &Listed, verdict: &Verdict, out: &mut Vec<u8>) -> io::Result<()> {
    match verdict {
        Verdict::Solved { moves, .. } => writeln!(out, "{moves}"),
        Verdict::Unsolvable(_) => {
            static NOTED: Once = Once::new();
            if let Some(caveat) = listed.notation.caveat() {
                NOTED.call_once(|| output::note(caveat));
            }
            writeln!(out, "none")
        }
        Verdict::Unknown { limit, best, .. } => {
            // Whoever set a timeout expects some levels to pass it.
            if interrupted() || *limit != Limit::Cancelled {
                let (number, why) = (listed.number, search::explain(*limit));
                let best = best.as_ref().map(|best| format!("; best so far: {best}"));
                output::note(format_args!(
                    "level {number}: {why}{}",
                    best.unwrap_or_default()
                ));
            }
            writeln!(out, "unknown")
        }
    }
}

fn write_for_people(
    listed: &Listed,
    aim: Aim,
    verdict: &Verdict,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    listed.write_heading(out)?;
    // NetHack's players think in boulders and directions, not in LURD.
    let way_out = verdict
        .moves()
        .filter(|_| listed.notation == Notation::NetHack);
    match way_out.and_then(|moves| listed.start().spoiler(moves)) {
        Some(spoiler) => writeln!(out, "{spoiler}")?,
        None => write_map(out, &listed.level)?,
    }
    let unit = if aim == Aim::FewestPushes {
        "push"
    } else {
        "move"
    };
    match verdict {
        Verdict::Solved { moves, .. } if aim == Aim::Any => {
            writeln!(out, "Solved in {}:\n{moves}", length(moves))?;
        }
        Verdict::Solved { moves, .. } => {
            writeln!(
                out,
                "Solved in {}, and no solution has fewer {aim}:\n{moves}",
                length(moves)
            )?;
        }
        Verdict::Unsolvable(obstacle) => {
            writeln!(out, "It cannot be won: {obstacle}.")?;
            if let Some(caveat) = listed.notation.caveat() {
                writeln!(out, "{caveat}")?;
            }
        }
        Verdict::Unknown {
            limit,
            best,
            lower_bound,
        } => {
            write!(out, "No answer: {}.", search::explain(*limit))?;
            if *lower_bound > 0 {
                write!(out, " It takes at least {}.", counted(*lower_bound, unit))?;
            }
            if let Some(best) = best {
                write!(out, "\nThe best so far has {}:\n{best}", length(best))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

fn fields(report: &Report) -> Value {
    let mut fields = json!(report);
    if let Verdict::Unknown { limit, .. } = report.verdict {
        fields["reason"] = search::explain(limit).into();
    }
    fields
}
