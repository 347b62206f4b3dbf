//! Exit codes, and turning a command's result into one.

use std::{io, process::ExitCode};

use super::output;

/// How a command ended. Of several, the greatest applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Everything was answered.
    #[default]
    Done = 0,
    /// An answer was no: no solution, not a win, not valid.
    Negative = 1,
    /// Wrong usage, an unreadable file, a bad entry, or input past a limit.
    BadInput = 2,
    /// A search limit ran out before an answer.
    LimitReached = 3,
}

impl Exit {
    /// [`Exit::Done`] for a yes, [`Exit::Negative`] for a no.
    pub fn from_answer(yes: bool) -> Exit {
        if yes { Exit::Done } else { Exit::Negative }
    }
}

/// Reports an error, unless it only means that the reader of our output has seen enough.
pub(super) fn finish(result: anyhow::Result<Exit>) -> ExitCode {
    let is_closed_pipe = |error: &anyhow::Error| {
        error
            .downcast_ref()
            .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    };
    let exit = match result {
        Ok(exit) => exit,
        Err(error) if is_closed_pipe(&error) => Exit::Done,
        Err(error) => {
            output::complain(format_args!("{error:#}"));
            Exit::BadInput
        }
    };
    ExitCode::from(exit as u8)
}
