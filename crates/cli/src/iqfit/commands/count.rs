//! `iqfit count`, which builds the atlas once a batch is large enough to pay for it.

use std::{io::Write, sync::OnceLock};

use iqfit_core::Atlas;
use serde::Serialize;

use crate::common::{batch::Entry, exit::Exit, output::Format};
use crate::iqfit::{Context, positions::Source};

const EXAMPLES: &str = "\
Examples:
  iqfit count empty
  iqfit count --plain --file challenges.txt";

/// About how many microseconds the search takes to count, by the number of pieces on the board.
const SEARCH_COSTS: [usize; 5] = [5_000, 1_500, 50, 5, 1];
/// About how many it takes to build the atlas.
const ATLAS_COST: usize = 30_000;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
}

#[derive(Serialize)]
struct Fields {
    count: usize,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let (atlas, mut work) = (OnceLock::new(), 0);
        // A batch reads well ahead of its answers, so this decides before the work is done.
        let entries = self.source.entries(context)?.inspect(|entry| {
            if let Ok(Entry {
                input: Ok(position),
                ..
            }) = entry
            {
                work += SEARCH_COSTS.get(position.board.piece_count()).unwrap_or(&0);
            }
            if work > ATLAS_COST {
                atlas.get_or_init(Atlas::new);
            }
        });
        context.batch(entries, |position, out| {
            let count = match atlas.get() {
                Some(atlas) => atlas.count_solutions(position.board),
                None => position.board.count_solutions(),
            };
            match context.format {
                Format::People => {
                    context.draw(position, position.board, out)?;
                    let plural = if count == 1 { "" } else { "s" };
                    writeln!(out, "{} has {count} solution{plural}.\n", position.board)?;
                }
                Format::Plain => writeln!(out, "{count}")?,
                Format::Json => position.write_json(out, Fields { count })?,
            }
            Ok(Exit::from_answer(count > 0))
        })
    }
}
