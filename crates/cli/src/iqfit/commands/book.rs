//! `iqfit book`.

use std::io::Write;

use iqfit_core::{Generator, Level, Rating};
use serde::Serialize;

use super::generate::level_parser;
use crate::common::{batch::Entry, exit::Exit, output::Format};
use crate::iqfit::{
    Context,
    positions::{Book, NOT_THE_BOOKLET},
};

const EXAMPLES: &str = "\
Examples:
  iqfit book --level junior
  iqfit show 25                              Look at one
  iqfit book --seed 7 --plain > mine.txt     Make another book...
  iqfit solve 25 --book mine.txt             ...and use its numbers";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// List only this level
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// Make a new book of the same shape from this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Fields {
    level: Option<Level>,
    score: Option<u32>,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let new_book = self.seed.map(|seed| {
            let puzzles = Generator::new(seed).generate_book();
            Book::Own(
                puzzles
                    .iter()
                    .map(|puzzle| puzzle.challenge.into())
                    .collect(),
            )
        });
        let book = new_book.as_ref().unwrap_or(&context.book);
        let entries = book.positions().into_iter().map(|position| {
            Ok(Entry {
                line: None,
                input: Ok(position),
            })
        });
        let exit = context.batch(entries, |position, out| {
            let needs_rating = self.level.is_some() || context.format != Format::Plain;
            let rating = needs_rating.then(|| position.board.rate().ok()).flatten();
            let (level, score) = (rating.map(Rating::level), rating.map(Rating::score));
            match context.format {
                _ if self.level.is_some() && level != self.level => {}
                Format::People => {
                    let (number, name) = (
                        position.number.unwrap_or_default(),
                        level.map_or("none", Level::name),
                    );
                    writeln!(out, "{number:3}  {name:7}  {}", position.board)?;
                }
                Format::Plain => writeln!(out, "{}", position.board)?,
                Format::Json => {
                    position.write_json(out, Fields { level, score })?;
                }
            }
            Ok(Exit::Done)
        })?;
        if let (Format::People, Book::Ours) = (context.format, book) {
            writeln!(context.format.stdout(), "\nNote that {NOT_THE_BOOKLET}.")?;
        }
        Ok(exit)
    }
}
