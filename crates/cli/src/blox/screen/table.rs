//! The keys and clicks of a map in play, and its page.

use std::time::Instant;

use blox_core::{Action, Attempt, Direction, Mark, Notation, Replay, Save, Session};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
};

use super::{map::Map, panel::Panel, searches::Searches};
use crate::{
    common::output::printable,
    screen::{Flow, Heading, Input, Key, Message, Table},
};

const UNDO: Input = Input::Letter('u');
const REDO: Input = Input::Letter('y');
const RESTART: Input = Input::Letter('r');
const HINT: Input = Input::Letter('h');
const CHECK: Input = Input::Letter('c');
const WATCH: Input = Input::Letter('v');
const ZOOM: Input = Input::Letter('z');
const NEXT: Input = Input::Letter('n');

const KEYS: &[Key] = &[
    Key::arrows("or WASD move, or click a square or a block"),
    Key(UNDO, "undo"),
    Key(REDO, "redo"),
    Key(RESTART, "restart"),
    Key(HINT, "hint"),
    Key(CHECK, "check"),
    Key(WATCH, "watch"),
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
const KEYS_IN_REPLAY: &[Key] = &[
    Key(Input::Enter, "pause or play"),
    Key::arrows("step"),
    Key(Input::Escape, "back to your game"),
    Key::MENU,
    Key::QUIT,
];

pub(super) struct Tabletop {
    session: Session,
    searches: Searches,
    /// When the replay's last move was due.
    last_move: Instant,
    map: Map,
}

impl Table for Tabletop {
    type Save = Save;

    fn new(attempt: Attempt) -> Tabletop {
        Tabletop {
            session: Session::new(attempt),
            searches: Searches::default(),
            last_move: Instant::now(),
            map: Map::default(),
        }
    }

    fn attempt(&self) -> &Attempt {
        self.session.attempt()
    }

    fn handle(&mut self, input: Input) -> Flow {
        match input {
            _ if !input.is_deliberate() => {}
            ZOOM => self.map.cycle_zoom(),
            Input::Letter('+' | '=') => self.map.zoom_in(),
            Input::Letter('-') => self.map.zoom_out(),
            Input::Scroll(arrow) => self.map.scroll(arrow),
            _ if self.session.replay().is_some() => self.session.apply(match input {
                Input::Enter => Action::Pause,
                Input::Arrow(Direction::Right | Direction::Down) => Action::StepForward,
                Input::Arrow(_) => Action::StepBack,
                _ => Action::Cancel,
            }),
            Input::RightClick => self.session.apply(Action::Cancel),
            Input::Escape if self.has_picked_a_block() => self.session.apply(Action::Cancel),
            Input::Escape => return Flow::Menu,
            NEXT => return Flow::NextPuzzle,
            Input::Enter if self.attempt().is_won() => return Flow::NextPuzzle,
            other => {
                if let Some(action) = self.action(&other) {
                    self.session.apply(action);
                }
            }
        }
        Flow::Stay
    }

    fn tick(&mut self) -> bool {
        let is_searching = self.searches.tick(&mut self.session);
        let Some(pace) = self.session.replay().and_then(Replay::pace) else {
            self.last_move = Instant::now();
            return is_searching;
        };
        while self.last_move.elapsed() > pace {
            self.session.apply(Action::Tick);
            self.last_move += pace;
        }
        true
    }

    fn heading(&self) -> Heading {
        let multi_push = self.session.game().rules().multi_push();
        Heading {
            title: self.attempt().origin.to_string(),
            status: if multi_push { "Multi-push" } else { "" }.into(),
        }
    }

    fn keys(&self) -> &'static [Key] {
        match self.session.replay() {
            Some(_) => KEYS_IN_REPLAY,
            None if self.attempt().is_won() => KEYS_WHEN_WON,
            None => KEYS,
        }
    }

    fn draw(&mut self, save: &Save, area: Rect, buffer: &mut Buffer) {
        let best = save.best(self.session.game().level(), self.session.game().rules());
        best.inspect(|win| self.session.offer_solution(&win.moves));
        let (game, state) = (self.session.game(), self.session.state());
        // The panel gives way to a map that would otherwise scroll.
        let spare = area
            .width
            .saturating_sub(2 * u16::from(game.level().width()));
        let widths = [Constraint::Fill(1), Constraint::Length(spare.clamp(22, 30))];
        let [left, right] = Layout::horizontal(widths).areas(area);
        let is_scrolled = self.map.draw(&self.session, left, buffer);
        let panel = Panel {
            game,
            state,
            par: self.session.par(),
            best,
            message: self.session.message().into(),
            is_scrolled,
        };
        panel.draw(right, buffer);
    }

    fn farewell(&self) -> String {
        let Attempt { origin, game, .. } = self.attempt();
        let map = game.level().written(Notation::Blox).rules(game.rules());
        format!(
            "To play this map again, or to share it, save it and run: blox play --file FILE\n\n{}",
            map.title(&printable(&origin.to_string()))
        )
    }
}

impl Tabletop {
    fn has_picked_a_block(&self) -> bool {
        self.session
            .marks()
            .iter()
            .any(|&(_, mark)| mark == Mark::Picked)
    }

    fn action(&self, input: &Input) -> Option<Action> {
        Some(match *input {
            UNDO | Input::Erase => Action::Undo,
            REDO => Action::Redo,
            RESTART => Action::Restart,
            HINT => Action::Hint,
            CHECK => Action::Check,
            WATCH => Action::Watch,
            Input::Arrow(direction) => Action::Move(direction),
            Input::Letter(letter) => Action::Move(Direction::ALL["awds".find(letter)?]),
            Input::Click(position) => Action::Click(self.map.cell_at(position)?),
            _ => return None,
        })
    }
}

impl From<blox_core::Message> for Message {
    fn from(message: blox_core::Message) -> Message {
        match message {
            blox_core::Message::Plain(text) => Message::Plain(text),
            blox_core::Message::Good(text) => Message::Good(text),
            blox_core::Message::Bad(text) => Message::Bad(text),
        }
    }
}
