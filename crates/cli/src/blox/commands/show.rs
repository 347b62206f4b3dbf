//! `blox show`, and the coloured maps of the other commands.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anstyle::{AnsiColor, Style};
use anyhow::ensure;
use blox_core::{Notation, Rules, Theme, Zoom};
use serde::Serialize;

use crate::blox::{
    Context, Pace,
    levels::{Listed, Source},
    render::words::counted,
};
use crate::common::{exit::Exit, output::Format};

const EXAMPLES: &str = "\
--plain, --xsb and --one-line print a level file, with each level's title and rule.

Examples:
  blox show --file levels.txt --level 3 --zoom 2
  blox show --file sokoban.xsb --plain > levels.txt
  blox show --file levels.txt --xsb > levels.xsb
  blox show --file levels.txt --level 3 --svg > level.svg";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Draw each cell N characters wide and high, from 1 to 8
    #[arg(long, value_name = "N", default_value_t, conflicts_with_all = ["svg", "one_line"])]
    zoom: Zoom,
    /// Write Sokoban's notation
    #[arg(long, group = "form")]
    xsb: bool,
    /// Write each map as one word, which survives a chat message or a link
    #[arg(long, group = "form")]
    one_line: bool,
    /// Write one level as a picture
    #[arg(long, group = "form")]
    svg: bool,
}

#[derive(Serialize)]
struct Shown {
    level: String,
    width: u8,
    height: u8,
    blocks: usize,
    holes: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
}

impl Args {
    pub fn run(&self, context: &Context) -> anyhow::Result<Exit> {
        let mut entries = self.source.entries()?;
        if self.svg && context.format != Format::Json {
            let first = entries.next().transpose()?;
            let cause = "a picture holds one level, and the file has more; choose one with --level";
            ensure!(entries.next().transpose()?.is_none(), cause);
            entries = Box::new(first.into_iter().map(Ok));
        }
        context.batch(Pace::Quick, entries, |listed, out| {
            self.write(listed, context.format, out)?;
            Ok(Exit::Done)
        })
    }

    fn write(&self, listed: &Listed, format: Format, out: &mut Vec<u8>) -> io::Result<()> {
        let (level, rules) = (&listed.level, listed.rules);
        let title = listed.title.as_deref().unwrap_or_default();
        let notation = if self.xsb {
            Notation::Sokoban
        } else {
            Notation::Blox
        };
        let map = level.written(notation).zoom(self.zoom);
        let picture = || {
            listed
                .start()
                .drawing(Theme::Light)
                .svg(listed.title.as_deref().unwrap_or("A Blox level"))
        };
        let (width, height) = (level.width(), level.height());
        let (blocks, holes) = (level.blocks().count(), level.holes().count());
        match format {
            Format::Json => {
                let level = match (self.svg, self.one_line) {
                    (true, _) => picture(),
                    (_, true) => level.one_line(rules),
                    _ => map.to_string(),
                };
                let rules = Some(rules).filter(|rules| rules.multi_push());
                listed.write_json(
                    out,
                    Shown {
                        level,
                        width,
                        height,
                        blocks,
                        holes,
                        rules,
                    },
                )
            }
            _ if self.svg => writeln!(out, "{}", picture().trim_end()),
            _ if self.one_line => writeln!(out, "{}", map.title(title).rules(rules).on_one_line()),
            Format::People if !self.xsb => {
                listed.write_heading(out)?;
                write_map(out, map)?;
                let (blocks, holes) = (counted(blocks, "block"), counted(holes, "hole"));
                writeln!(out, "{width} by {height}, with {blocks} and {holes}.\n")
            }
            _ => writeln!(out, "{}\n", map.title(title).rules(rules)),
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
            b'A'..=b'C' | b'!' => AnsiColor::Green.on_default().bold(),
            _ => Style::new(),
        };
        style.write_to(out)?;
        out.write_all(run)?;
        style.write_reset_to(out)?;
    }
    writeln!(out)
}
