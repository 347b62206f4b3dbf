//! `blox play`: its options, and the maps that it offers.

mod coach;
mod help;
mod map;
mod panel;
mod saved;
mod table;

use std::{
    num::NonZero,
    path::{self, Path, PathBuf},
};

use anyhow::Context;
use blox_core::{Difficulty, Game, Generator, Preset, Rules, Target};

use self::{
    saved::{Origin, Record, Saved},
    table::Tabletop,
};
use super::{
    commands::generate::preset_parser,
    levels::{self, Listed},
    render::words::counted,
};
use crate::{
    common::exit::Exit,
    screen::{self, Entry, Item, Job, Lobby, Page, Picker},
};

const EXAMPLES: &str = "\
With no arguments, it resumes your last game or shows the menu.

Examples:
  blox play
  blox play --difficulty 30       The campaign, from there
  blox play --preset hard --multi-push
  blox play --file levels.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("map"))]
pub struct Args {
    /// Play open rooms of this size
    #[arg(long, group = "map", ignore_case = true, value_parser = preset_parser())]
    preset: Option<Preset>,
    /// Play the campaign from this difficulty, 1 to 100
    #[arg(long, group = "map", value_name = "N")]
    difficulty: Option<Difficulty>,
    /// Play the levels of this file
    #[arg(long, short, group = "map", value_name = "FILE")]
    file: Option<PathBuf>,
    /// Start with the Nth level of the file
    #[arg(long, value_name = "N", requires = "file")]
    level: Option<NonZero<usize>>,
    #[command(flatten)]
    options: screen::Options,
}

impl Args {
    pub fn run(&self, rules: Rules) -> anyhow::Result<Exit> {
        let list = self.file.as_deref().map(List::open).transpose()?;
        let wanted = match (&list, self.level) {
            (Some(list), Some(number)) => {
                let place = list.levels.iter().position(|it| it.number == number.get());
                let missing = || format!("the file holds no good level {number}");
                Some(Choice::Listed(place.with_context(missing)?))
            }
            (Some(_), None) => Some(Choice::List),
            (None, _) if self.preset.is_some() => Some(Choice::Preset),
            (None, _) => self.difficulty.map(|_| Choice::Campaign),
        };
        self.options.play(Maps {
            generator: Generator::new(self.options.seed()?),
            rules,
            preset: self.preset.unwrap_or(Preset::Easy),
            difficulty: self.difficulty,
            list,
            wanted,
        })
    }
}

/// The levels of a file.
struct List {
    file: String,
    levels: Vec<Listed>,
    /// What is wrong with the others, until the player has been told.
    faults: Vec<String>,
}

impl List {
    fn open(path: &Path) -> anyhow::Result<List> {
        let (levels, faults) = levels::playable(path)?;
        Ok(List {
            file: path::absolute(path)?.display().to_string(),
            levels,
            faults,
        })
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Campaign,
    Preset,
    List,
    /// A place in the list.
    Listed(usize),
    Typed,
    Rules,
}

struct Maps {
    generator: Generator,
    rules: Rules,
    preset: Preset,
    /// Set when the player picks another than the one that the campaign has come to.
    difficulty: Option<Difficulty>,
    list: Option<List>,
    /// What the command line asked for.
    wanted: Option<Choice>,
}

impl Maps {
    fn difficulty(&self, record: &Record) -> Difficulty {
        self.difficulty.unwrap_or(record.campaign(self.rules))
    }

    fn generate(&mut self, target: impl Into<Target>, origin: Origin) -> Page<Self> {
        let (mut generator, target, rules) = (self.generator.clone(), target.into(), self.rules);
        self.generator = generator.clone().skip(1);
        Page::Waiting(Job::start(move |_| {
            let game = Game::new(generator.generate(target, rules).level, rules);
            Saved { origin, game }
        }))
    }

    fn picker(&self, list: &List, record: &Record) -> Picker<Choice> {
        let entry = |(place, listed): (usize, &Listed)| Entry {
            choice: Choice::Listed(place),
            number: listed.number,
            group: "",
            note: listed.title.clone().unwrap_or_default(),
            is_solved: record.best(&listed.level, self.rules).is_some(),
        };
        let entries = list.levels.iter().enumerate().map(entry);
        Picker::new(screen::file_name(&list.file), entries.collect())
    }
}

impl Lobby for Maps {
    type Table = Tabletop;
    type Choice = Choice;

    const NAME: &str = "Blox";
    const RULES: &str = "Push every block into a hole: both vanish and leave floor. You cannot \
        pull, and walking into a hole kills you. Play by keyboard or mouse; your game is saved as \
        you go.";
    const PROMPT: &str = "Type or paste the path of a file of levels, in Blox or XSB notation.";
    const LINE_COMMANDS: &str = "`blox classic`, `blox generate` and `blox solve`";

