//! The `iqfit` command line: its subcommands, and what they share.

mod commands;
mod list;
mod positions;
mod render;
mod screen;

use std::{io, path::PathBuf};

use iqfit_core::{Board, CellSet};

use self::{
    positions::{Book, Position},
    render::draw,
};
use crate::common::{
    self,
    batch::{Batch, Entry, JobsArg},
    exit::Exit,
    output::{Format, FormatArgs},
    progress::Progress,
};

const EXAMPLES: &str = "\
Examples:
  iqfit play
  iqfit solve n33SS30N
  iqfit hint --given ns ...ssss.../r...ss..../r........./r...n...../rr.nnn....
  iqfit explain 30
  iqfit print --level wizard --count 24 --output wizard.pdf
  iqfit count --plain --file challenges.txt

A POSITION is a placement string, the word `empty`, a number in our book, or a picture: five
rows of ten letters, with . for an empty cell. `iqfit pieces` shows the letters.

Exit codes: 0 done, 1 a negative answer, 2 bad usage or input.";

/// Solve, rate, make and print IQFit challenges: ten pieces on a board of 10 by 5
#[derive(Debug, clap::Parser)]
#[allow(clippy::doc_markdown, reason = "this is the text of --help")]
#[command(name = "iqfit", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Let numbers mean the challenges of this list, instead of our book's
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        help_heading = "Common options"
    )]
    book: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Common options")]
    format: FormatArgs,
    #[command(flatten)]
    jobs: JobsArg,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Play full-screen, by keyboard or mouse
    Play(screen::Args),
    /// Find a solution, or say why there is none
    Solve(commands::solve::Args),
    /// Get a nudge, or learn which of your pieces is wrong
    Hint(commands::hint::Args),
    /// Reason a whole challenge through, in pictures
    Explain(commands::explain::Args),
    /// See where a wrong placement leads
    WhyNot(commands::why_not::Args),
    /// Count solutions
    Count(commands::count::Args),
    /// Give challenges a level and a score
    Rate(commands::rate::Args),
    /// Make challenges that have exactly one solution
    Generate(commands::generate::Args),
    /// List our book of 120 challenges
    Book(commands::book::Args),
    /// Write a PDF booklet of challenges, with solutions at the back
    Print(commands::print::Args),
    /// Draw positions, in the terminal or as SVG
    Show(commands::show::Args),
    /// Show each piece's letter, colour and shapes
    #[command(after_help = "Example:\n  iqfit pieces")]
    Pieces,
    /// Say whether placement strings are well-formed and valid
    Check(commands::check::Args),
    /// List the placements that can cover a cell
    Viable(commands::viable::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(iqfit completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Cli {
    /// Does what the command line says.
    pub fn run(self) -> anyhow::Result<Exit> {
        let context = Context {
            book: Book::open(self.book.as_deref())?,
            format: self.format.get(),
            jobs: self.jobs,
            progress: Progress::start(),
        };
        match self.command {
            Command::Play(args) => args.run(self.book.as_deref(), context.book),
            Command::Solve(args) => args.run(&context),
            Command::Hint(args) => args.run(&context),
            Command::Explain(args) => args.run(&context),
            Command::WhyNot(args) => args.run(&context),
            Command::Count(args) => args.run(&context),
            Command::Rate(args) => args.run(&context),
            Command::Generate(args) => args.run(&context),
            Command::Book(args) => args.run(&context),
            Command::Print(args) => args.run(&context),
            Command::Show(args) => args.run(&context),
            Command::Pieces => commands::pieces::run(context.format),
            Command::Check(args) => args.run(&context),
            Command::Viable(args) => args.run(&context),
            Command::Completions { shell } => common::print_completions::<Self>(shell),
        }
    }
}

/// What the common options chose.
struct Context {
    book: Book,
    format: Format,
    jobs: JobsArg,
    progress: Progress,
}

impl Context {
    /// Output for people names a numbered position in its heading; other output has no place to.
    fn announce(&self, position: &Position) {
        if position.number.is_some() && self.format != Format::People {
            self.book.note_numbers();
        }
    }

    /// Draws a board for people, under the heading of the position that it comes from.
    fn draw(&self, position: &Position, board: Board, out: &mut Vec<u8>) -> io::Result<()> {
        self.book.write_heading(position, out)?;
        draw::board(board, CellSet::EMPTY, out)
    }

    fn batch<T: Sync>(
        &self,
        entries: impl Iterator<Item = anyhow::Result<Entry<T>>>,
        answer: impl Fn(&T, &mut Vec<u8>) -> anyhow::Result<Exit> + Sync,
    ) -> anyhow::Result<Exit> {
        self.runner(64).run(entries, answer)
    }

    /// For answers that take milliseconds, and many pages.
    fn slow_batch<T: Sync>(
        &self,
        entries: impl Iterator<Item = anyhow::Result<Entry<T>>>,
        answer: impl Fn(&T, &mut Vec<u8>) -> anyhow::Result<Exit> + Sync,
    ) -> anyhow::Result<Exit> {
        self.runner(1).run(entries, answer)
    }

    fn runner(&self, grain: usize) -> Batch<'_> {
        Batch {
            format: self.format,
            jobs: self.jobs.get(),
            read_ahead: 64 * grain,
            grain,
            progress: &self.progress,
        }
    }
}
