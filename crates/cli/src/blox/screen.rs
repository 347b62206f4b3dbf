//! `blox play`: its options, and the maps that it offers.

mod map;
mod panel;
mod searches;
mod table;

use std::{
    num::NonZero,
    path::{self, Path, PathBuf},
};

use anyhow::Context;
use blox_core::{Attempt, Difficulty, Generator, HOW_TO_PLAY, Origin, Preset, Rules, Save};

use self::table::Tabletop;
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
        let (levels, faults) = levels::playable(path, Rules::default())?;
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
    fn difficulty(&self, save: &Save) -> Difficulty {
        self.difficulty.unwrap_or(save.campaign(self.rules))
    }

    fn rules_for(&self, listed: &Listed) -> Rules {
        super::chosen_rules(self.rules.multi_push() || listed.rules.multi_push())
    }

    /// Takes the rule of a game for the menu's, unless it came from a note in the level's file.
    fn adopt_rules(&mut self, attempt: &Attempt) {
        let is_noted = match &attempt.origin {
            Origin::Listed { file, number, .. } => List::open(Path::new(file)).is_ok_and(|list| {
                let mut levels = list.levels.iter();
                levels.any(|it| it.number == *number && it.rules.multi_push())
            }),
            _ => false,
        };
        if !is_noted {
            self.rules = attempt.game.rules();
        }
    }

    fn generate(&mut self, origin: Origin) -> Page<Self> {
        let (mut generator, rules) = (self.generator.clone(), self.rules);
        self.generator = generator.clone().skip(1);
        Page::Waiting(Job::start(move |_| {
            let attempt = origin.start(&mut generator, rules);
            attempt.expect("the menu asks only for maps that can be generated")
        }))
    }

    fn picker(&self, list: &List, save: &Save) -> Picker<Choice> {
        let entry = |(place, listed): (usize, &Listed)| Entry {
            choice: Choice::Listed(place),
            number: listed.number,
            group: "",
            note: listed.title.clone().unwrap_or_default(),
            is_solved: save.best(&listed.level, self.rules_for(listed)).is_some(),
            is_starred: false,
        };
        let entries = list.levels.iter().enumerate().map(entry);
        Picker::new(screen::file_name(&list.file), entries.collect())
    }
}

impl Lobby for Maps {
    type Table = Tabletop;
    type Choice = Choice;

    const NAME: &str = "Blox";
    const RULES: &str = HOW_TO_PLAY;
    const PROMPT: &str =
        "Type or paste the path of a file of levels, in Blox, XSB or NetHack notation.";
    const LINE_COMMANDS: &str = "`blox classic`, `blox generate` and `blox solve`";

    fn menu(&self, save: &Save) -> Vec<Item<Choice>> {
        let multi_push = if self.rules.multi_push() { "on" } else { "off" };
        let list = self.list.iter();
        [
            Item::new(
                Choice::Campaign,
                "Campaign",
                "of 100; each win takes you one up",
            )
            .with_value(self.difficulty(save)),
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

    fn adjust(&mut self, choice: Choice, forwards: bool, save: &Save) {
        match choice {
            Choice::Campaign => {
                let now = self.difficulty(save);
                self.difficulty = Some(screen::beside(&Difficulty::ALL, now, forwards));
            }
            Choice::Preset => self.preset = screen::beside(&Preset::ALL, self.preset, forwards),
            _ => self.rules = screen::beside(&Rules::ALL, self.rules, forwards),
        }
    }

    fn choose(&mut self, choice: Choice, save: &Save) -> Page<Self> {
        match (choice, &self.list) {
            (Choice::Campaign, _) => {
                let difficulty = self.difficulty(save);
                self.difficulty = None;
                self.generate(Origin::Campaign(difficulty))
            }
            (Choice::Preset, _) => self.generate(Origin::Preset(self.preset)),
            (Choice::Rules, _) => {
                self.adjust(choice, true, save);
                Page::Menu
            }
            (Choice::Typed, _) | (_, None) => Page::Prompt,
            (Choice::List, Some(list)) if list.levels.len() > 1 => {
                Page::List(self.picker(list, save))
            }
            (Choice::List, _) => self.choose(Choice::Listed(0), save),
            (Choice::Listed(place), Some(list)) => {
                let listed = &list.levels[place];
                let origin = Origin::Listed {
                    file: list.file.clone(),
                    number: listed.number,
                    title: listed.title.clone(),
                };
                Page::Start(Attempt::new(
                    origin,
                    listed.level.clone(),
                    self.rules_for(listed),
                ))
            }
        }
    }

    fn open(&mut self, text: &str, save: &Save) -> anyhow::Result<Page<Self>> {
        let path = screen::typed_path(text)?;
        anyhow::ensure!(path.is_file(), "there is no file {}", path.display());
        self.list = Some(List::open(&path)?);
        Ok(self.choose(Choice::List, save))
    }

    fn after(&mut self, attempt: &Attempt, save: &Save) -> anyhow::Result<Page<Self>> {
        self.adopt_rules(attempt);
        Ok(match attempt.next() {
            Some(Origin::Listed { file, number, .. }) => {
                let list = match self.list.take().filter(|list| list.file == file) {
                    Some(list) => list,
                    None => List::open(Path::new(&file))?,
                };
                let levels = &self.list.insert(list).levels;
                let place = levels.iter().position(|it| it.number >= number);
                place.map_or(Page::Menu, |it| self.choose(Choice::Listed(it), save))
            }
            Some(origin) => self.generate(origin),
            None => Page::Menu,
        })
    }

    fn first_page(&mut self, save: &Save) -> Page<Self> {
        match (self.wanted.take(), save.current()) {
            (Some(choice), _) => self.choose(choice, save),
            (None, Some(left)) if left.game.rules().multi_push() || !self.rules.multi_push() => {
                self.adopt_rules(left);
                Page::Table
            }
            (None, _) => Page::Menu,
        }
    }

    fn take_notice(&mut self) -> Option<String> {
        let faults = std::mem::take(&mut self.list.as_mut()?.faults);
        let (count, first) = (counted(faults.len(), "bad level"), faults.first()?);
        Some(format!("Left out {count}, from {first}."))
    }
}
