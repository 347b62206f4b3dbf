//! `blox verify`.

use std::{
    io::Write,
    iter,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, ensure};
use blox_core::{Moves, State};
use serde::Serialize;

use super::show::write_map;
use crate::blox::{
    Context, Pace,
    levels::{Listed, Source},
    render::words::length,
};
use crate::common::{batch::Entry, exit::Exit, input, output::Format};

const EXAMPLES: &str = "\
Solutions are LURD in either case, one for each level, in order. With none given, those in the
level file are checked: all of a level's must win, and the shortest is reported. With --plain,
each level prints `won MOVES PUSHES`, or `failed: why`.

Examples:
  blox verify --file levels.txt --level 2 rdLLuu
  blox verify --file solved.sok
  blox solve --file levels.txt --plain | blox verify --file levels.txt --solutions -";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solutions: Solutions,
}

/// The options that give each level a solution.
#[derive(Debug, clap::Args)]
pub(super) struct Solutions {
    /// The solutions [default: those in the level file]
    #[arg(value_name = "LURD")]
    given: Vec<String>,
    /// A file with one solution a line, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "given")]
    solutions: Option<PathBuf>,
}

/// A level, and the text of the solution that was given apart from it, if any.
pub(super) struct Claim {
    pub listed: Listed,
    given: Option<String>,
}

/// Why a claim does not hold, and the position that it leads to.
pub(super) struct Failure {
    pub reason: String,
    end: Box<State>,
}

#[derive(Serialize)]
#[serde(tag = "result", rename_all = "lowercase")]
enum Answer<'a> {
    Won { moves: usize, pushes: usize },
    Failed { reason: &'a str },
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        context.batch(
            Pace::Quick,
            self.solutions.claims(&self.source)?,
            |claim, out| {
                let checked = claim.check()?;
                let answer = match &checked {
                    Ok(moves) => Answer::Won {
                        moves: moves.len(),
                        pushes: moves.pushes(),
                    },
                    Err(failure) => Answer::Failed {
                        reason: &failure.reason,
                    },
                };
                match (context.format, answer) {
                    (Format::People, _) => {
                        claim.listed.write_heading(out)?;
                        match &checked {
                            Ok(moves) => writeln!(out, "Won in {}.\n", length(moves))?,
                            Err(Failure { reason, end }) => {
                                write_map(out, end)?;
                                writeln!(out, "Not a solution: {reason}.\n")?;
                            }
                        }
                    }
                    (Format::Plain, Answer::Won { moves, pushes }) => {
                        writeln!(out, "won {moves} {pushes}")?;
                    }
                    (Format::Plain, Answer::Failed { reason }) => {
                        writeln!(out, "failed: {reason}")?;
                    }
                    (Format::Json, answer) => claim.listed.write_json(out, answer)?,
                }
                Ok(Exit::from_answer(checked.is_ok()))
            },
        )
    }
}

type Texts = Box<dyn Iterator<Item = anyhow::Result<String>>>;

impl Solutions {
    /// Each level with its solution.
    pub(super) fn claims(
        &self,
        source: &Source,
    ) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry<Claim>>> + use<>> {
        let (mut texts, mut levels) = (self.texts(source)?, source.entries()?);
        Ok(iter::from_fn(move || {
            let (level, text) = (levels.next(), texts.as_mut().map(Iterator::next));
            let (level, given) = match (level, text) {
                (None, None | Some(None)) => return None,
                (Some(Err(error)), _) | (_, Some(Some(Err(error)))) => return Some(Err(error)),
                (None, _) => return Some(Err(anyhow!("there are more solutions than levels"))),
                (_, Some(None)) => {
                    let cause = "there are more levels than solutions; choose one with --level";
                    return Some(Err(anyhow!(cause)));
                }
                (Some(Ok(level)), text) => (level, text.flatten().and_then(Result::ok)),
            };
            let input = level.input.map(|listed| Claim { listed, given });
            Some(Ok(Entry {
                line: level.line,
                input,
            }))
        }))
    }

    /// The solutions that were given apart from the levels, if any were.
    fn texts(&self, source: &Source) -> anyhow::Result<Option<Texts>> {
        let Some(path) = &self.solutions else {
            let texts: Texts = Box::new(self.given.clone().into_iter().map(Ok));
            return Ok((!self.given.is_empty()).then_some(texts));
        };
        ensure!(
            path != Path::new("-") || *path != source.file,
            "the levels and the solutions cannot both come from standard input"
        );
        let is_filler = |text: &str| text.is_empty() || text.starts_with([';', '#']);
        let lines = input::lines(path)?;
        let lines =
            lines.filter(move |line| !line.as_ref().is_ok_and(|line| is_filler(line.text.trim())));
        Ok(Some(Box::new(lines.map(|line| {
            let line = line?;
            ensure!(
                !line.is_cut,
                "the solution on line {} is longer than 1 MiB",
                line.number
            );
            Ok(line.text.trim().to_owned())
        }))))
    }
}

impl Claim {
    /// The shortest solution with its pushes marked, if all win. Text that is not LURD is an error.
    pub(super) fn check(&self) -> anyhow::Result<Result<Moves, Failure>> {
        let start = self.listed.start();
        let failure = |reason: String, moves: &Moves| {
            let mut end = Box::new(start.clone());
            _ = end.replay(moves);
            Failure { reason, end }
        };
        let solutions = match self.given.as_deref() {
            Some(word @ ("none" | "unknown")) => {
                return Ok(Err(failure(
                    format!("the solver's answer was {word}"),
                    &Moves::new(),
                )));
            }
            Some(text) => vec![text.parse()?],
            None => self.listed.solutions.read()?,
        };
        let verify = |(moves, number): (&Moves, usize)| {
            start.verify(moves).map_err(|error| match solutions.len() {
                1 => failure(error.to_string(), moves),
                _ => failure(format!("in solution {number}, {error}"), moves),
            })
        };
        let wins: Result<Vec<_>, _> = solutions.iter().zip(1..).map(verify).collect();
        let shortest = wins.map(|wins| wins.into_iter().min_by_key(|moves| moves.len()));
        let missing = || anyhow!("no solution follows this level; give one, or use --solutions");
        shortest.transpose().ok_or_else(missing)
    }
}
