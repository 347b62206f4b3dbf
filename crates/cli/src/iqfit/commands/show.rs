//! `iqfit show`.

use std::io::{self, Write};

use anyhow::ensure;
use iqfit_core::Theme;
use serde_json::json;

use crate::common::{exit::Exit, output::Format};
use crate::iqfit::{Context, positions::Source};

const EXAMPLES: &str = "\
With --plain, each position prints as a picture on one line, with / between the rows.

Examples:
  iqfit show 97
  iqfit show --file board.txt               Also gives a picture's placement string
  iqfit show --svg n33SS30N > challenge.svg";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Print one position as an SVG image
    #[arg(long)]
    svg: bool,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        if self.svg {
            ensure!(
                context.format == Format::People,
                "--svg does not go with --plain or --json"
            );
            let position = self.source.only(context, "--svg")?;
            if position.number.is_some() {
                context.book.note_numbers();
            }
            let title = format!("IQFit position {}", position.board);
            let image = position.board.drawing(Theme::Light).svg(&title);
            writeln!(io::stdout(), "{image}")?;
            return Ok(Exit::Done);
        }
        context.batch(self.source.entries(context)?, |position, out| {
            let picture = || position.board.picture().to_string();
            match context.format {
                Format::People => {
                    context.draw(position, position.board, out)?;
                    writeln!(out, "{}\n", position.board)?;
                }
                Format::Plain => writeln!(out, "{}", picture().replace('\n', "/"))?,
                Format::Json => position
                    .write_json(out, json!({ "rows": Vec::from_iter(picture().lines()) }))?,
            }
            Ok(Exit::Done)
        })
    }
}
