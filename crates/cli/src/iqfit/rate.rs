//! `iqfit rate`.

use std::io::Write;

use iqfit_core::Rating;
use serde_json::json;

use super::{Context, positions::Source};
use crate::common::{exit::Exit, output::Format};

const EXAMPLES: &str = "\
A position with several solutions is rated by the easiest way to one.

Examples:
  iqfit rate n33SS30N
  iqfit rate --plain --file challenges.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
}

impl Args {
    pub(super) fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        context.batch(self.source.entries(context)?, |&position, out| {
            let rating = position.board.rate();
            if context.format == Format::People {
                context.draw(position, position.board, out)?;
            }
            match (context.format, rating) {
                (Format::People, Some(rating)) => writeln!(
                    out,
                    "Level {}, score {}. Placements that a careful player tries: {}.\n",
                    rating.level(),
                    rating.score(),
                    rating.steps(),
                )?,
                (Format::People, None) => writeln!(out, "No solution, so no level.\n")?,
                (Format::Plain, Some(rating)) => {
                    writeln!(out, "{} {}", rating.level(), rating.score())?;
                }
                (Format::Plain, None) => writeln!(out, "none")?,
                (Format::Json, _) => {
                    let fields = json!({
                        "level": rating.map(Rating::level),
                        "score": rating.map(Rating::score),
                        "steps": rating.map(Rating::steps),
                    });
                    position.write_json(out, fields)?;
                }
            }
            Ok(Exit::from_answer(rating.is_some()))
        })
    }
}
