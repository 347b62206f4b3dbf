//! What the two full-screen games share: the terminal, menus, saving and background searches.
//!
//! A game supplies a [`Lobby`], which offers puzzles, and a [`Table`], at which one is played.
//! `terminal` turns events into `input` for the `app`, which leads through `pages` to the table,
//! and draws each between the `bars`. A `job` searches in the background, and the `store` writes
//! the core's `save` to disk.

mod app;
mod bars;
mod input;
mod job;
mod pages;
mod paths;
mod save;
mod store;
mod terminal;
mod theme;

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use ratatui::{buffer::Buffer, layout::Rect};

use self::{app::App, pages::unfinished::Unfinished};
pub use self::{
    bars::{Heading, Key},
    input::{Arrow, Input},
    job::Job,
    pages::{
        menu::{Item, beside},
        picker::{Entry, Picker},
    },
    paths::{file_name, typed_path},
    save::Save,
    theme::{FAINT, Message, Tint},
};
use crate::common::{self, exit::Exit, output};

/// One puzzle in play.
pub trait Table {
    type Save: Save;

    fn new(attempt: <Self::Save as Save>::Attempt) -> Self;
    fn attempt(&self) -> &<Self::Save as Save>::Attempt;

    fn handle(&mut self, input: Input) -> Flow;
    /// Takes in what searches have found and moves animations on. Tells whether any is still going.
    fn tick(&mut self) -> bool {
        false
    }

    fn heading(&self) -> Heading;
    fn keys(&self) -> &'static [Key];
    fn draw(&mut self, save: &Self::Save, area: Rect, buffer: &mut Buffer);
    /// What to print on leaving, so that the puzzle can be shared.
    fn farewell(&self) -> String;
}

/// Where an input at the table leads.
#[derive(Clone, Copy, Debug)]
pub enum Flow {
    Stay,
    Menu,
    NextPuzzle,
}

type SaveOf<L> = <<L as Lobby>::Table as Table>::Save;
type AttemptOf<L> = <SaveOf<L> as Save>::Attempt;

/// The puzzles that a game offers.
pub trait Lobby: Sized {
    type Table: Table;
    /// Something that the player can pick in the menu or from a list.
    type Choice: Clone;

    const NAME: &str;
    const RULES: &str;
    /// Asks for the text that [`Lobby::open`] takes.
    const PROMPT: &str;
    /// The commands that work without a terminal.
    const LINE_COMMANDS: &str;

    fn menu(&self, save: &SaveOf<Self>) -> Vec<Item<Self::Choice>>;
    /// Steps the value of a menu item.
    fn adjust(&mut self, choice: Self::Choice, forwards: bool, save: &SaveOf<Self>);
    fn choose(&mut self, choice: Self::Choice, save: &SaveOf<Self>) -> Page<Self>;
    /// Opens what the player typed or pasted, which may have several lines.
    fn open(&mut self, text: &str, save: &SaveOf<Self>) -> anyhow::Result<Page<Self>>;
    /// Moves on from a game, won or not.
    fn after(
        &mut self,
        attempt: &AttemptOf<Self>,
        save: &SaveOf<Self>,
    ) -> anyhow::Result<Page<Self>>;
    /// What the command line asked for, or else the game that the last run left unfinished.
    fn first_page(&mut self, save: &SaveOf<Self>) -> Page<Self>;
    /// Something to tell the player, once.
    fn take_notice(&mut self) -> Option<String> {
        None
    }
}

/// What the window shows.
pub enum Page<L: Lobby> {
    Menu,
    Prompt,
    List(Picker<L::Choice>),
    Unfinished(Unfinished),
    /// A puzzle is being made.
    Waiting(Job<AttemptOf<L>>),
    /// Puts this puzzle on the table, resuming any unfinished game of it.
    Start(AttemptOf<L>),
    /// The game that is on the table.
    Table,
}

/// The options of both `play` commands.
#[derive(Debug, clap::Args)]
pub struct Options {
    /// The same seed gives the same fresh puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep saved games here [default: blox-iqfit in your data folder]
    #[arg(long, value_name = "FOLDER")]
    save_dir: Option<PathBuf>,
}

impl Options {
    pub fn seed(&self) -> anyhow::Result<u64> {
        self.seed.map_or_else(common::random_seed, Ok)
    }

    /// Plays until the player leaves.
    pub fn play<L: Lobby>(&self, lobby: L) -> anyhow::Result<Exit> {
        anyhow::ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "`play` needs a terminal; without one, use {}",
            L::LINE_COMMANDS
        );
        let mut app = App::new(lobby, self.save_dir.as_deref());
        let ended = terminal::run(&mut app);
        app.finish().for_each(output::note);
        ended?;
        if let Some(farewell) = app.farewell() {
            writeln!(io::stdout(), "{farewell}")?;
        }
        Ok(Exit::Done)
    }
}
