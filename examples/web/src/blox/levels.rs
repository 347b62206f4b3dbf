//! The page that reads pasted text or a file, and lists its levels.

use blox_core::{Attempt, Level, LevelEntry, LevelFault, Origin};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::{level_card, multi_push_toggle};
use crate::{
    address::Address,
    app::App,
    widgets::{self, Icon},
};

const MOST_BYTES: usize = 1 << 20;
const MOST_LEVELS: usize = 5000;
const TOO_LARGE: &str = "That is too much: this page reads up to 1 MiB of text, and 5,000 levels.";
/// How many more levels each press of the button lists.
const PAGE: usize = 48;
const EXAMPLE: &str = "XXXXXXX\nXP * OX\nXXXXXXX";

/// Levels that the player has brought.
#[derive(Clone, Debug, Default)]
pub struct File {
    name: String,
    text: String,
    entries: Vec<LevelEntry>,
}

impl File {
    /// `None` if it is past a limit.
    fn read(name: String, text: String) -> Option<File> {
        if text.len() > MOST_BYTES {
            return None;
        }
        let entries = Vec::from_iter(Level::parse_all(&text).take(MOST_LEVELS + 1));
        (entries.len() <= MOST_LEVELS).then_some(File {
            name,
            text,
            entries,
        })
    }

    /// A new attempt at the level with this number, if that is a good one.
    fn attempt(&self, number: usize) -> Option<Attempt> {
        let entry = self.entries.get(number.checked_sub(1)?)?;
        let (file, title) = (self.name.clone(), entry.title.clone());
        let rules = entry.rules.unwrap_or_else(|| App::get().rules.get());
        Some(Attempt::new(
            Origin::Listed {
                file,
                number,
                title,
            },
            entry.level.clone().ok()?,
            rules,
        ))
    }

    /// The first good level from this number on, if this is the file of that name.
    pub fn next(&self, name: &str, number: usize) -> Option<Attempt> {
        let next = (number..=self.entries.len()).find_map(|it| self.attempt(it));
        next.filter(|_| self.name == name)
    }
}

pub fn levels() -> View {
    let app = App::get();
    let header = widgets::header(
        "Your levels",
        Address::BloxMenu,
        multi_push_toggle(app.rules),
    );
    let shown = create_signal(PAGE);
    let paste = move |event: Event| take("your text".into(), field(&event).value());
    let has_more = move || app.file.with(|file| file.entries.len()) > shown.get();
    view! {
        (header)
        main(class="menu") {
            label(r#for="text") { "Paste levels in Blox or Sokoban notation, or NetHack’s screen." }
            textarea(
                id="text", rows="9", wrap="off", "spellcheck"="false", placeholder=EXAMPLE,
                prop:value=app.file.with(|file| file.text.clone()), on:input=paste,
            )
            label(class="button") {
                (Icon::File.view()) "Open a file"
                input(class="unseen", r#type="file", on:change=open)
            }
            div(class="cards") { (list(&app.file.get_clone(), shown.get())) }
            button(class="button", hidden=!has_more(), on:click=move |_| shown.update(|it| *it += PAGE)) {
                "Show more"
            }
        }
    }
}

/// A text area has the same `value` as an input, and an input has `files`.
fn field(event: &Event) -> HtmlInputElement {
    wasm_bindgen::JsValue::from(event.target()).unchecked_into()
}

fn take(name: String, text: String) {
    let app = App::get();
    match File::read(name, text) {
        Some(file) => app.file.set(file),
        None => app.notice.set(Some(TOO_LARGE.into())),
    }
}

fn open(event: Event) {
    let (app, scope) = (App::get(), use_global_scope());
    let Some(file) = field(&event).files().and_then(|files| files.get(0)) else {
        return;
    };
    if file.size() > MOST_BYTES as f64 {
        return app.notice.set(Some(TOO_LARGE.into()));
    }
    wasm_bindgen_futures::spawn_local(async move {
        let bytes = file.array_buffer().await.ok();
        let bytes = bytes.map(|bytes| js_sys::Uint8Array::new(&bytes).to_vec());
        match bytes.and_then(|bytes| String::from_utf8(bytes).ok()) {
            Some(text) => scope.run_in(|| take(file.name(), text)),
            None => app
                .notice
                .set(Some("That file cannot be read as UTF-8 text.".into())),
        }
    });
}

fn list(file: &File, shown: usize) -> View {
    if file.entries.is_empty() && !file.text.trim().is_empty() {
        return fault(format!("No level: {}.", LevelFault::NoLevel));
    }
    let item = |(entry, number): (&LevelEntry, usize)| match &entry.level {
        Ok(_) => file.attempt(number).map(|attempt| listed(&attempt)).into(),
        Err(error) => fault(format!("Level {number} cannot be played: {error}.")),
    };
    let caveat = file
        .entries
        .iter()
        .find_map(|entry| entry.notation.caveat());
    let caveat = caveat.map(|words| view! { p(class="note") { (words) } });
    (
        caveat,
        Vec::from_iter(file.entries.iter().zip(1..=shown).map(item)),
    )
        .into()
}

fn fault(text: String) -> View {
    view! { p(class="message bad") { (text) } }
}

fn listed(attempt: &Attempt) -> View {
    let (level, rules) = (attempt.game.level(), attempt.game.rules());
    let best = App::get()
        .blox
        .save
        .with(|save| save.best(level, rules).cloned());
    let note = match best {
        Some(win) => format!("Solved in {win}"),
        None => format!("{} × {}, {rules}", level.width(), level.height()),
    };
    level_card(attempt, note)
}
