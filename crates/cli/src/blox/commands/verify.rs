//! `blox verify`.

use std::{
    io::Write,
    iter,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, ensure};
use blox_core::{Moves, State, Status};
use serde_json::json;

use super::show::write_map;
use crate::blox::{
    Context, Pace,
    levels::{Listed, Source},
    render::words::{counted, length},
};
use crate::common::{batch::Entry, exit::Exit, input::Lines, output::Format};

/// The longest solution that is read from a file, in bytes.
const MAX_SOLUTION: usize = 1 << 20;

const EXAMPLES: &str = "\
Solutions are LURD in either case, one for each level, in order. With --plain, each
level prints `won MOVES PUSHES`, or `failed: why`.

Examples:
  blox verify --file levels.txt --level 2 rdLLuu
  blox solve --file levels.txt --plain | blox verify --file levels.txt --solutions -";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The solutions
    #[arg(value_name = "LURD", required_unless_present = "solutions")]
    given: Vec<String>,
    /// A file with one solution a line, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "given")]
    solutions: Option<PathBuf>,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        context.batch(Pace::Quick, self.pairs()?, |(listed, solution), out| {
            let mut state = listed.level.start(context.rules);
            let replayed = replay(&mut state, solution)?;
            match (context.format, &replayed) {
                (Format::People, _) => {
                    listed.write_heading(out)?;
                    match &replayed {
                        Ok(moves) => writeln!(out, "Won in {}.\n", length(moves))?,
                        Err(why) => {
                            write_map(out, &state)?;
                            writeln!(out, "Not a solution: {why}.\n")?;
                        }
                    }
                }
                (Format::Plain, Ok(moves)) => {
                    writeln!(out, "won {} {}", moves.len(), moves.pushes())?;
                }
                (Format::Plain, Err(why)) => writeln!(out, "failed: {why}")?,
                (Format::Json, Ok(moves)) => listed.write_json(
                    out,
                    json!({ "result": "won", "moves": moves.len(), "pushes": moves.pushes() }),
                )?,
                (Format::Json, Err(why)) => {
                    listed.write_json(out, json!({ "result": "failed", "reason": why }))?;
                }
            }
            Ok(Exit::from_answer(replayed.is_ok()))
        })
    }

    /// Each level with its solution.
    fn pairs(
        &self,
    ) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry<(Listed, String)>>>> {
        let (mut levels, mut solutions) = (self.source.entries()?, self.solution_texts()?);
        Ok(iter::from_fn(move || {
            match (levels.next(), solutions.next()) {
                (None, None) => None,
                (Some(Err(error)), _) | (_, Some(Err(error))) => Some(Err(error)),
                (None, Some(_)) => Some(Err(anyhow!("there are more solutions than levels"))),
                (Some(_), None) => Some(Err(anyhow!(
                    "there are more levels than solutions; choose one with --level"
                ))),
                (Some(Ok(Entry { line, input })), Some(Ok(solution))) => {
                    let input = input.map(|listed| (listed, solution));
                    Some(Ok(Entry { line, input }))
                }
            }
        }))
    }

    fn solution_texts(&self) -> anyhow::Result<Box<dyn Iterator<Item = anyhow::Result<String>>>> {
        let Some(path) = &self.solutions else {
            return Ok(Box::new(self.given.clone().into_iter().map(Ok)));
        };
        ensure!(
            path != Path::new("-") || *path != self.source.file,
            "the levels and the solutions cannot both come from standard input"
        );
        let lines = Lines::open(path)?.with_max_line(MAX_SOLUTION);
        let texts = lines.map(|line| Ok(line?.text.trim().to_owned()));
        let is_filler = |text: &String| text.is_empty() || text.starts_with([';', '#']);
        Ok(Box::new(
            texts.filter(move |text| !text.as_ref().is_ok_and(is_filler)),
        ))
    }
}

/// The moves with their pushes marked if they win, or else why not. Text that is not LURD is an error.
fn replay(state: &mut State, solution: &str) -> anyhow::Result<Result<Moves, String>> {
    if matches!(solution, "none" | "unknown") {
        return Ok(Err(format!("the solver's answer was {solution}")));
    }
    Ok(match state.replay(&solution.parse()?) {
        Ok(moves) if state.status() == Status::Won => Ok(moves),
        Ok(moves) => {
            let to_fill = counted(state.blocks_left().min(state.holes_left()), "hole");
            Err(format!(
                "{to_fill} still to fill after {}",
                counted(moves.len(), "move")
            ))
        }
        Err(error) => Err(error.to_string()),
    })
}
