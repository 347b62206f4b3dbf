//! What each key and click does to a map in play.

use blox_core::{Cell, Direction, HintError, Move, Moves, Outcome, State, Status, Tile};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
};

use super::{
    coach::{Coach, Outlook},
    help::Help,
    map::Map,
    panel::Panel,
    saved::{Record, Saved},
};
use crate::{
    blox::render::words::{counted, length},
    common::output::printable,
    screen::{Flow, Heading, Input, Key, Message, Table},
};

const UNDO: Input = Input::Letter('u');
const REDO: Input = Input::Letter('y');
const RESTART: Input = Input::Letter('r');
const HINT: Input = Input::Letter('h');
const WATCH: Input = Input::Letter('v');
const ZOOM: Input = Input::Letter('z');
const NEXT: Input = Input::Letter('n');

const KEYS: &[Key] = &[
    Key::arrows("or WASD move, or click to walk"),
    Key(UNDO, "undo"),
    Key(REDO, "redo"),
    Key(RESTART, "restart"),
    Key(HINT, "hint"),
    Key(WATCH, "watch the solution"),
    Key(ZOOM, "zoom"),
    Key(NEXT, "next map"),
    Key::MENU,
    Key::QUIT,
];
const KEYS_WHEN_WON: &[Key] = &[
    Key(Input::Enter, "next map"),
    Key(UNDO, "undo"),
    Key(RESTART, "play again"),
    Key::MENU,
    Key::QUIT,
];

pub(super) struct Tabletop {
    saved: Saved,
    coach: Coach,
    help: Option<Help>,
    /// Why the last input did nothing.
    excuse: Option<&'static str>,
    map: Map,
}

impl Table for Tabletop {
    type Game = Saved;
    type Record = Record;

    fn new(saved: Saved) -> Tabletop {
        Tabletop {
            coach: Coach::new(&saved.game),
            saved,
            help: None,
            excuse: None,
            map: Map::default(),
        }
    }

    fn game(&self) -> &Saved {
        &self.saved
    }

    fn is_won(&self) -> bool {
        self.saved.game.status() == Status::Won
    }

    fn note_win(&self, record: &mut Record) {
        record.note_win(&self.saved);
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            _ if !input.is_deliberate() => {}
            ZOOM => self.map.cycle_zoom(),
            Input::Letter('+' | '=') => self.map.zoom_in(),
            Input::Letter('-') => self.map.zoom_out(),
            Input::Scroll(arrow) => self.map.scroll(arrow),
            _ if matches!(self.help, Some(Help::Show(_))) => self.help = None,
            Input::Escape => return Flow::Menu,
            NEXT => return Flow::NextPuzzle,
            Input::Enter if self.is_won() => return Flow::NextPuzzle,
            HINT => self.help = Some(Help::WantsHint),
            WATCH => self.help = Some(Help::WantsShow),
            other => self.play(&other),
        }
        Flow::Stay
    }

    fn tick(&mut self) -> bool {
        let is_searching = self.coach.tick(&mut self.saved.game);
        let help = match (&mut self.help, &self.coach.outlook) {
            (Some(Help::Show(show)), _) => return show.tick() || is_searching,
            (Some(wish @ (Help::WantsHint | Help::WantsShow)), Some(outlook)) => {
                wish.granted(outlook, self.saved.game.state())
            }
            _ => return is_searching,
        };
        self.help = help;
        true
    }

    fn heading(&self) -> Heading {
        let multi_push = self.saved.game.rules().multi_push();
        Heading {
            title: self.saved.origin.to_string(),
            status: if multi_push { "Multi-push" } else { "" }.into(),
        }
    }

    fn keys(&self) -> &'static [Key] {
        if self.is_won() { KEYS_WHEN_WON } else { KEYS }
    }

    fn draw(&mut self, record: &Record, area: Rect, buffer: &mut Buffer) {
        let game = &self.saved.game;
        let (state, hint) = match &self.help {
            Some(Help::Show(show)) => (show.state(), &[][..]),
            Some(Help::Hint(moves)) => (game.state(), &moves[..]),
            _ => (game.state(), &[][..]),
        };
        // The panel gives way to a map that would otherwise scroll.
        let spare = area
            .width
            .saturating_sub(2 * u16::from(game.level().width()));
        let widths = [Constraint::Fill(1), Constraint::Length(spare.clamp(22, 30))];
        let [left, right] = Layout::horizontal(widths).areas(area);
        let is_scrolled = self.map.draw(state, hint, left, buffer);
        let panel = Panel {
            game,
            state,
            par: self.coach.par,
            best: record.best(game.level(), game.rules()),
            message: self.message(),
            is_scrolled,
        };
        panel.draw(right, buffer);
    }

    fn farewell(&self) -> String {
        let Saved { origin, game } = &self.saved;
        let option = if game.rules().multi_push() {
            " --multi-push"
        } else {
            ""
        };
        format!(
            "To play this map again, or to share it, save it and run: blox play --file FILE{option}\n\
             \n; {}\n{}",
            printable(&origin.to_string()),
            game.level()
        )
    }
}

