//! `blox rate`.

use std::io::{self, Write};

use blox_core::{RateError, Rating};
use serde_json::{Value, json};

use super::{
    search::{self, Limits},
    show::write_map,
};
use crate::blox::{Context, levels::Source};
use crate::common::{exit::Exit, output::Format};

const EXAMPLES: &str = "\
The score is on the scale of `generate --difficulty`, and may pass 100. With --plain,
each level prints its score, `none` (proved unsolvable) or `unknown` (a limit ran out).

Examples:
  blox rate --file levels.txt
  blox generate --difficulty 40 --count 10 | blox rate --file - --plain";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    limits: Limits,
}

type Rated = Result<Rating, RateError>;

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        self.limits
            .batch(context, &self.source, |listed, budget, out| {
                let rated = listed.level.start(context.rules).rate(budget);
                let (word, exit) = match &rated {
                    Ok(rating) => (rating.score().to_string(), Exit::Done),
                    Err(RateError::Unsolvable(_)) => ("none".into(), Exit::Negative),
                    Err(_) => ("unknown".into(), Exit::LimitReached),
                };
                match context.format {
                    Format::People => {
                        listed.write_heading(out)?;
                        write_map(out, &listed.level)?;
                        write_for_people(&rated, out)?;
                    }
                    Format::Plain => writeln!(out, "{word}")?,
                    Format::Json => listed.write_json(out, fields(&rated))?,
                }
                Ok(exit)
            })
    }
}

fn write_for_people(rated: &Rated, out: &mut Vec<u8>) -> io::Result<()> {
    match rated {
        Ok(rating) => {
            writeln!(
                out,
                "Difficulty {}. Its simplest known solution has:",
                rating.score()
            )?;
            for (count, what) in [
                (
                    rating.switches(),
                    "switches from an unfinished block to another",
                ),
                (
                    rating.tangle(),
                    "at most between one filled hole and the next",
                ),
                (rating.away_pushes(), "pushes away from the block's hole"),
                (rating.gates(), "holes filled to open a way"),
                (rating.solution().pushes(), "pushes in all"),
            ] {
                writeln!(out, "{count:4} {what}")?;
            }
        }
        Err(RateError::Unsolvable(obstacle)) => writeln!(out, "It cannot be won: {obstacle}.")?,
        Err(error) => writeln!(out, "No answer: {}.", explain(error))?,
    }
    writeln!(out)
}

fn fields(rated: &Rated) -> Value {
    match rated {
        Ok(rating) => {
            let mut fields = json!(rating);
            fields["result"] = json!("rated");
            fields
        }
        Err(RateError::Unsolvable(obstacle)) => {
            json!({ "result": "none", "reason": obstacle.to_string() })
        }
        Err(error) => json!({ "result": "unknown", "reason": explain(error) }),
    }
}

fn explain(error: &RateError) -> String {
    match error {
        RateError::Unknown(limit) => search::explain(*limit).into(),
        other => other.to_string(),
    }
}
