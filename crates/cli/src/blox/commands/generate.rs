//! `blox generate`.

use std::io::Write;

use blox_core::{Difficulty, Generator, Preset, Target};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::show::write_map;
use crate::blox::{Context, Pace};
use crate::common::{self, batch::Entry, exit::Exit, output::Format};

const EXAMPLES: &str = "\
Examples:
  blox generate --preset hard
  blox generate --difficulty 60 --seed 7 --count 20 > levels.txt
  blox generate --difficulty 30 --multi-push --json    With a solution";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("target").required(true))]
pub struct Args {
    /// An open room of the classic game
    #[arg(long, group = "target", ignore_case = true, value_parser = preset_parser())]
    preset: Option<Preset>,
    /// A level that is this hard to think through, from 1 to 100
    #[arg(long, group = "target", value_name = "N")]
    difficulty: Option<Difficulty>,
    /// The same seed gives the same levels [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many levels
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u32,
}

pub fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::name)).try_map(|name| name.parse())
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let (target, pace) = match self.preset {
            Some(preset) => (Target::from(preset), Pace::Quick),
            None => (self.difficulty.unwrap_or_default().into(), Pace::Slow),
        };
        let (seed, rules) = (common::seed_or_random(self.seed)?, context.rules);
        let places = (0..u64::from(self.count)).map(|place| {
            let (line, input) = (None, Ok(place));
            Ok(Entry { line, input })
        });
        context.batch(pace, places, |&place, out| {
            let puzzle = Generator::new(seed).skip(place).generate(target, rules);
            let number = place + 1;
            let title = format!("{target}, {rules}, seed {seed}, number {number}");
            let gap = if place == 0 { "" } else { "\n" };
            match context.format {
                Format::People => {
                    writeln!(out, "{gap}; {title}")?;
                    write_map(out, &puzzle.level)?;
                }
                Format::Plain => writeln!(out, "{gap}; {title}\n{}", puzzle.level)?,
                Format::Json => {
                    let object = json!({
                        "number": number,
                        "title": title,
                        "level": puzzle.level,
                        "solution": puzzle.solution,
                    });
                    writeln!(out, "{object}")?;
                }
            }
            Ok(Exit::Done)
        })
    }
}
