//! `iqfit solve`.

use std::io::{self, Write};

use iqfit_core::{Board, CellSet, Uniqueness};
use serde::Serialize;

use crate::common::{exit::Exit, output::Format};
use crate::iqfit::{
    Context,
    positions::{Position, Source},
    render::draw,
};

const EXAMPLES: &str = "\
Examples:
  iqfit solve n33SS30N
  iqfit solve --all g82EI63SL02Ws23S
  iqfit solve --plain --file challenges.txt
  iqfit solve --all --plain empty > every-tiling.txt";

/// A listing is written out whenever it has grown to this many bytes.
const LISTING_CHUNK: usize = 1 << 15;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// List every solution of one position
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Solved {
        solution: Board,
        unique: bool,
    },
    Unsolvable {
        solution: (),
        reason: Option<String>,
    },
    All {
        solutions: Vec<Board>,
    },
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        if self.all {
            return list_all(&self.source.only(context, "--all")?, context);
        }
        context.batch(self.source.entries(context)?, |position, out| {
            let is_solved = match context.format {
                Format::People => write_for_people(position, context, out)?,
                Format::Plain => write_plain(position.board, out)?,
                Format::Json => write_json(position, out)?,
            };
            Ok(Exit::from_answer(is_solved))
        })
    }
}

/// The first solution, and whether it is the only one.
fn solve(board: Board) -> Option<(Board, bool)> {
    match board.solve_unique() {
        Uniqueness::None => None,
        Uniqueness::One(solution) => Some((solution, true)),
        Uniqueness::Several(first, _) => Some((first, false)),
    }
}

fn write_for_people(position: &Position, context: &Context, out: &mut Vec<u8>) -> io::Result<bool> {
    let Some((solution, is_unique)) = solve(position.board) else {
        return explain_failure(position, context, out).map(|()| false);
    };
    context.draw(position, solution, out)?;
    let standing = if is_unique {
        "This is the only solution."
    } else {
        "There is more than one solution; --all lists them."
    };
    writeln!(out, "{solution}\n{standing}\n").map(|()| true)
}

fn explain_failure(position: &Position, context: &Context, out: &mut Vec<u8>) -> io::Result<()> {
    context.draw(position, position.board, out)?;
    if let Some(obstacle) = position.board.obstacle() {
        writeln!(out, "No solution: {obstacle}.")?;
    }
    writeln!(out, "`iqfit hint` finds the fewest pieces to take back.\n")
}

fn write_plain(board: Board, out: &mut Vec<u8>) -> io::Result<bool> {
    match board.solve() {
        Some(solution) => writeln!(out, "{solution}").map(|()| true),
        None => writeln!(out, "none").map(|()| false),
    }
}

fn write_json(position: &Position, out: &mut Vec<u8>) -> io::Result<bool> {
    let solved = solve(position.board);
    let reason = || {
        position
            .board
            .obstacle()
            .map(|obstacle| obstacle.to_string())
    };
    let answer = match solved {
        Some((solution, unique)) => Answer::Solved { solution, unique },
        None => Answer::Unsolvable {
            solution: (),
            reason: reason(),
        },
    };
    position.write_json(out, answer).map(|()| solved.is_some())
}

fn list_all(position: &Position, context: &Context) -> anyhow::Result<Exit> {
    let (mut stdout, mut out) = (context.format.stdout(), Vec::new());
    let is_solvable = position.board.solve().is_some();
    let solutions = position.board.solutions();
    match context.format {
        Format::Json => {
            position.write_json(
                &mut out,
                Answer::All {
                    solutions: solutions.collect(),
                },
            )?;
        }
        Format::Plain if !is_solvable => writeln!(out, "none")?,
        Format::People if !is_solvable => explain_failure(position, context, &mut out)?,
        format => {
            if format == Format::People {
                context.book.write_heading(position, &mut out)?;
            }
            for (solution, number) in solutions.zip(1..) {
                if format == Format::People {
                    draw::board(solution, CellSet::EMPTY, &mut out)?;
                    writeln!(out, "Solution {number}: {solution}\n")?;
                } else {
                    writeln!(out, "{solution}")?;
                }
                if out.len() >= LISTING_CHUNK {
                    stdout.write_all(&out)?;
                    out.clear();
                }
            }
        }
    }
    stdout.write_all(&out)?;
    Ok(Exit::from_answer(is_solvable))
}
