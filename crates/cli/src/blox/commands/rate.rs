//! `blox rate`.

use std::io::{self, Write};

use blox_core::{Cell, Critique, RateError, Rating};
use serde::Serialize;

use super::{
    search::{self, Limits},
    show::write_map,
};
use crate::blox::{
    Context,
    levels::{Listed, Source},
};
use crate::common::{exit::Exit, output::Format};

const EXAMPLES: &str = "\
The score is on the scale of `generate --difficulty`, and may pass 100. It is exact for most
small levels, and an estimate for the others. The map shows what a designer could change: dead
squares, useless floor and filler blocks. With --plain, each level prints only its score,
`none` (proved unsolvable) or `unknown` (a limit ran out).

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

/// All that is found out about one level.
#[derive(Serialize)]
struct Findings {
    dead_squares: Vec<Cell>,
    #[serde(flatten)]
    answer: Answer,
}

#[derive(Serialize)]
#[serde(tag = "result", rename_all = "lowercase")]
enum Answer {
    Rated(Critique),
    None { reason: String },
    Unknown { reason: String },
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        self.limits
            .batch(context, &self.source, |listed, budget, out| {
                let start = listed.start();
                if context.format == Format::Plain {
                    let rated = start.rate(budget);
                    match &rated {
                        Ok(rating) => writeln!(out, "{}", rating.score())?,
                        Err(RateError::Unsolvable(_)) => writeln!(out, "none")?,
                        Err(_) => writeln!(out, "unknown")?,
                    }
                    return Ok(exit(&rated));
                }
                let critique = start.critique(budget);
                let exit = exit(&critique);
                let findings = Findings {
                    dead_squares: start.dead_squares(),
                    answer: critique.map_or_else(Answer::from, Answer::Rated),
                };
                if context.format == Format::Json {
                    listed.write_json(out, findings)?;
                } else {
                    findings.write(listed, out)?;
                }
                Ok(exit)
            })
    }
}

fn exit<T>(result: &Result<T, RateError>) -> Exit {
    match result {
        Ok(_) => Exit::Done,
        Err(RateError::Unsolvable(_)) => Exit::Negative,
        Err(_) => Exit::LimitReached,
    }
}

impl From<RateError> for Answer {
    fn from(error: RateError) -> Self {
        let reason = match error {
            RateError::Unsolvable(obstacle) => {
                let reason = obstacle.to_string();
                return Self::None { reason };
            }
            RateError::Unknown(limit) => search::explain(limit).into(),
            other => other.to_string(),
        };
        Self::Unknown { reason }
    }
}

impl Findings {
    fn write(&self, listed: &Listed, out: &mut Vec<u8>) -> io::Result<()> {
        listed.write_heading(out)?;
        self.write_marked_map(listed, out)?;
        match &self.answer {
            Answer::Rated(critique) => write_rating(&critique.rating, out)?,
            Answer::None { reason } => {
                writeln!(out, "It cannot be won: {reason}.")?;
                if let Some(caveat) = listed.notation.caveat() {
                    writeln!(out, "{caveat}")?;
                }
            }
            Answer::Unknown { reason } => writeln!(out, "No answer: {reason}.")?,
        }
        writeln!(out)
    }

    /// The map, and a key to the marks that are on it. A later mark covers an earlier one.
    fn write_marked_map(&self, listed: &Listed, out: &mut Vec<u8>) -> io::Result<()> {
        let mut marks = vec![(
            (' ', '.'),
            &self.dead_squares,
            "dead square: a block there can never reach a hole",
        )];
        if let Answer::Rated(critique) = &self.answer {
            let floor = "useless floor: the solution stands if it is walled up";
            let block = "filler block: the level is as hard without it and its hole";
            marks.push(((' ', '~'), &critique.useless_floor, floor));
            marks.push((('*', '?'), &critique.filler_blocks, block));
        }
        let picture = listed.level.to_string();
        let plain = Vec::from_iter(picture.lines().map(|row| Vec::from_iter(row.chars())));
        let mut marked = plain.clone();
        for &((under, mark), cells, _) in &marks {
            for cell in cells {
                let (row, column) = (usize::from(cell.row()), usize::from(cell.column()));
                if plain[row][column] == under {
                    marked[row][column] = mark;
                }
            }
        }
        for row in &marked {
            write_map(out, String::from_iter(row))?;
        }
        marks.retain(|((_, mark), ..)| marked.iter().any(|row| row.contains(mark)));
        for ((_, mark), _, meaning) in marks {
            writeln!(out, "   {mark} {meaning}")?;
        }
        Ok(())
    }
}

fn write_rating(rating: &Rating, out: &mut Vec<u8>) -> io::Result<()> {
    let score = rating.score();
    if rating.is_exact() {
        writeln!(out, "Difficulty {score}, exact. In its simplest solution:")?;
    } else {
        writeln!(
            out,
            "Difficulty {score}, an estimate that may be too high. In one solution:"
        )?;
    }
    for (what, count) in [
        ("switches from an unfinished block", rating.switches()),
        ("most between two filled holes", rating.tangle()),
        ("detours away from a block's hole", rating.detours()),
        ("pushes in those detours", rating.away_pushes()),
        ("holes filled to open a way", rating.gates()),
        ("most turns of one block", rating.turns()),
        ("pushes in all", rating.solution().pushes()),
    ] {
        writeln!(out, "   {:34}{count:4}", format!("{what}:"))?;
    }
    Ok(())
}