impl Tabletop {
    fn play(&mut self, input: &Input) {
        let game = &mut self.saved.game;
        let walk = |direction| {
            let push = false;
            Moves::from_iter([Move { direction, push }])
        };
        let unless = |done: bool, excuse| done.then(Moves::new).ok_or(excuse);
        let moves = match *input {
            UNDO | Input::Erase => unless(game.undo(), "There is nothing to undo."),
            REDO => unless(game.redo(), "There is nothing to redo."),
            RESTART => {
                game.restart();
                Ok(Moves::new())
            }
            _ if game.status() != Status::Playing => return,
            Input::Arrow(direction) => Ok(walk(direction)),
            Input::Letter(letter) => match "awds".find(letter) {
                Some(place) => Ok(walk(Direction::ALL[place])),
                None => return,
            },
            Input::Click(position) => match self.map.cell_at(position) {
                Some(cell) => way_to(game.state(), cell).ok_or("There is no safe way there."),
                None => return,
            },
            _ => return,
        };
        self.excuse = moves.and_then(|moves| self.make(&moves)).err();
    }

    /// Makes the moves, which are none after a jump in the history.
    fn make(&mut self, moves: &Moves) -> Result<(), &'static str> {
        let game = &mut self.saved.game;
        if game
            .replay(moves)
            .is_err_and(|it| it.outcome == Outcome::Blocked)
        {
            return Err("You cannot go that way.");
        }
        self.coach.follow(game);
        // A hint stays up while the player follows it.
        self.help = match self.help.take() {
            Some(Help::Hint(hint)) if (1..hint.len()).contains(&moves.len()) => {
                let is_followed = hint
                    .directions()
                    .zip(moves.directions())
                    .all(|(a, b)| a == b);
                is_followed.then(|| Help::Hint(hint.into_iter().skip(moves.len()).collect()))
            }
            _ => None,
        };
        Ok(())
    }

    fn message(&self) -> Message {
        let game = &self.saved.game;
        match (game.status(), &self.help, &self.coach.outlook) {
            (Status::Won, ..) => Message::Good(format!("You won, in {}!", length(&game.moves()))),
            (Status::Died, ..) => Message::Bad("You died! U takes the step back.".into()),
            (
                ..,
                Some(Outlook {
                    way_on: Err(HintError::Unsolvable(obstacle)),
                    way_back,
                    ..
                }),
            ) => {
                let undo = |moves| format!(" Undo {}, or restart.", counted(moves, "move"));
                let remedy = way_back.map_or_else(String::new, undo);
                Message::Bad(format!(
                    "This map can no longer be won: {obstacle}.{remedy}"
                ))
            }
            (_, Some(help), _) => Message::Plain(help.describe()),
            _ => Message::plain(
                self.excuse
                    .unwrap_or("Push the blocks into the holes. Do not fall in."),
            ),
        }
    }
}

/// The walk to a cell that was clicked, or the push of a block next to the player.
fn way_to(state: &State, cell: Cell) -> Option<Moves> {
    let is_towards = |&way: &Direction| state.player().step(way) == Some(cell);
    match Direction::ALL.into_iter().find(is_towards) {
        Some(direction) if state.tile(cell) == Tile::Block => {
            let push = true;
            Some(Moves::from_iter([Move { direction, push }]))
        }
        _ => state.path_to(cell).filter(|path| !path.is_empty()),
    }
}
