//! Answering a stream of inputs on several threads, and printing the answers in input order.

use std::{
    io::Write,
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering},
};

use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use super::{
    exit::Exit,
    output::{self, Format},
    progress::Progress,
};

/// The option that sets the threads for a batch.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct JobsArg {
    /// Threads for a batch, 1 to 256 [default: one per core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl JobsArg {
    /// The number of threads.
    pub fn get(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.map_or_else(cores, usize::from)
    }
}

/// One input of a batch.
#[derive(Debug)]
pub struct Entry<T> {
    /// The line of the file on which it starts, if it is from a file.
    pub line: Option<usize>,
    /// The input, or why it is bad.
    pub input: anyhow::Result<T>,
}

/// How to run a batch.
#[derive(Debug)]
pub struct Batch<'a> {
    /// Decides how a bad entry is shown.
    pub format: Format,
    /// The most threads to use.
    pub jobs: usize,
    /// How many entries are read before any is answered. This bounds the memory.
    pub read_ahead: usize,
    /// How many entries a thread takes at a time: many if they are quick, one if they are slow.
    pub grain: usize,
    /// Where the count of answered entries is shown.
    pub progress: &'a Progress,
}

/// What some consecutive entries print.
#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    /// Each with the length of the text that comes before it.
    complaints: Vec<(usize, String)>,
    exit: Exit,
}

impl Batch<'_> {
    /// Has `answer` write the output for each entry, line end included. If it fails, the entry is
    /// bad and the batch goes on; an error from `entries` ends the batch.
    pub fn run<T: Sync>(
        &self,
        entries: impl Iterator<Item = anyhow::Result<Entry<T>>>,
        answer: impl Fn(&T, &mut Vec<u8>) -> anyhow::Result<Exit> + Sync,
    ) -> anyhow::Result<Exit> {
        let (mut entries, mut stdout) = (entries.fuse(), self.format.stdout());
        let (mut exit, mut pool) = (Exit::Done, None::<ThreadPool>);
        let answered = AtomicUsize::new(0);
        let work = |entries: &[Entry<T>]| {
            let answers = self.answer_all(entries, &answer);
            let total = answered.fetch_add(entries.len(), Ordering::Relaxed) + entries.len();
            self.progress.show(|| format!("{total} done"));
            answers
        };
        loop {
            let mut chunk = Vec::new();
            let read: anyhow::Result<()> = entries
                .by_ref()
                .take(self.read_ahead)
                .try_for_each(|entry| entry.map(|entry| chunk.push(entry)));
            let mut print = |answers: Answers| {
                exit = exit.max(answers.exit);
                self.progress.suspend(|| answers.print(&mut stdout))
            };
            if self.jobs == 1 || chunk.len() <= self.grain {
                chunk
                    .chunks(self.grain)
                    .map(work)
                    .try_for_each(&mut print)?;
            } else {
                let pool = match &mut pool {
                    Some(pool) => pool,
                    none => none.insert(ThreadPoolBuilder::new().num_threads(self.jobs).build()?),
                };
                let grains = chunk.par_chunks(self.grain).with_max_len(1);
                let all: Vec<Answers> = pool.install(|| grains.map(work).collect());
                all.into_iter().try_for_each(&mut print)?;
            }
            read?;
            if chunk.len() < self.read_ahead {
                return Ok(exit);
            }
        }
    }

    fn answer_all<T>(
        &self,
        entries: &[Entry<T>],
        answer: impl Fn(&T, &mut Vec<u8>) -> anyhow::Result<Exit>,
    ) -> Answers {
        let mut answers = Answers::default();
        for entry in entries {
            let start = answers.text.len();
            let result = match &entry.input {
                Ok(input) => answer(input, &mut answers.text).map_err(|cause| format!("{cause:#}")),
                Err(cause) => Err(format!("{cause:#}")),
            };
            let exit = result.unwrap_or_else(|cause| {
                answers.text.truncate(start);
                answers.reject(self.format, entry.line, &cause);
                Exit::BadInput
            });
            answers.exit = answers.exit.max(exit);
        }
        answers
    }
}

impl Answers {
    /// A cause may go on over more lines to mark the place; JSON gets only the first.
    fn reject(&mut self, format: Format, line: Option<usize>, cause: &str) {
        let stand_in = match format {
            Format::Json => {
                format!(
                    "{}\n",
                    serde_json::json!({ "error": cause.lines().next(), "line": line })
                )
            }
            Format::People if line.is_none() => String::new(),
            Format::People | Format::Plain => "error\n".into(),
        };
        self.text.extend_from_slice(stand_in.as_bytes());
        let place = line
            .map(|line| format!("line {line}: "))
            .unwrap_or_default();
        self.complaints.push((self.text.len(), place + cause));
    }

    fn print(&self, stdout: &mut impl Write) -> std::io::Result<()> {
        let mut printed = 0;
        for (end, complaint) in &self.complaints {
            stdout.write_all(&self.text[printed..*end])?;
            output::complain(complaint);
            printed = *end;
        }
        stdout.write_all(&self.text[printed..])
    }
}
