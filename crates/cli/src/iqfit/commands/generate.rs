//! `iqfit generate`.

use std::{collections::HashSet, io::Write};

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use iqfit_core::{CellSet, Generator, Level, Puzzle};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde_json::json;

use crate::common::{self, exit::Exit, output::Format};
use crate::iqfit::{Context, render::draw};

const EXAMPLES: &str = "\
Examples:
  iqfit generate --level expert
  iqfit generate --level wizard --seed 7 --count 24 --plain > wizard.txt
  iqfit generate --minimal --count 10 --json";

/// Far below the number of different challenges, so that finding one more is always quick.
const MAX_COUNT: usize = 100_000;
/// The same for wizards, of which there are only some tens of thousands.
const MAX_WIZARDS: usize = 10_000;
/// How many challenges are made, on all threads, before they are handed on.
const ROUND: usize = 256;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_group("kind", |group| group.required(true)))]
pub struct Args {
    #[command(flatten)]
    order: Order,
}

/// Which challenges to make.
#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("kind"))]
pub struct Order {
    /// Make new challenges of this level
    #[arg(long, group = "kind", value_name = "NAME", ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// Make new challenges from which no given can go, of whatever level
    #[arg(long, group = "kind")]
    minimal: bool,
    /// The same seed gives the same challenges [default: random]
    #[arg(long, value_name = "N", requires = "kind")]
    seed: Option<u64>,
    /// How many to make, all different
    #[arg(long, value_name = "K", requires = "kind")]
    count: Option<usize>,
}

pub fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse())
}

impl Order {
    pub fn is_given(&self) -> bool {
        self.level.is_some() || self.minimal
    }

    pub fn count(&self) -> Option<usize> {
        self.count
    }

    /// Hands the seed's first `count` different challenges to `take`, some at a time.
    pub fn make(
        &self,
        count: usize,
        context: &Context,
        mut take: impl FnMut(&[Puzzle]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let most = if self.level == Some(Level::Wizard) {
            MAX_WIZARDS
        } else {
            MAX_COUNT
        };
        ensure!(
            count <= most,
            "--count can be at most {most} for such challenges"
        );
        let seed = common::seed_or_random(self.seed)?;
        let make_one = |place: usize| {
            let mut generator = Generator::new(seed).skip(place as u64);
            match self.level {
                Some(level) => generator.generate(level),
                None => generator.generate_minimal(),
            }
        };
        let threads = context.jobs.get().min(count.max(1));
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .use_current_thread()
            .build()?;
        let (mut seen, mut made) = (HashSet::new(), 0);
        while seen.len() < count {
            let places = made..made + ROUND.min(count - seen.len());
            made = places.end;
            let mut puzzles: Vec<Puzzle> =
                pool.install(|| places.into_par_iter().map(make_one).collect());
            puzzles.retain(|puzzle| seen.insert(puzzle.challenge));
            context.progress.suspend(|| take(&puzzles))?;
            context
                .progress
                .show(|| format!("{} of {count} made", seen.len()));
        }
        Ok(())
    }
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let mut stdout = context.format.stdout();
        self.order.make(self.order.count.unwrap_or(1), context, |puzzles| {
            let mut out = Vec::new();
            for &Puzzle { challenge, solution, rating, .. } in puzzles {
                let (level, score) = (rating.level(), rating.score());
                match context.format {
                    Format::People => {
                        draw::board(challenge, CellSet::EMPTY, &mut out)?;
                        writeln!(out, "{challenge}: level {level}, score {score}\n")?;
                    }
                    Format::Plain => writeln!(out, "{challenge}")?,
                    Format::Json => {
                        let object = json!({ "position": challenge, "solution": solution, "level": level, "score": score });
                        writeln!(out, "{object}")?;
                    }
                }
            }
            Ok(stdout.write_all(&out)?)
        })?;
        Ok(Exit::Done)
    }
}
