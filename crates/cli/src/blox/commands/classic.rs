//! `blox classic`: the game as a dialogue, one line at a time.

mod advice;
mod console;

use std::{iter::Cycle, path::PathBuf, vec};

use blox_core::{
    Action, Attempt, Difficulty, Direction, Generator, Notation, Origin, Preset, Rules, Session,
    Status, Target, Zoom,
};

use self::console::Console;
use super::show::write_map;
use crate::blox::levels::{self, Listed};
use crate::common::{self, exit::Exit, output};

const INTRODUCTION: &str = "\
Welcome to Blox! You are P. Push the blocks (*) into the holes (O): both vanish
and leave floor. You win when no block or no hole is left. Walls (X) stop you,
and walking into a hole kills you.

Type one key and press Enter. Besides the moves, there are:
  U undo    Y redo    R restart    H hint and par    Z zoom (or Z1 to Z8)
A difficulty can also be a number from 1 to 100, which rises each time you win.
";
const MULTI_PUSH: &str = "Multi-push is on: a straight row of blocks moves as one.\n";
const MENU_PROMPT: &str = "Please select a difficulty - [E]ASY, [M]EDIUM, [H]ARD, or [Q]UIT: ";
const MOVE_PROMPT: &str =
    "Please enter a move - UP (W), DOWN (S), LEFT (A), RIGHT (D), or QUIT (Q): ";

/// The key for each of [`Direction::ALL`].
const MOVE_KEYS: [&str; 4] = ["A", "W", "D", "S"];
/// A bare Z steps up to this zoom, and then starts over.
const LAST_ZOOM_STEP: u8 = 3;

const EXAMPLES: &str = "\
Examples:
  blox classic
  blox classic --difficulty 20 --multi-push
  blox classic --levels levels.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The same seed gives the same maps [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take each next map from this file, starting over at its end
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,
    /// Start at this difficulty, from 1 to 100; it rises with each win
    #[arg(long, value_name = "N")]
    difficulty: Option<Difficulty>,
}

impl Args {
    pub fn run(&self, rules: Rules) -> anyhow::Result<Exit> {
        let maps = match &self.levels {
            Some(path) => {
                let (levels, faults) = levels::playable(path, rules)?;
                faults.iter().for_each(output::complain);
                Maps::Listed(levels.into_iter().cycle())
            }
            None => Maps::Generated(Generator::new(common::seed_or_random(self.seed)?).into()),
        };
        let mut classic = Classic {
            console: Console::open(),
            maps,
            rules,
            zoom: Zoom::MIN,
        };
        classic.run(self.difficulty)?;
        Ok(Exit::Done)
    }
}

/// Where the maps come from.
enum Maps {
    Generated(Box<Generator>),
    Listed(Cycle<vec::IntoIter<Listed>>),
}

impl Maps {
    fn next(&mut self, target: Target, rules: Rules) -> Session {
        let (level, rules) = match self {
            Self::Generated(generator) => (generator.generate(target, rules).level, rules),
            Self::Listed(levels) => {
                let listed = levels.next().expect("there is a level to repeat");
                (listed.level, listed.rules)
            }
        };
        Session::new(Attempt::new(Origin::Own { title: None }, level, rules))
    }
}

/// What the player can ask for during a game.
#[derive(Clone, Copy)]
enum Command {
    Play(Action),
    NextZoom,
    Zoom(Zoom),
    Quit,
}

impl Command {
    fn from_key(key: &str) -> Option<Self> {
        if let Some(place) = MOVE_KEYS.iter().position(|&known| known == key) {
            return Some(Self::Play(Action::Move(Direction::ALL[place])));
        }
        Some(match key {
            "U" => Self::Play(Action::Undo),
            "Y" => Self::Play(Action::Redo),
            "R" => Self::Play(Action::Restart),
            "H" => Self::Play(Action::Hint),
            "Z" => Self::NextZoom,
            "Q" => Self::Quit,
            _ => Self::Zoom(key.strip_prefix('Z')?.trim().parse().ok()?),
        })
    }
}

