//! The limits of a batch of searches: time, memory and Ctrl-C.

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use blox_core::{Budget, Limit, Progress};

use crate::blox::{
    Context, Pace,
    levels::{Listed, Source},
};
use crate::common::{
    batch::Entry,
    exit::Exit,
    output::Format,
    signal::{catch_interrupts, interrupted},
};

/// Without `--timeout`, a search stops after ten seconds or so, and at the same place on every run.
const DEFAULT_NODES: u64 = 10_000_000;

/// The options that limit each search.
#[derive(Debug, clap::Args)]
pub struct Limits {
    /// Give up on a level after this long [default: after 10 million positions, about ten seconds]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Give up on a level that needs more memory than this, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 640)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl Limits {
    /// Has `answer` write the output for each level, searching within the budget that it is given.
    /// Ctrl-C cancels the searches under way and reads no more.
    pub fn batch(
        &self,
        context: &Context,
        source: &Source,
        answer: impl Fn(&Listed, Budget<'_>, &mut Vec<u8>) -> anyhow::Result<Exit> + Sync,
    ) -> anyhow::Result<Exit> {
        self.batch_of(context, source.entries()?, |listed| listed.number, answer)
    }

    /// The same for entries that hold more than a level. `number` tells which level that is.
    pub fn batch_of<T: Sync>(
        &self,
        context: &Context,
        entries: impl Iterator<Item = anyhow::Result<Entry<T>>>,
        number: impl Fn(&T) -> usize + Sync,
        answer: impl Fn(&T, Budget<'_>, &mut Vec<u8>) -> anyhow::Result<Exit> + Sync,
    ) -> anyhow::Result<Exit> {
        let memory = (self.memory as usize).saturating_mul(1 << 20);
        let nodes = self.timeout.map_or(DEFAULT_NODES, |_| u64::MAX);
        let turn_is_taken = AtomicBool::new(false);
        let entries = entries.take_while(|_| !interrupted());
        let exit = context.batch(Pace::Slow, entries, |entry, out| {
            catch_interrupts();
            if interrupted() && context.format == Format::People {
                return Ok(Exit::LimitReached);
            }
            // A script counts lines, so the levels that were read still get an answer.
            let nodes = if interrupted() { 0 } else { nodes };
            let search = Search {
                started: Instant::now(),
                share: memory / 4 / context.jobs,
                turn_is_taken: &turn_is_taken,
                waited: OnceLock::new(),
            };
            let should_stop = |progress: Progress| {
                context.progress.show(|| describe(number(entry), progress));
                search.wait_for_memory(progress.memory);
                interrupted() || self.timeout.is_some_and(|limit| search.elapsed() >= limit)
            };
            let budget = Budget::new().with_nodes(nodes).with_memory(memory);
            answer(entry, budget.with_cancel(&should_stop), out)
        })?;
        Ok(if interrupted() {
            Exit::LimitReached
        } else {
            exit
        })
    }
}

/// Why a search stopped, and what to do about it.
pub fn explain(limit: Limit) -> &'static str {
    match limit {
        _ if interrupted() => "interrupted",
        Limit::Cancelled => "the time ran out",
        Limit::Memory => "the memory limit ran out (see --memory)",
        _ => "the search limit ran out (see --timeout)",
    }
}

fn describe(number: usize, progress: Progress) -> String {
    let millions = progress.nodes as f64 / 1e6;
    let bounds = progress.best.map_or_else(String::new, |best| {
        format!(", best {best}, at least {}", progress.lower_bound)
    });
    format!("level {number}: {millions:.1} million positions{bounds}")
}

/// One search of a batch. Each may use all the memory, so that its answer does not depend on the
/// number of threads, but they take turns to use more than a small share.
struct Search<'a> {
    started: Instant,
    share: usize,
    turn_is_taken: &'a AtomicBool,
    /// How long it waited for its turn, once it has it.
    waited: OnceLock<Duration>,
}

impl Search<'_> {
    fn wait_for_memory(&self, bytes: usize) {
        if bytes > self.share {
            self.waited.get_or_init(|| {
                let since = Instant::now();
                while self.turn_is_taken.swap(true, SeqCst) {
                    thread::sleep(Duration::from_millis(2));
                }
                since.elapsed()
            });
        }
    }

    fn elapsed(&self) -> Duration {
        let waited = self.waited.get().copied().unwrap_or_default();
        self.started.elapsed().saturating_sub(waited)
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        if self.waited.get().is_some() {
            self.turn_is_taken.store(false, SeqCst);
        }
    }
}
