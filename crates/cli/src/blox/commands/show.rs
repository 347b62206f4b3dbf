//! `blox show`, and the coloured maps of the other commands.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anstyle::{AnsiColor, Style};
use blox_core::Zoom;
use serde_json::json;

use crate::blox::{
    Context, Pace,
    levels::{Listed, Source},
    render::words::counted,
};
use crate::common::{exit::Exit, output::Format};

const EXAMPLES: &str = "\
Examples:
  blox show --file levels.txt --level 3 --zoom 2
  blox show --file sokoban.xsb --plain > levels.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Draw each cell N characters wide and high, from 1 to 8
    #[arg(long, value_name = "N", default_value_t)]
    zoom: Zoom,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        context.batch(Pace::Quick, self.source.entries()?, |listed, out| {
            self.write(listed, context.format, out)?;
            Ok(Exit::Done)
        })
    }

    fn write(&self, listed: &Listed, format: Format, out: &mut Vec<u8>) -> io::Result<()> {
        let level = &listed.level;
        let picture = level.zoomed(self.zoom);
        let (width, height) = (level.width(), level.height());
        let (blocks, holes) = (level.blocks().count(), level.holes().count());
        match format {
            Format::People => {
                listed.write_heading(out)?;
                write_map(out, picture)?;
                let (blocks, holes) = (counted(blocks, "block"), counted(holes, "hole"));
                writeln!(out, "{width} by {height}, with {blocks} and {holes}.\n")
            }
            Format::Plain => {
                if let Some(title) = &listed.title {
                    writeln!(out, "; {title}")?;
                }
                writeln!(out, "{picture}\n")
            }
            Format::Json => listed.write_json(
                out,
                json!({
                    "level": picture.to_string(),
                    "width": width,
                    "height": height,
                    "blocks": blocks,
                    "holes": holes,
                }),
            ),
        }
    }
}

/// Writes a level or a position in colour, and ends the line.
pub fn write_map(out: &mut impl Write, map: impl Display) -> io::Result<()> {
    for run in map.to_string().as_bytes().chunk_by(PartialEq::eq) {
        let style = match run[0] {
            b'X' => Style::new().dimmed(),
            b'*' => AnsiColor::Yellow.on_default().bold(),
            b'O' => AnsiColor::Red.on_default().bold(),
            b'P' => AnsiColor::Cyan.on_default().bold(),
            _ => Style::new(),
        };
        style.write_to(out)?;
        out.write_all(run)?;
        style.write_reset_to(out)?;
    }
    writeln!(out)
}
