//! `iqfit rate`.

use std::io::Write;

use serde::Serialize;

use crate::common::{exit::Exit, output::Format};
use crate::iqfit::{Context, positions::Source};

const EXAMPLES: &str = "\
A position with several solutions is rated by the easiest way to one.

Examples:
  iqfit rate n33SS30N
  iqfit rate --plain --file challenges.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
}

/// `level` is written as `null`.
#[derive(Serialize)]
struct Unrated {
    level: (),
    reason: String,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        context.batch(self.source.entries(context)?, |position, out| {
            let rating = position.board.rate();
            if context.format == Format::People {
                context.draw(position, position.board, out)?;
            }
            match (context.format, rating) {
                (Format::People, Ok(rating)) => writeln!(
                    out,
                    "Level {}, score {}. Placements that a careful player tries: {}.\n",
                    rating.level(),
                    rating.score(),
                    rating.steps(),
                )?,
                (Format::People, Err(error)) => writeln!(out, "No level: {error}.\n")?,
                (Format::Plain, Ok(rating)) => {
                    writeln!(out, "{} {}", rating.level(), rating.score())?;
                }
                (Format::Plain, Err(_)) => writeln!(out, "none")?,
                (Format::Json, Ok(rating)) => position.write_json(out, rating)?,
                (Format::Json, Err(error)) => {
                    let reason = error.to_string();
                    position.write_json(out, Unrated { level: (), reason })?;
                }
            }
            Ok(Exit::from_answer(rating.is_ok()))
        })
    }
}
