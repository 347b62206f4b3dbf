//! `iqfit generate`.

use std::io::Write;

use anyhow::{bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use iqfit_core::{Board, CellSet, Colour, Constraints, GenerateError, Generator, Level, Puzzle};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde::Serialize;

use crate::common::{self, exit::Exit, output::Format};
use crate::iqfit::{Context, render::draw};

const EXAMPLES: &str = "\
Examples:
  iqfit generate --level expert
  iqfit generate --level wizard --seed 7 --count 24 --plain > wizard.txt
  iqfit generate --level wizard --max-tries 12
  iqfit generate --givens 3 --give red --leave blue,sky
  iqfit generate --minimal --count 10 --json";

/// Far below the number of different challenges, so that finding one more is always quick.
const MAX_COUNT: usize = 100_000;
/// The same for wizards, of which there are only some tens of thousands.
const MAX_WIZARDS: usize = 10_000;
/// The most challenges that are made, on all threads, before they are handed on.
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
#[command(group = clap::ArgGroup::new("kind").multiple(true))]
pub struct Order {
    /// Make new challenges of this level
    #[arg(long, group = "kind", value_name = "NAME", ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// Make new challenges from which no given can go, of whatever level
    #[arg(long, group = "kind", conflicts_with_all = ["level", "max_tries", "givens", "give", "leave"])]
    minimal: bool,
    /// Let no step of `explain` take more tries than this
    #[arg(long, group = "kind", value_name = "T")]
    max_tries: Option<usize>,
    /// Allow as many tries as `play` does: 0 for a starter, up to 12 for a wizard
    #[arg(long, requires = "level", conflicts_with_all = ["max_tries", "minimal"])]
    fair: bool,
    /// Give exactly so many pieces
    #[arg(long, group = "kind", value_name = "N")]
    givens: Option<usize>,
    /// Give these pieces, named by colour or letter
    #[arg(long, group = "kind", value_name = "PIECES", value_delimiter = ',')]
    give: Vec<Colour>,
    /// Leave these pieces to be placed
    #[arg(long, group = "kind", value_name = "PIECES", value_delimiter = ',')]
    leave: Vec<Colour>,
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
        self.minimal || self.constraints() != Constraints::default()
    }

    pub fn count(&self) -> Option<usize> {
        self.count
    }

    fn constraints(&self) -> Constraints {
        let mut constraints = match self.level {
            Some(level) if self.fair => Constraints::fair(level),
            Some(level) => level.into(),
            None => Constraints::default(),
        };
        if let Some(tries) = self.max_tries {
            constraints = constraints.with_max_tries(tries);
        }
        if let Some(givens) = self.givens {
            constraints = constraints.with_givens(givens);
        }
        constraints
            .giving(self.give.iter().copied())
            .leaving(self.leave.iter().copied())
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
        let constraints = self.constraints();
        let make_one = |place: usize| {
            let mut generator = Generator::new(seed).skip(place as u64);
            match self.minimal {
                true => Ok(generator.generate_minimal()),
                false => generator.generate_with(constraints),
            }
        };
        let threads = context.jobs.get().min(count.max(1));
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads)
            .use_current_thread()
            .build()?;
        let (mut made, mut failure) = (0, None);
        // Rounds start small, so that a request which nothing meets is searched for only once.
        let rounds = std::iter::repeat_with(|| -> Vec<Result<Puzzle, GenerateError>> {
            let wanted = count.saturating_sub(made).max(threads);
            let places = made..made + made.clamp(1, ROUND).min(wanted);
            made = places.end;
            pool.install(|| places.into_par_iter().map(make_one).collect())
        });
        let puzzles = rounds
            .flatten()
            .map_while(|made| made.map_err(|error| failure = Some(error)).ok());
        let (mut puzzles, mut taken) = (Puzzle::distinct(puzzles).take(count), 0);
        loop {
            let some: Vec<Puzzle> = puzzles.by_ref().take(taken.clamp(1, ROUND)).collect();
            if some.is_empty() {
                break;
            }
            taken += some.len();
            context.progress.suspend(|| take(&some))?;
            context.progress.show(|| format!("{taken} of {count} made"));
        }
        drop(puzzles);
        match failure {
            _ if taken == count => Ok(()),
            Some(error) if taken == 0 => Err(error.into()),
            _ => bail!("only {taken} different challenges of that kind were found"),
        }
    }
}

#[derive(Serialize)]
struct Object {
    level: Level,
    position: Board,
    score: u32,
    solution: Board,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let mut stdout = context.format.stdout();
        self.order
            .make(self.order.count.unwrap_or(1), context, |puzzles| {
                let mut out = Vec::new();
                for &Puzzle {
                    challenge,
                    solution,
                    rating,
                    ..
                } in puzzles
                {
                    let (level, score) = (rating.level(), rating.score());
                    match context.format {
                        Format::People => {
                            draw::board(challenge, CellSet::EMPTY, &mut out)?;
                            writeln!(out, "{challenge}: level {level}, score {score}\n")?;
                        }
                        Format::Plain => writeln!(out, "{challenge}")?,
                        Format::Json => {
                            let object = Object {
                                level,
                                position: challenge,
                                score,
                                solution,
                            };
                            writeln!(out, "{}", serde_json::to_string(&object)?)?;
                        }
                    }
                }
                Ok(stdout.write_all(&out)?)
            })?;
        Ok(Exit::Done)
    }
}
