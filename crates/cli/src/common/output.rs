//! The three output formats, and messages on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anstyle::AnsiColor;
use clap::error::ErrorKind;

/// Who the output is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Coloured boards and a sentence.
    People,
    /// One line per input.
    Plain,
    /// One object per input, each on its own line.
    Json,
}

/// The options that choose a [`Format`].
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct FormatArgs {
    /// Print one bare line per input, for scripts
    #[arg(long, global = true)]
    plain: bool,
    /// Print one JSON object per input
    #[arg(long, global = true)]
    json: bool,
}

impl FormatArgs {
    /// clap's own check for conflicts misses options on opposite sides of the subcommand.
    pub(super) fn check(matches: &clap::ArgMatches) -> Result<(), clap::Error> {
        if matches.get_flag("plain") && matches.get_flag("json") {
            let conflict = "the argument '--json' cannot be used with '--plain'";
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, conflict));
        }
        Ok(())
    }

    /// The format that was asked for.
    pub fn get(self) -> Format {
        match (self.plain, self.json) {
            (true, _) => Format::Plain,
            (_, true) => Format::Json,
            _ => Format::People,
        }
    }
}

impl Format {
    /// Standard output, unbuffered. Colours are dropped where they are not wanted.
    pub fn stdout(self) -> Box<dyn Write> {
        match self {
            Format::People => Box::new(anstream::stdout()),
            Format::Plain | Format::Json => Box::new(io::stdout()),
        }
    }
}

/// Replaces what a terminal would act on instead of showing, one character for one.
pub fn printable(text: &str) -> String {
    let is_bidi_control =
        |found| matches!(found, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let show = |found: char| match found {
        '\t' => ' ',
        _ if found.is_control() || is_bidi_control(found) => char::REPLACEMENT_CHARACTER,
        _ => found,
    };
    text.chars().map(show).collect()
}

/// Prints a line on standard error. There is nowhere to report a failure to do so.
pub fn note(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Prints an error on standard error. The message may quote the user, and have several lines.
pub fn complain(message: impl Display) {
    let red = AnsiColor::Red.on_default().bold();
    let lines: Vec<String> = message.to_string().lines().map(printable).collect();
    note(format_args!("{red}error:{red:#} {}", lines.join("\n")));
}
