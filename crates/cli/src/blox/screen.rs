//! `blox play`: its options, and the maps that it offers.

mod list;
mod map;
mod panel;
mod searches;
mod table;

use std::{
    num::NonZero,
    path::{Path, PathBuf},
};

use anyhow::Context;
use blox_core::{
    Attempt, Difficulty, Generator, HOW_TO_PLAY, Level, NaiveDate, Origin, Preset, Rules, Save,
    State, Win,
};

use self::{list::List, table::Tabletop};
use super::{commands::generate::preset_parser, levels::Listed, render::words::counted};
use crate::{
    common::{self, exit::Exit},
    screen::{self, Entry, Item, Job, Lobby, Page, Picker},
};

const EXAMPLES: &str = "\
With no arguments, it resumes your last game or shows the menu.

Examples:
  blox play
  blox play --difficulty 30       The campaign, from there
  blox play --daily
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
    /// Play the level of today, or of a date such as 2030-12-31
    #[arg(long, group = "map", value_name = "DATE")]
    daily: Option<Option<NaiveDate>>,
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
            (None, _) if self.daily.is_some() => Some(Choice::Daily),
            (None, _) if self.preset.is_some() => Some(Choice::Preset),
            (None, _) => self.difficulty.map(|_| Choice::Campaign),
        };
        self.options.play(Maps {
            generator: Generator::new(self.options.seed()?),
            rules,
            date: self.daily.flatten().unwrap_or_else(common::today),
            preset: self.preset.unwrap_or(Preset::Easy),
            difficulty: self.difficulty,
            list,
            wanted,
        })
    }
}

#[derive(Clone)]
enum Choice {
    Campaign,
    Daily,
    PastLevels,
    PastLevel(Box<Attempt>),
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
    /// Of the daily level.
    date: NaiveDate,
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

    /// Takes the rule of a game for the menu's, unless it may have come from the level's own note.
    fn adopt_rules(&mut self, attempt: &Attempt) {
        let is_noted = match &attempt.origin {
            Origin::Listed { file, number, .. } => List::open(Path::new(file)).is_ok_and(|list| {
                let mut levels = list.levels.iter();
                levels.any(|it| it.number == *number && it.rules.multi_push())
            }),
            Origin::Own { .. } => true,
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

    /// There must be one.
    fn past_levels(&self, save: &Save) -> Picker<Choice> {
        let past = save.past_campaign(self.rules).into_iter();
        let entries = past.map(|(difficulty, attempt, win)| Entry {
            choice: Choice::PastLevel(attempt.into()),
            number: difficulty.get().into(),
            group: "",
            note: format!("Best: {win}"),
            is_solved: true,
            is_starred: is_starred(win),
        });
        Picker::new("Past levels of the campaign", entries.collect())
    }

    /// A level that was pasted, with its title and its rule.
    fn pasted(&self, text: &str) -> anyhow::Result<Page<Self>> {
        let start: State = text.parse()?;
        let title = Level::parse_all(text).next().and_then(|entry| entry.title);
        let rules = super::chosen_rules(self.rules.multi_push() || start.rules().multi_push());
        Ok(Page::Start(Attempt::new(
            Origin::Own { title },
            start.level().clone(),
            rules,
        )))
    }

    fn picker(&self, list: &List, save: &Save) -> Picker<Choice> {
        let entry = |(place, listed): (usize, &Listed)| {
            let best = save.best(&listed.level, self.rules_for(listed));
            let notes = listed
                .title
                .clone()
                .into_iter()
                .chain(best.map(|win| format!("Best: {win}")));
            Entry {
                choice: Choice::Listed(place),
                number: listed.number,
                group: "",
                note: Vec::from_iter(notes).join(". "),
                is_solved: best.is_some(),
                is_starred: best.is_some_and(is_starred),
            }
        };
        let entries = list.levels.iter().enumerate().map(entry);
        Picker::new(screen::file_name(&list.file), entries.collect())
    }
}

fn is_starred(win: &Win) -> bool {
    win.matches_par() && win.unaided
}

impl Lobby for Maps {
    type Table = Tabletop;
    type Choice = Choice;

    const NAME: &str = "Blox";
    const RULES: &str = HOW_TO_PLAY;
    const PROMPT: &str = "Type the path of a file of levels, or paste a level or NetHack's screen.";
    const LINE_COMMANDS: &str = "`blox classic`, `blox generate` and `blox solve`";

    fn menu(&self, save: &Save) -> Vec<Item<Choice>> {
        let multi_push = if self.rules.multi_push() { "on" } else { "off" };
        let list = self.list.iter();
        let mut wins = save.wins(self.rules).map(|(_, win)| win);
        let daily = match wins.find(|win| win.origin == Origin::Daily(self.date)) {
            Some(win) => format!("✓ {win}"),
            None => "the same for everyone; hardest on Sundays".into(),
        };
        let past = save.past_campaign(self.rules);
        let at_par = past.iter().filter(|(.., win)| win.matches_par()).count();
        let past = (!past.is_empty()).then(|| {
            let note = format!("{} won, {at_par} at par", past.len());
            Item::new(Choice::PastLevels, "Past levels", note)
        });
        [
            Item::new(
                Choice::Campaign,
                "Campaign",
                "of 100; each win takes you one up",
            )
            .with_value(self.difficulty(save)),
            Item::new(Choice::Daily, "Daily level", daily),
            Item::new(Choice::Preset, "Open room", "the classic game").with_value(self.preset),
        ]
        .into_iter()
        .chain(past)
        .chain(list.map(|it| Item::new(Choice::List, "Your levels", screen::file_name(&it.file))))
        .chain([
            Item::new(
                Choice::Typed,
                "Open a file",
                "or paste a level, or NetHack's screen",
            ),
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
            (Choice::PastLevel(attempt), _) => Page::Start(*attempt),
            (Choice::PastLevels, _) => Page::List(self.past_levels(save)),
            (Choice::Campaign, _) => {
                let difficulty = self.difficulty(save);
                self.difficulty = None;
                self.generate(Origin::Campaign(difficulty))
            }
            (Choice::Daily, _) => self.generate(Origin::Daily(self.date)),
            (Choice::Preset, _) => self.generate(Origin::Preset(self.preset)),
            (Choice::Rules, _) => {
                self.adjust(Choice::Rules, true, save);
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
        if text.trim().contains('\n') || Level::parse_all(text).next().is_some() {
            return self.pasted(text);
        }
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
