//! The parts that pages of both games are built from.

mod icon;

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;

pub use self::icon::Icon;
use crate::{address::Address, app::App, browser};

/// The bar at the top of a page. It names the tab too.
pub fn header(title: impl Into<String>, up: Address, tools: View) -> View {
    let title = title.into();
    document().set_title(&title);
    view! {
        header {
            a(class="icon-button", href=up.to_string(), aria-label="Back to the menu") {
                (Icon::Back.view())
            }
            h1 { (title) }
            (tools)
        }
    }
}

pub fn button(
    icon: Icon,
    label: &'static str,
    is_enabled: impl Into<MaybeDyn<bool>>,
    press: impl Fn() + 'static,
) -> View {
    let is_enabled = is_enabled.into();
    view! {
        button(class="button", disabled=!is_enabled.get(), on:click=move |_| press()) {
            (icon.view())
            span { (label) }
        }
    }
}

/// The button that a player most likely wants.
pub fn primary_button(label: impl Into<View>, press: impl Fn() + 'static) -> View {
    let label = label.into();
    view! { button(class="button primary", on:click=move |_| press()) { (label) } }
}

pub fn icon_button(icon: Icon, label: &'static str, press: impl Fn() + 'static) -> View {
    view! {
        button(class="icon-button", aria-label=label, title=label, on:click=move |_| press()) {
            (icon.view())
        }
    }
}

/// A button that stays down.
pub fn toggle(label: View, is_on: impl Fn() -> bool + 'static, press: impl Fn() + 'static) -> View {
    view! {
        button(class="button toggle", aria-pressed=is_on().to_string(), on:click=move |_| press()) {
            (label)
        }
    }
}

/// A line of a menu: what it starts, and a few words about that.
pub fn card(
    picture: View,
    title: impl Into<String>,
    note: impl Into<String>,
    press: impl Fn() + 'static,
) -> View {
    let (title, note) = (title.into(), note.into());
    view! {
        button(class="card", on:click=move |_| press()) {
            span(class="picture") { (picture) }
            span(class="words") { strong { (title) } " " small { (note) } }
        }
    }
}

/// A titled part of a menu, or nothing if it has no items.
pub fn section(title: &'static str, class: &'static str, items: Vec<View>) -> View {
    if items.is_empty() {
        return View::new();
    }
    view! { section { h2 { (title) } div(class=class) { (items) } } }
}

pub fn unfinished_game(
    picture: View,
    title: String,
    moves: usize,
    resume: impl Fn() + 'static,
    forget: impl Fn() + 'static,
) -> View {
    let question = format!("Forget your moves in “{title}”?");
    let forget = icon_button(Icon::Close, "Forget this game", move || {
        if window().confirm_with_message(&question) == Ok(true) {
            forget();
        }
    });
    let card = card(picture, title, format!("Moves: {moves}"), resume);
    view! { div(class="removable") { (card) (forget) } }
}

pub fn share_button() -> View {
    let notice = App::get().notice;
    icon_button(Icon::Share, "Copy a link to this puzzle", move || {
        wasm_bindgen_futures::spawn_local(async move {
            let words = match browser::copy_link().await {
                true => "The link is copied. It holds the whole puzzle.",
                false => "Copy this page's address to share it: it holds the whole puzzle.",
            };
            notice.set(Some(words.into()));
            let dismiss = move || _ = notice.update(|it| it.take_if(|text| text == words));
            Timeout::new(5000, dismiss).forget();
        });
    })
}

/// A number with its name, in a game's list of counts.
pub fn count(name: &'static str, value: impl Fn() -> String + 'static) -> View {
    view! { div { dt { (name) } dd { (value()) } } }
}

pub fn saving_warning(is_saving: Signal<bool>) -> View {
    view! { p(class="warning", hidden=is_saving.get()) { "Not saving" } }
}

/// The rules and the keys, folded away.
pub fn instructions(paragraphs: [&'static str; 2], keys: &[(&'static str, &'static str)]) -> View {
    let key = |(keys, action)| view! { dt { kbd { (keys) } } dd { (action) } };
    let keys: Vec<View> = keys.iter().copied().map(key).collect();
    let paragraphs = Vec::from(paragraphs.map(|words| view! { p { (words) } }));
    view! {
        details {
            summary { "How to play" }
            (paragraphs)
            dl(class="keys") { (keys) }
        }
    }
}

/// Makes, for one core, the views of the types that both cores have under the same names.
macro_rules! core_views {
    ($core:ident) => {
        /// It follows the system's setting.
        fn theme() -> $core::Theme {
            match $crate::app::App::get().is_dark.get() {
                true => $core::Theme::Dark,
                false => $core::Theme::Light,
            }
        }

        fn layers(drawing: &$core::Drawing) -> Vec<View> {
            let path = |layer: &$core::Layer| {
                let (outline, fill) = (layer.outline.to_string(), layer.fill.to_string());
                view! { path(d=outline, fill=fill) }
            };
            drawing.layers.iter().map(path).collect()
        }

        fn message(message: $core::Message) -> View {
            let (class, text) = match message {
                $core::Message::Plain(text) => ("message", text),
                $core::Message::Good(text) => ("message good", text),
                $core::Message::Bad(text) => ("message bad", text),
            };
            view! { p(class=class) { (text) } }
        }
    };
}

pub(crate) use core_views;
