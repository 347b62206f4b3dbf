//! What the games need of the platform. Listeners and timers end with the view that made them.

pub mod history;
mod store;
pub mod worker;

use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use iqfit_core::NaiveDate;
use js_sys::{Date, Math, Reflect};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, KeyboardEvent, MouseEvent, SvgGraphicsElement};

pub use self::store::Store;

pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(&E) + 'static) {
    let (scope, options) = (
        use_current_scope(),
        EventListenerOptions::enable_prevent_default(),
    );
    let listener = EventListener::new_with_options(target, name, options, move |event| {
        scope.run_in(|| handle(event.unchecked_ref()));
    });
    on_cleanup(|| drop(listener));
}

pub fn after(delay: Duration, act: impl FnOnce() + 'static) {
    let scope = use_current_scope();
    let timeout = Timeout::new(delay.as_millis() as u32, move || scope.run_in(act));
    on_cleanup(|| drop(timeout));
}

/// Offers a game each key, by its name in lower case, unless the browser or a control needs it.
/// The game returns whether it took the key, and then its board gets the focus.
pub fn on_key(board: NodeRef, take: impl Fn(&str) -> bool + 'static) {
    let focus = move || _ = board.get().unchecked_into::<web_sys::SvgElement>().focus();
    on_mount(focus);
    listen(&window(), "keydown", move |event: &KeyboardEvent| {
        let key = event.key().to_lowercase();
        let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
        let is_control = target.is_some_and(|it| it.matches("a, button, summary") == Ok(true));
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let is_press = is_control && matches!(&*key, "enter" | " ");
        // The key may lead to another page, and then the board is gone.
        let element = board.get().unchecked_into::<web_sys::SvgElement>();
        if !is_shortcut && !is_press && take(&key) {
            event.prevent_default();
            _ = element.focus();
        }
    });
}

/// Where a pointer is, in the units of an SVG's `viewBox`.
pub fn point_in(svg: NodeRef, event: &MouseEvent) -> Option<(f32, f32)> {
    let matrix = svg
        .get()
        .unchecked_into::<SvgGraphicsElement>()
        .get_screen_ctm()?;
    let (x, y) = (event.client_x() as f32, event.client_y() as f32);
    Some(((x - matrix.e()) / matrix.a(), (y - matrix.f()) / matrix.d()))
}

/// Sends an element all of a pointer's events until it is lifted, wherever it goes.
pub fn capture(element: NodeRef, event: &web_sys::PointerEvent) {
    _ = element
        .get()
        .unchecked_into::<Element>()
        .set_pointer_capture(event.pointer_id());
}

/// Whether a media query holds.
pub fn media(query: &str) -> ReadSignal<bool> {
    let holds = create_signal(false);
    if let Ok(Some(list)) = window().match_media(query) {
        holds.set(list.matches());
        listen(&list.clone(), "change", move |_: &web_sys::Event| {
            holds.set(list.matches());
        });
    }
    *holds
}

/// The date where the player is.
pub fn today() -> NaiveDate {
    let now = Date::new_0();
    let year = now.get_full_year() as i32;
    NaiveDate::from_ymd_opt(year, now.get_month() + 1, now.get_date()).unwrap_or_default()
}

pub fn random_seed() -> u64 {
    Math::random().to_bits()
}

/// Copies this page's address, and tells whether that was allowed.
pub async fn copy_link() -> bool {
    let (navigator, link) = (window().navigator(), window().location().href());
    let Some(link) = link.ok().filter(|_| has(&navigator, "clipboard")) else {
        return false;
    };
    navigator.clipboard().write_text(&link).await.is_ok()
}

/// Has `site/offline.js` cache the files of this build.
pub fn keep_for_offline() {
    let navigator = window().navigator();
    if has(&navigator, "serviceWorker") {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(linked_files("link").iter().map(|file| ("file", file)));
        let script = format!("offline.js?{}", query.finish());
        let registered = navigator.service_worker().register(&script);
        // If the browser refuses, the site still works online.
        wasm_bindgen_futures::spawn_local(async { _ = registered.await });
    }
}

/// Some parts of the platform are missing from a page that is not served securely.
fn has(navigator: &web_sys::Navigator, part: &str) -> bool {
    Reflect::has(navigator, &part.into()) == Ok(true)
}

/// The addresses of the `<link>` elements that match, since Trunk puts hashes in the names.
fn linked_files(selector: &str) -> Vec<String> {
    let links = document().query_selector_all(selector).into_iter();
    let links = links.flat_map(|links| links.values()).flatten();
    links
        .filter_map(|link| link.unchecked_into::<Element>().get_attribute("href"))
        .collect()
}
