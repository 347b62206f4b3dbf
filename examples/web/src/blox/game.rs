//! The page on which a level is played.

use blox_core::{Action, Attempt, Direction, HOW_TO_PLAY, Origin, Replay, Session, Win, Zoom};
use sycamore::prelude::*;

use super::{map::map, message, start, visit};
use crate::{
    address::{Address, Map},
    app::App,
    browser,
    task::Task,
    widgets::{self, Icon},
};

const GESTURES: &str = "Swipe to take a step, or tap a square to walk there. To send a block \
    somewhere, tap it and then the square.";
const KEYS: &[(&str, &str)] = &[
    ("← ↑ ↓ →, W A S D", "move"),
    ("U, Y, R", "undo, redo, restart"),
    ("H, C", "hint, check"),
    ("V", "watch a solution; Space pauses, ← and → step"),
    ("Z, +, −", "zoom"),
    ("N", "next level"),
];
/// The zoom button goes up to this, and then starts over.
const LAST_ZOOM_STEP: u8 = 4;

#[derive(Clone, Copy)]
struct Table {
    session: Signal<Session>,
    zoom: Signal<Zoom>,
}

pub fn game(
    Map {
        level,
        rules,
        title,
    }: Map,
) -> View {
    let app = App::get();
    let attempt = Attempt::new(app.origin().unwrap_or(Origin::Own { title }), level, rules);
    let attempt = app.blox.save.with(|save| save.resume(attempt));
    let (title, edited) = (attempt.origin.to_string(), Map::from(&attempt));
    let (table, svg) = (Table::new(attempt), create_node_ref());
    browser::on_key(svg, move |key| table.take_key(key));

    let edit = widgets::icon_button(Icon::Draw, "Change this level", move || {
        app.go(Address::Editor(Some(edited.clone())));
    });
    let header = widgets::header(
        title,
        Address::BloxMenu,
        (edit, widgets::share_button()).into(),
    );
    let picture = map(*table.session, *table.zoom, svg, move |action| {
        table.apply(action);
    });
    let is_won = table.watch(|session| session.attempt().is_won());
    let said = table.watch(Session::message);
    let next = move || widgets::primary_button("Next level", move || table.next());
    let (tools, counts) = (table.tools(), table.counts());
    view! {
        (header)
        main(class=if is_won.get() { "game blox won" } else { "game blox" }) {
            div(class="stage") { (picture) }
            aside {
                div(class="messages", role="status") { (message(said.get_clone())) }
                (is_won.get().then(next))
                (tools)
                dl(class="counts") { (counts) }
                p(class="note", hidden=!rules.multi_push()) {
                    "Multi-push: a row of blocks moves as one."
                }
                (widgets::saving_warning(app.blox.is_saving))
                (widgets::instructions([HOW_TO_PLAY, GESTURES], KEYS))
            }
        }
    }
}

impl Table {
    fn new(attempt: Attempt) -> Table {
        let table = Table {
            session: create_signal(Session::new(attempt.clone())),
            zoom: create_signal(Zoom::MIN),
        };
        if let Some(best) = table.best(|win| win.moves.clone()) {
            table
                .session
                .update(|session| session.offer_solution(&best));
        }
        on_mount(move || App::get().blox.change(|save| save.store(&attempt)));
        browser::worker::answer(
            move || table.session.with(|session| session.requests().collect()),
            Task::BloxSearch,
            move |request, answer| table.change(|session| session.receive(request, answer)),
        );
        let tick = table.watch(|session| session.replay().map(|it| (it.shown(), it.pace())));
        create_effect(move || {
            if let Some((_, Some(pace))) = tick.get() {
                browser::after(pace, move || table.apply(Action::Tick));
            }
        });
        table
    }

