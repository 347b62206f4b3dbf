//! `iqfit explain`: a whole challenge, reasoned through.

use std::io::{self, Write};

use iqfit_core::{Detail, HintError, Proof};
use serde::Serialize;

use crate::common::{exit::Exit, output::Format};
use crate::iqfit::{
    Context,
    positions::{Position, Source},
    render::draw,
};

const EXAMPLES: &str = "\
Each step asks what can cover a cell, or where a piece can go, and rules out all answers but one.
Most fail at a glance. The others are its tries: `iqfit why-not` follows any of them to its end.

With --plain, each position prints PLACEMENT:TRIES for every step, or `none`.

Examples:
  iqfit explain 30
  iqfit explain --all 80                    Every try, at every depth
  iqfit explain --json n33SS30N             The proof, for a program to check";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Follow every try to its dead ends
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Failure {
    steps: (),
    reason: String,
}

#[derive(Serialize)]
struct Success<'a> {
    most_tries: usize,
    steps: &'a [iqfit_core::Deduction],
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let detail = if self.all {
            Detail::Full
        } else {
            Detail::Outline
        };
        context.slow_batch(self.source.entries(context)?, |position, out| {
            let proof = position.board.explain();
            match (context.format, &proof) {
                (Format::People, Ok(proof)) => {
                    context.book.write_heading(position, out)?;
                    write_for_people(proof, detail, out)?;
                }
                (Format::People, Err(error)) => {
                    context.draw(position, position.board, out)?;
                    writeln!(out, "There is nothing to prove, as {error}.\n")?;
                }
                (Format::Plain, Ok(proof)) => write_plain(proof, out)?,
                (Format::Plain, Err(_)) => writeln!(out, "none")?,
                (Format::Json, proof) => write_json(position, proof, out)?,
            }
            Ok(Exit::from_answer(proof.is_ok()))
        })
    }
}

fn write_for_people(proof: &Proof, detail: Detail, out: &mut Vec<u8>) -> io::Result<()> {
    let count = proof.steps.len();
    if count == 0 {
        return writeln!(out, "This board is solved.\n");
    }
    draw::key(out)?;
    for (step, number) in proof.steps.iter().zip(1..) {
        draw::heading(format_args!("Step {number} of {count}"), out)?;
        draw::scenes(&step.scenes(detail), out)?;
        if let (Detail::Outline, Some(first)) = (detail, step.rivals.tried.first()) {
            let tried = step
                .rivals
                .tried
                .iter()
                .map(|way| way.placement.to_string());
            writeln!(
                out,
                "The tries above, in order: {}",
                Vec::from_iter(tried).join(" ")
            )?;
            writeln!(
                out,
                "To follow one: iqfit why-not {} {}\n",
                step.board, first.placement
            )?;
        }
    }
    match proof.most_tries() {
        _ if proof.steps.iter().any(|step| !step.alternatives.is_empty()) => {
            writeln!(out, "Solved, in one of several ways.\n")
        }
        0 => writeln!(out, "Solved, without a single try.\n"),
        1 => writeln!(out, "Solved. The hardest step took one try.\n"),
        most => writeln!(out, "Solved. The hardest step took {most} tries.\n"),
    }
}

fn write_plain(proof: &Proof, out: &mut Vec<u8>) -> io::Result<()> {
    let steps = proof.steps.iter();
    let words = steps.map(|step| format!("{}:{}", step.placement, step.rivals.tries()));
    writeln!(out, "{}", Vec::from_iter(words).join(" "))
}

fn write_json(
    position: &Position,
    proof: &Result<Proof, HintError>,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    match proof {
        Ok(proof) => {
            let (most_tries, steps) = (proof.most_tries(), &proof.steps);
            position.write_json(out, Success { most_tries, steps })
        }
        Err(error) => {
            let reason = error.to_string();
            position.write_json(out, Failure { steps: (), reason })
        }
    }
}
