//! `blox generate`.

use std::{io::Write, iter};

use anyhow::ensure;
use blox_core::{
    Budget, Constraints, Difficulty, Family, GenerateError, Generator, Notation, Preset, Puzzle,
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde::Serialize;

use super::show::write_map;
use crate::blox::Context;
use crate::common::{self, exit::Exit, output::Format};

const EXAMPLES: &str = "\
The levels of a difficulty all differ. Those of a preset may repeat, since easy has few.

Examples:
  blox generate --preset hard
  blox generate --difficulty 60 --seed 7 --count 20 > levels.txt
  blox generate --difficulty 40 --family corridor      Holes in a row, as in NetHack
  blox generate --difficulty 20 --size 10x10 --blocks 4
  blox generate --difficulty 30 --multi-push --json    With a solution and a rating";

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
    /// Columns and rows, border included
    #[arg(long, value_name = "WxH", conflicts_with = "preset", value_parser = parse_size)]
    size: Option<(u8, u8)>,
    /// How many blocks, from 1 to 8
    #[arg(long, value_name = "N", conflicts_with = "preset")]
    blocks: Option<usize>,
    /// The kind of level [default: any]
    #[arg(long, conflicts_with = "preset", ignore_case = true, value_parser = family_parser())]
    family: Option<Family>,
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

fn family_parser() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(Family::ALL.map(Family::name)).try_map(|name| name.parse())
}

fn parse_size(text: &str) -> Result<(u8, u8), &'static str> {
    let size = |(width, height): (&str, &str)| width.parse().ok().zip(height.parse().ok());
    let size = text.split_once(['x', 'X']).and_then(size);
    size.ok_or("expected a width and a height of at most 128, such as 10x10")
}

#[derive(Serialize)]
struct Numbered<'a> {
    number: usize,
    title: &'a str,
    #[serde(flatten)]
    puzzle: &'a Puzzle,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let (constraints, rules) = (self.constraints(), context.rules);
        let (seed, count) = (common::seed_or_random(self.seed)?, self.count as usize);
        let mut failure = None;
        let made = self.make(seed, context)?;
        let made = made.map_while(|made| made.map_err(|error| failure = Some(error)).ok());
        let puzzles: Box<dyn Iterator<Item = Puzzle>> = match self.preset {
            Some(_) => Box::new(made),
            None => Box::new(Puzzle::distinct(made)),
        };
        let (mut stdout, mut number) = (context.format.stdout(), 0);
        let mut out = Vec::new();
        for puzzle in puzzles.take(count) {
            number += 1;
            let title = format!("{constraints}, {rules}, seed {seed}, number {number}");
            write(&mut out, context.format, number, &title, &puzzle)?;
            // Presets come too quickly to print one by one.
            if self.preset.is_none() || number % 256 == 0 || number == count {
                context.progress.suspend(|| stdout.write_all(&out))?;
                context
                    .progress
                    .show(|| format!("{number} of {count} made"));
                out.clear();
            }
        }
        failure.map_or(Ok(()), Err)?;
        ensure!(
            number == count,
            "only {number} different levels of that kind were found"
        );
        Ok(Exit::Done)
    }

    fn constraints(&self) -> Constraints {
        let mut constraints = match self.preset {
            Some(preset) => Constraints::from(preset),
            None => self.difficulty.unwrap_or_default().into(),
        };
        if let Some((width, height)) = self.size {
            constraints = constraints.with_size(width, height);
        }
        if let Some(blocks) = self.blocks {
            constraints = constraints.with_blocks(blocks);
        }
        match self.family {
            Some(family) => constraints.with_family(family),
            None => constraints,
        }
    }

    /// The levels of a seed, in order and without end, made on several threads a round at a time.
    fn make(
        &self,
        seed: u64,
        context: &Context,
    ) -> anyhow::Result<impl Iterator<Item = Result<Puzzle, GenerateError>> + use<>> {
        let (constraints, rules, count) = (self.constraints(), context.rules, self.count as usize);
        let threads = context.jobs.min(count.max(1));
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .use_current_thread()
            .build()?;
        let longest_round = threads * if self.preset.is_some() { 256 } else { 16 };
        let mut made = 0;
        let rounds = iter::repeat_with(move || {
            // Rounds start short, so that a request that cannot be met fails soon.
            let length = made
                .min(count.saturating_sub(made))
                .clamp(threads, longest_round);
            let places = (made..made + length).into_par_iter();
            made += length;
            let generator = |place| Generator::new(seed).skip(place as u64);
            let make = |place| generator(place).generate_with(constraints, rules, Budget::new());
            pool.install(|| places.map(make).collect::<Vec<_>>())
        });
        Ok(rounds.flatten())
    }
}

fn write(
    out: &mut Vec<u8>,
    format: Format,
    number: usize,
    title: &str,
    puzzle: &Puzzle,
) -> anyhow::Result<()> {
    if format == Format::Json {
        let numbered = Numbered {
            number,
            title,
            puzzle,
        };
        return Ok(writeln!(out, "{}", serde_json::to_value(numbered)?)?);
    }
    if number > 1 {
        writeln!(out)?;
    }
    let text = puzzle
        .level
        .written(Notation::Blox)
        .title(title)
        .rules(puzzle.rules);
    for line in text.to_string().lines() {
        if format == Format::People && !line.starts_with(';') {
            write_map(out, line)?;
        } else {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}
