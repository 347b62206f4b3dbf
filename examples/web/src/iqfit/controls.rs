//! The keys and buttons of a table, and what its session says.

use iqfit_core::{
    Action, Colour, Direction, HOW_TO_PLAY, HintStage, Message, Orientation, Session,
};
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use super::{
    message, picture,
    table::{self, Held, Table},
    theme,
};
use crate::{
    browser,
    widgets::{self, Icon},
};

const GESTURES: &str = "Drag a piece onto the board. Tap it to take it in hand, and again to turn \
    it; the fourth turn flips it. Dotted rings show its other side. Pieces set in a grey plate are given.";
const IN_TRAY: &str = "Drag it onto the board, or tap it again to turn it.";
const KEYS: &[(&str, &str)] = &[
    ("B G I L N O P R S Y", "pick a piece by its letter"),
    ("← ↑ ↓ →", "move"),
    ("T, F", "turn, flip"),
    ("Enter", "place or lift"),
    ("Delete", "take back"),
    ("U, E, X", "undo, redo, restart"),
    ("H, C", "hint, check"),
    ("D, W", "the hint’s proof, why not this?"),
    ("hold /", "peek at the next piece"),
];

fn action(key: &str) -> Option<Action> {
    Some(match key {
        "arrowup" => Action::Move(Direction::North),
        "arrowright" => Action::Move(Direction::East),
        "arrowdown" => Action::Move(Direction::South),
        "arrowleft" => Action::Move(Direction::West),
        "enter" | " " => Action::PlaceOrLift,
        "backspace" | "delete" => Action::TakeBack,
        "escape" => Action::Cancel,
        "t" => Action::Turn,
        "f" => Action::Flip,
        "u" => Action::Undo,
        "e" => Action::Redo,
        "x" => Action::Restart,
        "h" => Action::Hint,
        "c" => Action::Check,
        "d" => Action::Explain,
        "w" => Action::WhyNot,
        "/" => Action::Peek(true),
        _ => Action::Pick(Colour::from_letter(key.parse().ok()?)?),
    })
}

impl Table {
    /// Listens to the keyboard. `on_enter` may take that key first.
    pub fn take_keys(self, on_enter: impl Fn() -> bool + 'static) {
        browser::on_key(self.svg, move |key| {
            (key == "enter" && on_enter()) || action(key).map(|it| self.command(it)).is_some()
        });
        // Which key gives a slash depends on the layout, and on whether Shift is let go first.
        for event in ["keyup", "blur"] {
            browser::listen(&window(), event, move |_: &KeyboardEvent| {
                self.apply(Action::Peek(false));
            });
        }
    }

    fn command(self, action: Action) {
        self.apply(action);
        let is_laid = self.read(Session::hint_stage) == Some(HintStage::Placement);
        match action {
            _ if matches!(self.held.get(), Held::Dragged(_)) => {}
            Action::Hint if !is_laid => self.held.set(Held::InTray),
            Action::Move(_) | Action::Pick(_) | Action::PlaceOrLift => self.held.set(Held::OnBoard),
            _ => {}
        }
    }

    /// The session's words, or `welcome` when it has none.
    pub fn messages(self, welcome: &'static str) -> View {
        let said = create_selector(move || {
            let (advice, situation, piece) =
                self.read(|it| (it.message(), it.situation(), it.hand().piece));
            let situation = match (piece, self.held.get()) {
                (Some(_), Held::InTray) => Some(Message::Plain(IN_TRAY.into())),
                _ => situation,
            };
            advice
                .or(situation)
                .unwrap_or(Message::Plain(welcome.into()))
        });
        view! { div(class="messages", role="status") { (message(said.get_clone())) } }
    }

    /// The buttons for the game, or for the slideshow while there is one.
    pub fn tools(self) -> View {
        let slide = self.watch(|it| it.slideshow().map(|show| (show.number(), show.count())));
        let place = move || {
            slide
                .get()
                .map(|(number, count)| format!("{number} of {count}"))
        };
        let (game_tools, always) = (self.game_tools(), |_: &Session| true);
        let is_past_first = |it: &Session| it.slideshow().is_some_and(|show| show.number() > 1);
        view! {
            div(class="tools", hidden=slide.get().is_some()) { (game_tools) }
            div(class="tools playback", hidden=slide.get().is_none()) {
                (self.button(Icon::Back, "Previous", Action::PreviousScene, is_past_first))
                p { (place().unwrap_or_default()) }
                (self.button(Icon::Forward, "Next", Action::NextScene, always))
                (self.button(Icon::Close, "Close", Action::Cancel, always))
            }
        }
    }

    fn game_tools(self) -> Vec<View> {
        let is_playing = |session: &Session| !session.attempt().is_won();
        let can_place = move || self.read(table::fits) && self.held.get() == Held::OnBoard;
        vec![
            self.button(Icon::Turn, "Turn", Action::Turn, |it| {
                it.hand().piece.is_some()
            }),
            self.flip_button(),
            widgets::button(Icon::Place, "Place", can_place, move || {
                self.command(Action::PlaceOrLift);
            }),
            self.button(Icon::Undo, "Undo", Action::Undo, |it| it.game().can_undo()),
            self.button(Icon::Redo, "Redo", Action::Redo, |it| it.game().can_redo()),
            self.button(Icon::Hint, "Hint", Action::Hint, is_playing),
            self.button(Icon::Peek, "Proof", Action::Explain, is_playing),
            self.button(Icon::Question, "Why not?", Action::WhyNot, is_playing),
            self.button(Icon::Check, "Check", Action::Check, is_playing),
            self.button(Icon::Restart, "Restart", Action::Restart, |it| {
                it.game().move_count() > 0
            }),
        ]
    }

    fn button(
        self,
        icon: Icon,
        label: &'static str,
        action: Action,
        is_enabled: fn(&Session) -> bool,
    ) -> View {
        widgets::button(icon, label, self.watch(is_enabled), move || {
            self.command(action);
        })
    }

    /// It shows the side that the piece in hand flips to.
    fn flip_button(self) -> View {
        let other_side = self.watch(|session| session.hand().piece.map(Orientation::flipped));
        let icon = move || match other_side.get() {
            Some(piece) => picture(&piece.drawing(theme())),
            None => Icon::Flip.view(),
        };
        let is_won = self.watch(|session| session.attempt().is_won());
        view! {
            button(class="button", disabled=is_won, on:click=move |_| self.command(Action::Flip)) {
                (icon)
                span { "Flip" }
            }
        }
    }
}

pub fn instructions() -> View {
    widgets::instructions([HOW_TO_PLAY, GESTURES], KEYS)
}
