//! `iqfit check`.

use std::io::Write;

use iqfit_core::{Board, PlacementString};
use serde_json::json;

use crate::common::{batch::Entry, exit::Exit, output::Format};
use crate::iqfit::{
    Context, list,
    positions::{Source, marked},
};

const EXAMPLES: &str = "\
This is the one strict command: pieces in the order b g i l n o p r s y, directions in
capitals, and nothing between them. A well-formed string that is not valid is illegal.

Examples:
  iqfit check n33SS30N s90N S30Nn33S
  iqfit check --plain --file challenges.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("arguments", |arg| arg.value_name("STRING").help("Placement strings")))]
pub struct Args {
    #[command(flatten)]
    source: Source,
}

struct Fault {
    verdict: &'static str,
    offset: usize,
    cause: String,
}

fn judge(text: &str) -> Result<(), Fault> {
    let string = text.parse::<PlacementString>().map_err(|error| Fault {
        verdict: "malformed",
        offset: error.offset,
        cause: error.to_string(),
    })?;
    Board::try_from(&string).map_err(|error| Fault {
        verdict: "illegal",
        offset: text
            .find(&error.placement().to_string())
            .unwrap_or_default(),
        cause: error.to_string(),
    })?;
    Ok(())
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let argument = |text: &String| {
            let input = Ok(text.clone());
            Ok(Entry { line: None, input })
        };
        let lines = self.source.file.as_deref().map(list::strings).transpose()?;
        let entries =
            (self.source.arguments.iter().map(argument)).chain(lines.into_iter().flatten());
        context.batch(entries, |text, out| {
            let fault = judge(text).err();
            match (context.format, &fault) {
                (Format::People, None) => writeln!(out, "{text} is valid.")?,
                (
                    Format::People,
                    Some(Fault {
                        verdict,
                        offset,
                        cause,
                    }),
                ) => {
                    writeln!(out, "{verdict}: {}", marked(text, Some(*offset), cause))?;
                }
                (Format::Plain, None) => writeln!(out, "valid")?,
                (Format::Plain, Some(Fault { verdict, cause, .. })) => {
                    writeln!(out, "{verdict}: {cause}")?;
                }
                (Format::Json, _) => {
                    let object = json!({
                        "string": text,
                        "result": fault.as_ref().map_or("valid", |fault| fault.verdict),
                        "reason": fault.as_ref().map(|fault| &fault.cause),
                        "offset": fault.as_ref().map(|fault| fault.offset),
                    });
                    writeln!(out, "{object}")?;
                }
            }
            Ok(Exit::from_answer(fault.is_none()))
        })
    }
}