    fn menu(&self, record: &Record) -> Vec<Item<Choice>> {
        let multi_push = if self.rules.multi_push() { "on" } else { "off" };
        let list = self.list.iter();
        [
            Item::new(
                Choice::Campaign,
                "Campaign",
                "of 100; each win takes you one up",
            )
            .with_value(self.difficulty(record)),
            Item::new(Choice::Preset, "Open room", "the classic game").with_value(self.preset),
        ]
        .into_iter()
        .chain(list.map(|it| Item::new(Choice::List, "Your levels", screen::file_name(&it.file))))
        .chain([
            Item::new(Choice::Typed, "Open a file", "of Blox or Sokoban levels"),
            Item::new(Choice::Rules, "Multi-push", "a row of blocks moves as one")
                .with_value(multi_push),
        ])
        .collect()
    }

    fn adjust(&mut self, choice: Choice, forwards: bool, record: &Record) {
        match choice {
            Choice::Campaign => {
                let now = self.difficulty(record);
                self.difficulty = Some(screen::beside(&Difficulty::ALL, now, forwards));
            }
            Choice::Preset => self.preset = screen::beside(&Preset::ALL, self.preset, forwards),
            _ => self.rules = screen::beside(&Rules::ALL, self.rules, forwards),
        }
    }

    fn choose(&mut self, choice: Choice, record: &Record) -> Page<Self> {
        match (choice, &self.list) {
            (Choice::Campaign, _) => {
                let difficulty = self.difficulty(record);
                self.difficulty = None;
                self.generate(difficulty, Origin::Campaign(difficulty))
            }
            (Choice::Preset, _) => self.generate(self.preset, Origin::Preset(self.preset)),
            (Choice::Rules, _) => {
                self.adjust(choice, true, record);
                Page::Menu
            }
            (Choice::Typed, _) | (_, None) => Page::Prompt,
            (Choice::List, Some(list)) if list.levels.len() > 1 => {
                Page::List(self.picker(list, record))
            }
            (Choice::List, _) => self.choose(Choice::Listed(0), record),
            (Choice::Listed(place), Some(list)) => {
                let Listed {
                    number,
                    title,
                    level,
                } = list.levels[place].clone();
                let file = list.file.clone();
                Page::Start(Saved {
                    origin: Origin::Listed {
                        file,
                        number,
                        title,
                    },
                    game: Game::new(level, self.rules),
                })
            }
        }
    }

    fn open(&mut self, text: &str, record: &Record) -> anyhow::Result<Page<Self>> {
        let path = screen::typed_path(text)?;
        anyhow::ensure!(path.is_file(), "there is no file {}", path.display());
        self.list = Some(List::open(&path)?);
        Ok(self.choose(Choice::List, record))
    }

    fn after(&mut self, saved: &Saved, record: &Record) -> anyhow::Result<Page<Self>> {
        self.rules = saved.game.rules();
        let choice = match &saved.origin {
            Origin::Campaign(difficulty) => {
                self.difficulty = Some(difficulty.after(saved.game.status()));
                Choice::Campaign
            }
            Origin::Preset(preset) => {
                self.preset = *preset;
                Choice::Preset
            }
            Origin::Listed { file, number, .. } => {
                let list = match self.list.take().filter(|list| list.file == *file) {
                    Some(list) => list,
                    None => List::open(Path::new(file))?,
                };
                let levels = &self.list.insert(list).levels;
                let Some(place) = levels.iter().position(|it| it.number > *number) else {
                    return Ok(Page::Menu);
                };
                Choice::Listed(place)
            }
        };
        Ok(self.choose(choice, record))
    }

    fn first_page(&mut self, unfinished: Option<&Saved>, record: &Record) -> Page<Self> {
        let page = self.wanted.take().map(|choice| self.choose(choice, record));
        let Some(Saved { game: left, .. }) = unfinished else {
            return page.unwrap_or(Page::Menu);
        };
        let is_same = |game: &Game| (game.level(), game.rules()) == (left.level(), left.rules());
        match page {
            Some(Page::Start(saved)) if is_same(&saved.game) => Page::Table,
            Some(page) => page,
            None if self.rules.multi_push() && self.rules != left.rules() => Page::Menu,
            None => {
                self.rules = left.rules();
                Page::Table
            }
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        let faults = std::mem::take(&mut self.list.as_mut()?.faults);
        let (count, first) = (counted(faults.len(), "bad level"), faults.first()?);
        Some(format!("Left out {count}, from {first}."))
    }
}
