//! The `blox` command line: its subcommands, and what they share.

mod commands;
mod levels;
mod render;
mod screen;

use blox_core::Rules;

use crate::common::{
    self,
    batch::{Batch, Entry, JobsArg},
    exit::Exit,
    output::{Format, FormatArgs},
    progress::Progress,
};

const EXAMPLES: &str = "\
Examples:
  blox play
  blox classic                                 Play, one line at a time
  blox generate --difficulty 30 --count 5 > levels.txt
  blox solve --file levels.txt --optimal moves
  blox generate --preset hard | blox rate --file -

A map is walls X, blocks *, holes O and the player P. A paste of NetHack's screen is read too, and
so is Sokoban's XSB, though about six in ten such levels cannot be won by Blox's rules.

Exit codes: 0 done, 1 a negative answer, 2 bad usage or input, 3 a search limit ran out.";

/// Blox: push every block into a hole, and do not fall in yourself
#[derive(Debug, clap::Parser)]
#[command(name = "blox", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Let a straight row of blocks be pushed as one, as a level's `Rules: multi-push` note does
    #[arg(long, global = true, help_heading = "Common options")]
    multi_push: bool,
    #[command(flatten, next_help_heading = "Common options")]
    format: FormatArgs,
    #[command(flatten)]
    jobs: JobsArg,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Play full-screen, by keyboard or mouse
    Play(screen::Args),
    /// Play the classic game, one line at a time
    Classic(commands::classic::Args),
    /// Make levels that can always be won
    Generate(commands::generate::Args),
    /// Solve levels, or prove that they cannot be won
    Solve(commands::solve::Args),
    /// Replay solutions, and name the move at which one fails
    Verify(commands::verify::Args),
    /// Shorten your own solutions
    Improve(commands::improve::Args),
    /// Measure how hard levels are to think through
    Rate(commands::rate::Args),
    /// Draw levels, or convert them to another notation or a picture
    Show(commands::show::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(blox completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Cli {
    /// Does what the command line says.
    pub fn run(self) -> anyhow::Result<Exit> {
        let rules = chosen_rules(self.multi_push);
        let context = Context {
            rules,
            format: self.format.get(),
            jobs: self.jobs.get(),
            progress: Progress::start(),
        };
        match self.command {
            Command::Play(args) => args.run(rules),
            Command::Classic(args) => args.run(rules),
            Command::Generate(args) => args.run(&context),
            Command::Solve(args) => args.run(&context),
            Command::Verify(args) => args.run(&context),
            Command::Improve(args) => args.run(&context),
            Command::Rate(args) => args.run(&context),
            Command::Show(args) => args.run(&context),
            Command::Completions { shell } => common::print_completions::<Self>(shell),
        }
    }
}

fn chosen_rules(multi_push: bool) -> Rules {
    if multi_push {
        Rules::MultiPush
    } else {
        Rules::SinglePush
    }
}

/// What the common options chose.
struct Context {
    rules: Rules,
    format: Format,
    jobs: usize,
    progress: Progress,
}

/// How long one entry of a batch may take.
#[derive(Clone, Copy)]
enum Pace {
    Quick,
    Slow,
}

impl Context {
    fn batch<T: Sync>(
        &self,
        pace: Pace,
        entries: impl Iterator<Item = anyhow::Result<Entry<T>>>,
        answer: impl Fn(&T, &mut Vec<u8>) -> anyhow::Result<Exit> + Sync,
    ) -> anyhow::Result<Exit> {
        let grain = match pace {
            Pace::Quick => 32,
            Pace::Slow => 1,
        };
        let batch = Batch {
            format: self.format,
            jobs: self.jobs,
            read_ahead: 256,
            grain,
            progress: &self.progress,
        };
        batch.run(entries, answer)
    }
}
