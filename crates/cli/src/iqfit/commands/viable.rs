//! `iqfit viable`.

use std::{io::Write, path::PathBuf};

use anyhow::{Context as _, ensure};
use iqfit_core::{Cell, Placement};
use serde_json::json;

use crate::common::{exit::Exit, output::Format};
use crate::iqfit::{Context, positions::Source, render::draw};

const EXAMPLES: &str = "\
A viable placement covers the cell and fits. It need not lead to a solution.

Examples:
  iqfit viable n33SS30N 0 4
  iqfit viable --plain --file challenges.txt 0 0";

const USAGE: &str = "\
iqfit viable [OPTIONS] <POSITION> <COLUMN> <ROW>
       iqfit viable [OPTIONS] --file <F> <COLUMN> <ROW>";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub struct Args {
    /// The position, then a column from 0 to 9 and a row from 0 to 4
    #[arg(required = true, num_args = 2.., value_name = "POSITION COLUMN ROW")]
    arguments: Vec<String>,
    /// Read the positions from a file, or from standard input for -
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
}

impl Args {
    pub fn run(mut self, context: &Context) -> anyhow::Result<Exit> {
        let mut last_number = || self.arguments.pop()?.parse().ok();
        let cell = last_number().and_then(|row| Cell::new(last_number()?, row));
        let cell = cell.context("end with a column from 0 to 9 and a row from 0 to 4")?;
        let Args { arguments, file } = self;
        ensure!(
            arguments.is_empty() == file.is_some(),
            "give either a position or --file"
        );
        context.batch(
            Source { arguments, file }.entries(context)?,
            |position, out| {
                let viable = position.board.viable(cell);
                match context.format {
                    Format::People => {
                        context.book.write_heading(position, out)?;
                        draw::board(position.board, cell.into(), out)?;
                        writeln!(
                            out,
                            "Viable placements at {}: {}",
                            cell.in_words(),
                            viable.len()
                        )?;
                        viable
                            .chunks(16)
                            .try_for_each(|line| write_line(line, out))?;
                        writeln!(out)?;
                    }
                    Format::Plain => write_line(&viable, out)?,
                    Format::Json => {
                        position.write_json(out, json!({ "cell": cell, "viable": viable }))?;
                    }
                }
                Ok(Exit::Done)
            },
        )
    }
}

fn write_line(placements: &[Placement], out: &mut Vec<u8>) -> std::io::Result<()> {
    for (index, placement) in placements.iter().enumerate() {
        write!(out, "{}{placement}", if index == 0 { "" } else { " " })?;
    }
    writeln!(out)
}
