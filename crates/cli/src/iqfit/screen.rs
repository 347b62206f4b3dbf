//! `iqfit play`: its options, and the challenges that it offers.

mod keys;
mod table;
mod view;

use std::path::{self, Path, PathBuf};

use iqfit_core::{Attempt, Board, BookNumber, Generator, HOW_TO_PLAY, Level, Origin, Save};

use self::table::Tabletop;
use super::{
    commands::{generate::level_parser, hint::Letters},
    positions::{Book, NOT_THE_BOOKLET, Position},
};
use crate::{
    common::{self, exit::Exit},
    screen::{self, Entry, Item, Lobby, Page, Picker},
};

const EXAMPLES: &str = "\
With no arguments, it resumes your last game or shows the menu.

Examples:
  iqfit play
  iqfit play 25                   A number in our book
  iqfit play n33SS30N
  iqfit play n33Sr01WS30N --given ns
                                  A board that you are stuck on, with navy and sky given
  iqfit play --level wizard       A fresh challenge that needs no guessing
  iqfit play --daily --level expert
  iqfit play --file mine.txt      A list to choose from";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A placement string, a picture, a book number or `empty`
    position: Option<String>,
    /// The letters of the pieces that the challenge gave; the others are yours to move
    #[arg(long, value_name = "LETTERS", requires = "position")]
    given: Option<Letters>,
    /// Play a fresh challenge of this level
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = level_parser())]
    #[arg(conflicts_with_all = ["position", "file"])]
    level: Option<Level>,
    /// Play today's challenge, which is the same for everyone, at the --level [default: starter]
    #[arg(long, conflicts_with_all = ["position", "file"])]
    daily: bool,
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
            daily_level: self.level.unwrap_or(Level::Starter),
            wanted: None,
            list,
        };
        lobby.wanted = match (&self.position, self.level, &lobby.list) {
            (Some(text), ..) => Some(match (lobby.read(text)?, &self.given) {
                (Choice::Challenge(board, _), Some(given)) => {
                    Choice::LaidOut(board, given.of(board)?)
                }
                (choice, _) => choice,
            }),
            _ if self.daily => Some(Choice::Daily),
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

    fn choices(&self) -> impl Iterator<Item = (usize, Position, Origin)> {
        let positions = self.book.positions().into_iter();
        positions.zip(1..).map(|(position, number)| {
            let file = self.file.clone();
            (number, position, Origin::Listed { file, number })
        })
    }
}

#[derive(Clone)]
enum Choice {
    Book,
    Fresh,
    Daily,
    List,
    Typed,
    Challenge(Board, Origin),
    /// A board, and those of its pieces that were given.
    LaidOut(Board, Board),
}

struct Challenges {
    generator: Generator,
    /// Of the next fresh challenge.
    level: Level,
    daily_level: Level,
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
        let position = match text.contains('\n') {
            true => book.read_pasted(text)?,
            false => book.read(text)?,
        };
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

fn entry(number: usize, position: Position, origin: Origin, save: &Save) -> Entry<Choice> {
    let board = position.board;
    let (group, note) = match origin {
        Origin::Book(number) => (number.level().name(), format!("Note: {NOT_THE_BOOKLET}.")),
        _ => ("", position.title.unwrap_or_else(|| board.to_string())),
    };
    let best = save.best(board);
    let note = best.map_or(note, |win| format!("Your best: {}.", win.summary(board)));
    Entry {
        choice: Choice::Challenge(board, origin),
        is_solved: best.is_some(),
        is_starred: best.is_some_and(|win| win.unaided && win.matches_par(board)),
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
        let today = Origin::Daily(self.daily_level, common::today());
        let won = save.wins().find(|(_, win)| win.origin == today);
        let daily = won.map_or("the same for everyone", |_| "solved");
        let list = self.list.iter();
        let empty = Choice::Challenge(Board::EMPTY, Origin::Own);
        [
            Item::new(Choice::Book, "The book", format!("{solved} of 120 solved")),
            Item::new(Choice::Fresh, "A fresh challenge", "").with_value(self.level),
            Item::new(Choice::Daily, "Today's challenge", daily).with_value(self.daily_level),
        ]
        .into_iter()
        .chain(list.map(|it| Item::new(Choice::List, "Your list", screen::file_name(&it.file))))
        .chain([
            Item::new(Choice::Typed, "Your own", "a string, a picture or a file"),
            Item::new(empty, "The empty board", "any of its solutions wins"),
        ])
        .collect()
    }

    fn adjust(&mut self, choice: Choice, forwards: bool, _: &Save) {
        let level = match choice {
            Choice::Daily => &mut self.daily_level,
            _ => &mut self.level,
        };
        *level = screen::beside(&Level::ALL, *level, forwards);
    }

    fn choose(&mut self, choice: Choice, save: &Save) -> Page<Self> {
        match (choice, &self.list) {
            (Choice::Challenge(board, origin), _) => Page::Start(Attempt::new(origin, board)),
            (Choice::LaidOut(board, givens), _) => {
                Page::Start(Attempt::laid_out(board, |colour| givens.contains(colour)))
            }
            (Choice::Typed, _) | (Choice::List, None) => Page::Prompt,
            (Choice::Fresh, _) => self.generate(Origin::Fresh(self.level)),
            (Choice::Daily, _) => self.generate(Origin::Daily(self.daily_level, common::today())),
            (Choice::Book, _) => {
                let entry =
                    |it: BookNumber| entry(it.get(), it.challenge().into(), Origin::Book(it), save);
                Page::List(Picker::new("The book", BookNumber::ALL.map(entry).into()))
            }
            (Choice::List, Some(list)) => {
                let entry = |(number, position, origin)| entry(number, position, origin, save);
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
            Err(error) if text.contains('\n') => return Err(error),
            Err(error) => return Err(error.context("no such file, and no position either")),
        };
        Ok(self.choose(choice, save))
    }

    fn after(&mut self, attempt: &Attempt, save: &Save) -> anyhow::Result<Page<Self>> {
        Ok(match attempt.next() {
            // The player has just said which pieces were given.
            _ if !attempt.is_won() => Page::Start(attempt.clone()),
            Some(Origin::Listed { file, number }) => {
                let list = match &self.list {
                    Some(list) if list.file == file => list,
                    _ => self.list.insert(List::open(Path::new(&file))?),
                };
                let next = list.choices().find(|&(place, ..)| place >= number);
                next.map_or(Page::Menu, |(_, position, origin)| {
                    Page::Start(Attempt::new(origin, position.board))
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
