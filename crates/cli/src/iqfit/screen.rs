//! `iqfit play`: its options, and the challenges that it offers.

mod table;
mod view;

use std::path::{self, Path, PathBuf};

use iqfit_core::{Attempt, Board, BookNumber, Generator, HOW_TO_PLAY, Level, Origin, Save};

use self::table::Tabletop;
use super::{
    commands::generate::level_parser,
    positions::{Book, NOT_THE_BOOKLET},
};
use crate::{
    common::exit::Exit,
    screen::{self, Entry, Item, Lobby, Page, Picker},
};

const EXAMPLES: &str = "\
With no arguments, it resumes your last game or shows the menu.

Examples:
  iqfit play
  iqfit play 25                   A number in our book
  iqfit play n33SS30N
  iqfit play --level wizard       A fresh challenge
  iqfit play --file mine.txt      A list to choose from";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A placement string, a picture, a book number or `empty`
    position: Option<String>,
    /// Play a fresh challenge of this level
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = level_parser())]
    #[arg(conflicts_with_all = ["position", "file"])]
    level: Option<Level>,
    /// Play your own list of challenges
    #[arg(long, value_name = "F", conflicts_with = "book")]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: screen::Options,
}

impl Args {
    /// `book` has been read from `book_file`, if there is one.
    pub fn run(&self, book_file: Option<&Path>, book: Book) -> anyhow::Result<Exit> {
        let list = match (&self.file, book_file) {
            (Some(path), _) => Some(List::open(path)?),
            (None, Some(path)) => Some(List::new(path, book)?),
            (None, None) => None,
        };
        let mut lobby = Challenges {
            generator: Generator::new(self.options.seed()?),
            level: self.level.unwrap_or(Level::Starter),
            wanted: None,
            list,
        };
        lobby.wanted = match (&self.position, self.level, &lobby.list) {
            (Some(text), ..) => Some(lobby.read(text)?),
            (_, Some(_), _) => Some(Choice::Fresh),
            (.., list) => list.as_ref().map(|_| Choice::List),
        };
        self.options.play(lobby)
    }
}

/// The player's own challenges.
struct List {
    file: String,
    book: Book,
}

impl List {
    fn open(path: &Path) -> anyhow::Result<List> {
        List::new(path, Book::open(Some(path))?)
    }

    fn new(path: &Path, book: Book) -> anyhow::Result<List> {
        let file = path::absolute(path)?.display().to_string();
        Ok(List { file, book })
    }

    fn choices(&self) -> impl Iterator<Item = (usize, Board, Origin)> {
        let positions = self.book.positions().into_iter();
        positions.zip(1..).map(|(position, number)| {
            let file = self.file.clone();
            (number, position.board, Origin::Listed { file, number })
        })
    }
}

#[derive(Clone)]
enum Choice {
    Book,
    Fresh,
    List,
    Typed,
    Challenge(Board, Origin),
}

struct Challenges {
    generator: Generator,
    /// Of the next fresh challenge.
    level: Level,
    list: Option<List>,
    /// What the command line asked for.
    wanted: Option<Choice>,
}

impl Challenges {
    fn generate(&mut self, origin: Origin) -> Page<Self> {
        origin
            .start(&mut self.generator)
            .map_or(Page::Menu, Page::Start)
    }

    /// A position, or a number in the player's list or else in our book.
    fn read(&self, text: &str) -> anyhow::Result<Choice> {
        let book = self.list.as_ref().map_or(&Book::Ours, |list| &list.book);
        let position = book.read(text)?;
        let origin = match (position.number, &self.list) {
            (Some(number), Some(List { file, .. })) => {
                let file = file.clone();
                Origin::Listed { file, number }
            }
            (number, _) => (number.and_then(BookNumber::new)).map_or(Origin::Own, Origin::Book),
        };
        Ok(Choice::Challenge(position.board, origin))
    }
}

fn entry(number: usize, board: Board, origin: Origin, save: &Save) -> Entry<Choice> {
    let (group, note) = match origin {
        Origin::Book(number) => (number.level().name(), format!("Note: {NOT_THE_BOOKLET}.")),
        _ => ("", board.to_string()),
    };
    Entry {
        choice: Choice::Challenge(board, origin),
        is_solved: save.best(board).is_some(),
        is_starred: false,
        number,
        group,
        note,
    }
}

