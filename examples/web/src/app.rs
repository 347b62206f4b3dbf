//! What all pages share, and the way from one to the next.

use blox_core::Rules;
use serde::de::DeserializeOwned;
use sycamore::prelude::*;

use crate::{
    address::{Address, Visit},
    blox,
    browser::{self, Store, history, worker},
    home, iqfit,
    task::Task,
    widgets::{self, Icon},
};

/// The state that outlives a page.
#[derive(Clone, Copy)]
pub struct App {
    pub iqfit: Store<iqfit_core::Save>,
    pub blox: Store<blox_core::Save>,
    /// For the Blox levels that are started next.
    pub rules: Signal<Rules>,
    /// The Blox levels that were last pasted or opened.
    pub file: Signal<blox::File>,
    pub is_dark: ReadSignal<bool>,
    /// Something to tell the player, until it is dismissed.
    pub notice: Signal<Option<String>>,
    visit: Signal<Visit>,
    /// The task that is making a puzzle.
    making: Signal<Option<Task>>,
}

impl App {
    pub fn get() -> App {
        use_context()
    }

    /// Goes to a page, so that Back returns to this one.
    pub fn go(self, visit: impl Into<Visit>) {
        history::push(&visit.into());
        self.follow_history();
    }

    /// Has a worker make a puzzle, and then goes to it.
    pub fn make(self, task: Task) {
        self.making.set(Some(task));
    }

    /// Where this page's puzzle came from, unless it came by a link.
    pub fn origin<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_str(&self.visit.get_clone_untracked().origin?).ok()
    }

    fn follow_history(self) {
        self.making.set(None);
        self.visit.set(history::current());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

pub fn app() -> View {
    let notice = create_signal(None);
    let app = App {
        iqfit: Store::open(notice),
        blox: Store::open(notice),
        rules: create_signal(Rules::default()),
        file: create_signal(blox::File::default()),
        is_dark: browser::media("(prefers-color-scheme: dark)"),
        notice,
        visit: create_signal(history::current()),
        making: create_signal(None),
    };
    provide_context(app);
    browser::listen(&window(), "popstate", move |_: &web_sys::Event| {
        app.follow_history();
    });
    view! {
        div(inert=app.making.with(Option::is_some)) {
            (move || {
                let address = app.visit.with(|visit| visit.address.parse());
                untrack(|| address.map_or_else(broken_link, page))
            })
        }
        (app.making.get_clone().map(waiting))
        div(role="alert") { (app.notice.get_clone().map(toast)) }
    }
}

fn page(address: Address) -> View {
    match address {
        Address::Home => home::page(),
        Address::IqfitMenu => iqfit::menu(),
        Address::IqfitGame(challenge) => iqfit::game(challenge),
        Address::Plastic { board, givens } => iqfit::plastic(board, givens),
        Address::BloxMenu => blox::menu(),
        Address::BloxGame(map) => blox::game(map),
        Address::Levels => blox::levels(),
        Address::Editor(map) => blox::editor(map),
    }
}

fn broken_link(fault: String) -> View {
    let header = widgets::header("A broken link", Address::Home, View::new());
    view! {
        (header)
        main(class="menu") {
            p(class="message bad") { "This link cannot be opened: " (fault) "." }
            p { "It may have been cut short on its way to you." }
            a(class="button primary", href=Address::Home.to_string()) { "Choose a puzzle" }
        }
    }
}

fn waiting(task: Task) -> View {
    let app = App::get();
    worker::run(&task, move |visit: Visit| app.go(visit));
    view! {
        div(class="waiting") {
            p(role="status") { "Making a puzzle…" }
            (widgets::button(Icon::Close, "Cancel", true, move || app.making.set(None)))
        }
    }
}

fn toast(text: String) -> View {
    let notice = App::get().notice;
    view! {
        div(class="toast") {
            p { (text) }
            (widgets::icon_button(Icon::Close, "Dismiss", move || notice.set(None)))
        }
    }
}
