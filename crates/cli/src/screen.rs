//! What the two full-screen games share: the terminal, menus, saving and background searches.
//!
//! A game supplies a [`Lobby`], which offers puzzles, and a [`Table`], at which one is played.

mod app;
mod bars;
mod input;
mod job;
mod menu;
mod paths;
mod picker;
mod prompt;
mod store;
mod terminal;
mod theme;

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use ratatui::{buffer::Buffer, layout::Rect};
use serde::{Serialize, de::DeserializeOwned};

use self::app::App;
pub use self::{
    bars::{Heading, Key},
    input::{Arrow, Input},
    job::{Job, Stop},
    menu::{Item, beside},
    paths::{file_name, typed_path},
    picker::{Entry, Picker},
    store::Stored,
    theme::{FAINT, Message, Tint},
};
use crate::common::{self, exit::Exit, output};

/// One puzzle in play.
pub trait Table {
    /// All that is kept of it between runs.
    type Game: Clone + PartialEq + Serialize + DeserializeOwned + Send + 'static;
    /// What the player has achieved.
    type Record: Stored;

    fn new(game: Self::Game) -> Self;
    fn game(&self) -> &Self::Game;
    fn is_won(&self) -> bool;
    /// Enters the game, which is won, in the record.
    fn note_win(&self, record: &mut Self::Record);

    fn handle(&mut self, input: Input) -> Flow;
    /// Takes in what searches have found and moves animations on. Tells whether any is still going.
    fn tick(&mut self) -> bool {
        false
    }

    fn heading(&self) -> Heading;
    fn keys(&self) -> &'static [Key];
    fn draw(&mut self, record: &Self::Record, area: Rect, buffer: &mut Buffer);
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

type Game<L> = <<L as Lobby>::Table as Table>::Game;
type Record<L> = <<L as Lobby>::Table as Table>::Record;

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

    fn menu(&self, record: &Record<Self>) -> Vec<Item<Self::Choice>>;
    /// Steps the value of a menu item.
    fn adjust(&mut self, choice: Self::Choice, forwards: bool, record: &Record<Self>);
    fn choose(&mut self, choice: Self::Choice, record: &Record<Self>) -> Page<Self>;
    /// Opens what the player typed.
    fn open(&mut self, text: &str, record: &Record<Self>) -> anyhow::Result<Page<Self>>;
    /// Moves on from a game, won or not.
    fn after(&mut self, game: &Game<Self>, record: &Record<Self>) -> anyhow::Result<Page<Self>>;
    /// What the command line asked for, given the unfinished game of the last run.
    fn first_page(&mut self, unfinished: Option<&Game<Self>>, record: &Record<Self>) -> Page<Self>;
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
    /// A puzzle is being made.
    Waiting(Job<Game<L>>),
    /// Puts this game on the table.
    Start(Game<L>),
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
        terminal::run(&mut app)?;
        app.troubles().for_each(output::note);
        if let Some(farewell) = app.farewell() {
            writeln!(io::stdout(), "{farewell}")?;
        }
        Ok(Exit::Done)
    }
}
