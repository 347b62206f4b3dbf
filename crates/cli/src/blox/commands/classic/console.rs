//! Prompts and replies, typed or piped.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
};

use crate::common::{input::Lines, output::printable};

pub(super) struct Console {
    pub(super) out: anstream::Stdout,
    input: Lines,
    /// Piped input is echoed, so that the run reads like a typed one.
    echoes: bool,
    has_ended: bool,
}

impl Console {
    pub(super) fn open() -> Self {
        Self {
            out: anstream::stdout(),
            input: Lines::typed(),
            echoes: !io::stdin().is_terminal(),
            has_ended: false,
        }
    }

    pub(super) fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    /// Prompts until `read` accepts a reply, which it gets trimmed and in capitals. Once the input
    /// has ended, the answer is always `None`.
    pub(super) fn ask<T>(
        &mut self,
        prompt: &str,
        complaint: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> anyhow::Result<Option<T>> {
        while !self.has_ended {
            write!(self.out, "{prompt}")?;
            self.out.flush()?;
            let Some(line) = self.input.next().transpose()? else {
                self.has_ended = true;
                self.say("")?;
                break;
            };
            let reply = line.text.trim_start_matches('\u{feff}');
            if self.echoes {
                self.say(printable(reply))?;
            }
            match read(&reply.trim().to_ascii_uppercase()) {
                None => self.say(complaint)?,
                answer => return Ok(answer),
            }
        }
        Ok(None)
    }
}
