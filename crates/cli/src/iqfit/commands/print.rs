//! `iqfit print`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context as _, bail, ensure};
use serde_json::json;

use super::generate::Order;
use crate::common::{exit::Exit, file, output::Format};
use crate::iqfit::render::booklet::{Booklet, Challenge, Paper};
use crate::iqfit::render::pdf;
use crate::iqfit::{
    Context,
    positions::{Book, MAX_LIST, Position, Source},
};

const EXAMPLES: &str = "\
With no positions and no level, it prints the whole book.

Examples:
  iqfit print --level wizard --count 24 --output wizard.pdf
  iqfit print --cut-outs --output book.pdf
  iqfit print --file mine.txt --title 'Club night' --paper letter";

/// How many new challenges are printed if no number is asked for: one level of a book.
const USUAL_COUNT: usize = 24;
const MAX_TITLE: usize = 60;

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_group("source", |group| group.required(false).conflicts_with("kind")))]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    order: Order,
    /// Where to write the PDF, or - for standard output
    #[arg(long, short, value_name = "FILE", default_value = "iqfit.pdf")]
    output: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// The title on the cover and the pages
    #[arg(long, value_name = "TEXT", default_value = "IQFit challenges", value_parser = parse_title)]
    title: String,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t = Paper::A4, ignore_case = true)]
    paper: Paper,
    /// Add a board and pieces to cut out, on sheets of their own
    #[arg(long)]
    cut_outs: bool,
}

fn parse_title(title: &str) -> Result<String, String> {
    if title.chars().count() > MAX_TITLE {
        return Err(format!("a title can have at most {MAX_TITLE} characters"));
    }
    match title.chars().find(|&found| !pdf::can_show(found)) {
        Some(found) => Err(format!(
            "the booklet's font has Western European letters only, and no {found:?}"
        )),
        None => Ok(title.into()),
    }
}

/// Challenges keep their numbers if all have one, and are otherwise counted from 1.
fn numbered(positions: &[Position], context: &Context) -> anyhow::Result<Vec<Challenge>> {
    let keeps_numbers = positions.iter().all(|position| position.number.is_some());
    let challenge = |(position, place): (&Position, usize)| {
        let progress = || format!("{place} of {} rated", positions.len());
        context.progress.show(progress);
        let number = position.number.filter(|_| keeps_numbers).unwrap_or(place);
        let old_number = position.number.filter(|&old| old != number);
        let title = position
            .title
            .clone()
            .filter(|title| *title != number.to_string());
        let title = title.or_else(|| old_number.map(|old| format!("book number {old}")));
        Challenge::new(number, &title.unwrap_or_default(), position.board)
    };
    positions.iter().zip(1..).map(challenge).collect()
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let positions = self.positions(context)?;
        let booklet = Booklet {
            title: &self.title,
            paper: self.paper,
            has_our_numbers: matches!(context.book, Book::Ours)
                && positions.iter().any(|position| position.number.is_some()),
            has_cut_outs: self.cut_outs,
        };
        let pages = booklet.pages(&numbered(&positions, context)?);
        let (challenges, page_count) = (positions.len(), pages.len());
        let bytes = pdf::write(pages, &self.title);
        if self.output == Path::new("-") {
            io::stdout().write_all(&bytes)?;
            return Ok(Exit::Done);
        }
        self.save(&bytes)?;
        let (file, pages) = (self.output.display(), page_count);
        let report = match context.format {
            Format::People => format!("Wrote {file} (challenges: {challenges}, pages: {pages})."),
            Format::Plain => file.to_string(),
            Format::Json => {
                json!({ "file": file.to_string(), "challenges": challenges, "pages": pages })
                    .to_string()
            }
        };
        writeln!(
            io::stdout(),
            "{}",
            crate::common::output::printable(&report)
        )?;
        Ok(Exit::Done)
    }

    fn positions(&self, context: &Context) -> anyhow::Result<Vec<Position>> {
        if self.source.file.is_some() || !self.source.arguments.is_empty() {
            return self.source.all(context);
        }
        if !self.order.is_given() {
            return Ok(context.book.positions());
        }
        let count = self.order.count().unwrap_or(USUAL_COUNT);
        ensure!(
            (1..=MAX_LIST).contains(&count),
            "a booklet has 1 to {MAX_LIST} challenges"
        );
        let mut puzzles = Vec::new();
        self.order.make(count, context, |some| {
            puzzles.extend_from_slice(some);
            Ok(())
        })?;
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        Ok(puzzles
            .iter()
            .map(|puzzle| puzzle.challenge.into())
            .collect())
    }

    fn save(&self, bytes: &[u8]) -> anyhow::Result<()> {
        let (path, name) = (&self.output, self.output.display());
        let write = if self.force {
            file::replace
        } else {
            file::create_new
        };
        match write(path, bytes) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                bail!("{name} exists; choose another --output, or replace it with --force")
            }
            result => result.with_context(|| format!("cannot write {name}")),
        }
    }
}