    /// A part of the session, as a signal that changes only when that part does.
    fn watch<T: PartialEq>(self, part: impl Fn(&Session) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.session.with(&part))
    }

    fn attempt(self) -> Attempt {
        self.session
            .with_untracked(|session| session.attempt().clone())
    }

    fn change(self, change: impl FnOnce(&mut Session)) {
        let before = self.attempt();
        self.session.update(change);
        let attempt = self.attempt();
        if attempt != before {
            App::get().blox.change(|save| save.store(&attempt));
        }
    }

    fn apply(self, action: Action) {
        self.change(|session| session.apply(action));
    }

    fn take_key(self, key: &str) -> bool {
        let is_replay = self.session.with(|session| session.replay().is_some());
        match key {
            "z" => self.step_zoom(),
            "+" | "=" => self.zoom.set_fn(|zoom| zoom.next()),
            "-" => self.zoom.set_fn(|zoom| zoom.previous()),
            "n" => self.next(),
            "enter" if self.attempt().is_won() => self.next(),
            _ => {
                return action(key, is_replay)
                    .map(|action| self.apply(action))
                    .is_some();
            }
        }
        true
    }

    fn step_zoom(self) {
        self.zoom.set_fn(|zoom| {
            if zoom.get() < LAST_ZOOM_STEP {
                zoom.next()
            } else {
                Zoom::MIN
            }
        });
    }

    fn next(self) {
        let (app, attempt) = (App::get(), self.attempt());
        match attempt.next() {
            Some(Origin::Listed { file, number, .. }) => {
                let next = app.file.with(|open| open.next(&file, number));
                app.go(next.as_ref().map_or(Address::Levels.into(), visit));
            }
            Some(origin) => start(origin, attempt.game.rules()),
            None => app.go(Address::BloxMenu),
        }
    }

    fn button(
        self,
        icon: Icon,
        label: &'static str,
        action: Action,
        is_enabled: fn(&Session) -> bool,
    ) -> View {
        widgets::button(icon, label, self.watch(is_enabled), move || {
            self.apply(action);
        })
    }

    /// The buttons for the game, or for the replay while there is one.
    fn tools(self) -> View {
        let is_paused = self.watch(|session| session.replay().map(Replay::is_paused));
        let (game_tools, always) = (self.game_tools(), |_: &Session| true);
        let pause = move || match is_paused.get() {
            Some(true) => (Icon::Play, "Go on"),
            _ => (Icon::Pause, "Pause"),
        };
        view! {
            div(class="tools", hidden=is_paused.get().is_some()) { (game_tools) }
            div(class="tools playback", hidden=is_paused.get().is_none()) {
                (self.button(Icon::Back, "Step back", Action::StepBack, always))
                button(class="button", on:click=move |_| self.apply(Action::Pause)) {
                    (pause().0.view())
                    span { (pause().1) }
                }
                (self.button(Icon::Forward, "Step", Action::StepForward, always))
                (self.button(Icon::Close, "Close", Action::Cancel, always))
            }
        }
    }

    fn game_tools(self) -> Vec<View> {
        let is_playing = |session: &Session| !session.attempt().is_won();
        vec![
            self.button(Icon::Undo, "Undo", Action::Undo, |it| it.game().can_undo()),
            self.button(Icon::Redo, "Redo", Action::Redo, |it| it.game().can_redo()),
            self.button(Icon::Restart, "Restart", Action::Restart, |it| {
                it.game().move_count() > 0
            }),
            widgets::button(Icon::Zoom, "Zoom", true, move || self.step_zoom()),
            self.button(Icon::Hint, "Hint", Action::Hint, is_playing),
            self.button(Icon::Check, "Check", Action::Check, is_playing),
            self.button(Icon::Play, "Watch", Action::Watch, is_playing),
            widgets::button(Icon::Forward, "Skip", self.watch(is_playing), move || {
                self.next();
            }),
        ]
    }

    fn best<T>(self, part: impl FnOnce(&Win) -> T) -> Option<T> {
        let game = self.attempt().game;
        App::get()
            .blox
            .save
            .with(|save| save.best(game.level(), game.rules()).map(part))
    }

    fn counts(self) -> Vec<View> {
        let count = move |name, value: fn(&Session) -> String| {
            widgets::count(name, move || self.session.with(value))
        };
        vec![
            count("Moves", |session| session.game().move_count().to_string()),
            count("Pushes", |session| session.game().push_count().to_string()),
            count("Par", |session| match session.par() {
                Some(par) => format!("{}{}", if par.optimal { "" } else { "≤" }, par.moves),
                None => "?".into(),
            }),
            widgets::count("Best", move || {
                self.best(|win| win.moves.len().to_string())
                    .unwrap_or("–".into())
            }),
        ]
    }
}

fn action(key: &str, is_replay: bool) -> Option<Action> {
    Some(match key {
        " " if is_replay => Action::Pause,
        "arrowleft" if is_replay => Action::StepBack,
        "arrowright" if is_replay => Action::StepForward,
        "arrowleft" | "a" => Action::Move(Direction::Left),
        "arrowup" | "w" => Action::Move(Direction::Up),
        "arrowright" | "d" => Action::Move(Direction::Right),
        "arrowdown" | "s" => Action::Move(Direction::Down),
        "u" | "backspace" => Action::Undo,
        "y" => Action::Redo,
        "r" => Action::Restart,
        "h" => Action::Hint,
        "c" => Action::Check,
        "v" => Action::Watch,
        "escape" => Action::Cancel,
        _ => return None,
    })
}