impl Lobby for Challenges {
    type Table = Tabletop;
    type Choice = Choice;

    const NAME: &str = "IQFit";
    const RULES: &str = HOW_TO_PLAY;
    const PROMPT: &str = "Type or paste a placement string such as n33SS30N, a picture with / \
        between its five rows, a number in the book, or the path of a file of challenges.";
    const LINE_COMMANDS: &str = "`iqfit show`, `iqfit hint` and `iqfit solve`";

    fn menu(&self, save: &Save) -> Vec<Item<Choice>> {
        let is_solved = |number: &&BookNumber| save.best(number.challenge()).is_some();
        let solved = BookNumber::ALL.iter().filter(is_solved).count();
        let list = self.list.iter();
        let empty = Choice::Challenge(Board::EMPTY, Origin::Own);
        [
            Item::new(Choice::Book, "The book", format!("{solved} of 120 solved")),
            Item::new(Choice::Fresh, "A fresh challenge", "").with_value(self.level),
        ]
        .into_iter()
        .chain(list.map(|it| Item::new(Choice::List, "Your list", screen::file_name(&it.file))))
        .chain([
            Item::new(Choice::Typed, "Your own", "a string, a picture or a file"),
            Item::new(empty, "The empty board", "any of its solutions wins"),
        ])
        .collect()
    }

    fn adjust(&mut self, _: Choice, forwards: bool, _: &Save) {
        self.level = screen::beside(&Level::ALL, self.level, forwards);
    }

    fn choose(&mut self, choice: Choice, save: &Save) -> Page<Self> {
        match (choice, &self.list) {
            (Choice::Challenge(board, origin), _) => Page::Start(Attempt::new(origin, board)),
            (Choice::Typed, _) | (Choice::List, None) => Page::Prompt,
            (Choice::Fresh, _) => self.generate(Origin::Fresh(self.level)),
            (Choice::Book, _) => {
                let entry =
                    |it: BookNumber| entry(it.get(), it.challenge(), Origin::Book(it), save);
                Page::List(Picker::new("The book", BookNumber::ALL.map(entry).into()))
            }
            (Choice::List, Some(list)) => {
                let entry = |(number, board, origin)| entry(number, board, origin, save);
                let mut entries: Vec<_> = list.choices().map(entry).collect();
                match entries.len() {
                    1 => self.choose(entries.remove(0).choice, save),
                    _ => Page::List(Picker::new(screen::file_name(&list.file), entries)),
                }
            }
        }
    }

    fn open(&mut self, text: &str, save: &Save) -> anyhow::Result<Page<Self>> {
        let path = screen::typed_path(text)?;
        let choice = match self.read(text) {
            Ok(choice) => choice,
            Err(_) if path.is_file() => {
                self.list = Some(List::open(&path)?);
                Choice::List
            }
            Err(error) => return Err(error.context("no such file, and no position either")),
        };
        Ok(self.choose(choice, save))
    }

    fn after(&mut self, attempt: &Attempt, save: &Save) -> anyhow::Result<Page<Self>> {
        Ok(match attempt.next() {
            Some(Origin::Listed { file, number }) => {
                let list = match &self.list {
                    Some(list) if list.file == file => list,
                    _ => self.list.insert(List::open(Path::new(&file))?),
                };
                let next = list.choices().find(|&(place, ..)| place >= number);
                next.map_or(Page::Menu, |(_, board, origin)| {
                    Page::Start(Attempt::new(origin, board))
                })
            }
            Some(origin) => self.generate(origin),
            None if matches!(attempt.origin, Origin::Book(_)) => self.choose(Choice::Book, save),
            None => Page::Menu,
        })
    }

    fn first_page(&mut self, save: &Save) -> Page<Self> {
        match (self.wanted.take(), save.current()) {
            (Some(choice), _) => self.choose(choice, save),
            (None, Some(_)) => Page::Table,
            (None, None) => Page::Menu,
        }
    }
}
