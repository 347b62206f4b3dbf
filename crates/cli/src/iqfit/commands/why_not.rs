//! `iqfit why-not`: where a wrong placement leads.

use std::io::{self, Write};

use anyhow::{Context as _, anyhow, bail};
use iqfit_core::{Board, Detail, Flaw, Placement, Refutation, WhyNotError};
use serde::Serialize;

use crate::common::{exit::Exit, output::Format};
use crate::iqfit::{Context, positions::marked, render::draw};

const EXAMPLES: &str = "\
It shows the shortest chain from your placement to a dead end. Where the chain picks one of
several ways, the others fail too: add your placement to the position, and ask about any of them.

With --plain it prints `wrong` and the placements of that chain, or `right`. The exit code is 0
for a placement that is right, and 1 for one that is wrong.

Examples:
  iqfit why-not n33SS30N r01W
  iqfit why-not ...ssss.../r...ss..../r........./r...n...../rr.nnn.... red";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A placement string, a picture, a book number or `empty`
    position: String,
    /// The placement that you would like to try, or the colour of a piece on the board
    placement: String,
    /// Follow every way, and not only the shortest chain
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    placement: Placement,
    result: &'static str,
    flaw: Option<&'a Flaw>,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let position = context.book.read(&self.position)?;
        context.announce(&position);
        let placement = self.placement(position.board)?;
        let refutation = match position.board.why_not(placement) {
            Ok(refutation) => Some(refutation),
            Err(WhyNotError::NotWrong(_)) => None,
            Err(error) => bail!(error),
        };
        let mut out = Vec::new();
        match (context.format, &refutation) {
            (Format::People, Some(refutation)) => {
                context.book.write_heading(&position, &mut out)?;
                self.write_for_people(refutation, &mut out)?;
            }
            (Format::People, None) => {
                context.book.write_heading(&position, &mut out)?;
                writeln!(out, "No reason: {}.", WhyNotError::NotWrong(placement))?;
            }
            (Format::Plain, Some(refutation)) => {
                let end = refutation.scenes(Detail::Chain).pop();
                let chain = end
                    .iter()
                    .flat_map(|scene| &scene.laid)
                    .map(Placement::to_string);
                writeln!(out, "wrong {}", Vec::from_iter(chain).join(" "))?;
            }
            (Format::Plain, None) => writeln!(out, "right")?,
            (Format::Json, refutation) => {
                let flaw = refutation.as_ref().map(|refutation| &refutation.flaw);
                let result = if flaw.is_some() { "wrong" } else { "right" };
                position.write_json(
                    &mut out,
                    Answer {
                        placement,
                        result,
                        flaw,
                    },
                )?;
            }
        }
        context.format.stdout().write_all(&out)?;
        Ok(Exit::from_answer(refutation.is_none()))
    }

    fn placement(&self, board: Board) -> anyhow::Result<Placement> {
        let text = &self.placement;
        if let Ok(colour) = text.parse() {
            return (board.placement(colour))
                .with_context(|| format!("{colour} is not on the board"));
        }
        let alone = text.parse::<Board>();
        let alone = alone.map_err(|error| anyhow!(marked(text, error.offset(), error)))?;
        match Vec::from_iter(alone.placements())[..] {
            [placement] => Ok(placement),
            _ => bail!("ask about one placement, such as r01W"),
        }
    }

    fn write_for_people(&self, refutation: &Refutation, out: &mut Vec<u8>) -> io::Result<()> {
        let detail = if self.all {
            Detail::Full
        } else {
            Detail::Chain
        };
        let scenes = refutation.scenes(detail);
        draw::key(out)?;
        draw::scenes(&scenes, out)?;
        if scenes.len() < refutation.scenes(Detail::Full).len() {
            writeln!(out, "--all follows the other ways too.")?;
        }
        Ok(())
    }
}
