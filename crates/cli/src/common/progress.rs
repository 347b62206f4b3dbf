//! A progress line on standard error, for work that turns out to be long.

use std::{
    sync::OnceLock,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that is over sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// Shows only on a terminal, and is wiped when dropped.
#[derive(Debug)]
pub struct Progress {
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// Starts the clock.
    pub fn start() -> Progress {
        Progress {
            started: Instant::now(),
            bar: OnceLock::new(),
        }
    }

    /// Sets the line's text, if the work has gone on long enough to need one.
    pub fn show(&self, message: impl FnOnce() -> String) {
        if self.started.elapsed() >= PATIENCE {
            self.bar
                .get_or_init(|| self.spinner())
                .set_message(message());
        }
    }

    /// Keeps the line out of the way while `print` runs.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn spinner(&self) -> ProgressBar {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
        let style = style.expect("the template is well-formed");
        ProgressBar::new_spinner()
            .with_style(style)
            .with_elapsed(self.started.elapsed())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