struct Classic {
    console: Console,
    maps: Maps,
    rules: Rules,
    zoom: Zoom,
}

impl Classic {
    fn run(&mut self, difficulty: Option<Difficulty>) -> anyhow::Result<()> {
        let extra = if self.rules.multi_push() {
            MULTI_PUSH
        } else {
            ""
        };
        self.console.say(format_args!("{INTRODUCTION}{extra}"))?;
        if let Some(difficulty) = difficulty {
            self.play_campaign(difficulty)?;
        }
        while let Some(target) = self.get_target()? {
            match target {
                Target::Difficulty(difficulty) => self.play_campaign(difficulty)?,
                preset => _ = self.play_game(preset)?,
            }
        }
        Ok(())
    }

    /// Prompts until it has a kind of map, or `None` to quit.
    fn get_target(&mut self) -> anyhow::Result<Option<Target>> {
        let complaint = "Please enter E, M, H or Q, or a number from 1 to 100.";
        let choice = self.console.ask(MENU_PROMPT, complaint, |key| {
            Some(match key {
                "E" => Some(Preset::Easy.into()),
                "M" => Some(Preset::Medium.into()),
                "H" => Some(Preset::Hard.into()),
                "Q" => None,
                _ => Some(Target::Difficulty(key.parse().ok()?)),
            })
        })?;
        Ok(choice.flatten())
    }

    /// Runs one map after another, until the player quits one.
    fn play_campaign(&mut self, mut difficulty: Difficulty) -> anyhow::Result<()> {
        loop {
            self.console.say(format_args!("Difficulty {difficulty}"))?;
            match self.play_game(difficulty.into())? {
                status @ (Status::Won | Status::Died) => difficulty = difficulty.after(status),
                Status::Quit | Status::Playing => return Ok(()),
            }
        }
    }

    /// Runs one map, and tells how it ended: still playing, if the input did.
    fn play_game(&mut self, target: Target) -> anyhow::Result<Status> {
        let mut session = self.maps.next(target, self.rules);
        if session.game().rules() != self.rules {
            self.console.say(MULTI_PUSH.trim_end())?;
        }
        let mut labels = Vec::new();
        let (status, farewell) = loop {
            let map = session.state().labelled(self.zoom, Notation::Blox, &labels);
            write_map(&mut self.console.out, map)?;
            labels.clear();
            match session.game().status() {
                Status::Won => break (Status::Won, "You won!"),
                Status::Died => break (Status::Died, "You died!"),
                Status::Playing | Status::Quit => {}
            }
            match self.get_move()? {
                None => return Ok(Status::Playing),
                Some(Command::Quit) => break (Status::Quit, "You quit, so you lost this map."),
                Some(Command::Play(Action::Hint)) => {
                    self.console.say(advice::advise(&mut session))?;
                    labels = advice::labels(&session);
                }
                Some(Command::Play(action)) => {
                    session.apply(action);
                    session
                        .excuse()
                        .map(|excuse| self.console.say(excuse))
                        .transpose()?;
                }
                Some(Command::NextZoom) if self.zoom.get() < LAST_ZOOM_STEP => {
                    self.zoom = self.zoom.next();
                }
                Some(Command::NextZoom) => self.zoom = Zoom::MIN,
                Some(Command::Zoom(zoom)) => self.zoom = zoom,
            }
        };
        self.console.say(farewell)?;
        Ok(status)
    }

    /// Prompts until it has a command, possible or not, or the input ends.
    fn get_move(&mut self) -> anyhow::Result<Option<Command>> {
        let complaint =
            "Please enter W, S, A, D or Q; or U undo, Y redo, R restart, H hint, Z zoom.";
        self.console.ask(MOVE_PROMPT, complaint, Command::from_key)
    }
}
