//! IQFit and Blox in a browser. The cores know the games; this crate draws them, turns input into
//! their actions, and stores their bytes.
//!
//! `address` says which page a link is, and `app` shows it. `iqfit` and `blox` hold each game's
//! pages, built from `widgets`. `browser` wraps what they need of the platform, including the
//! workers that perform each `task`.

mod address;
mod app;
mod blox;
mod browser;
mod home;
mod iqfit;
mod task;
mod widgets;

fn main() {
    // A worker runs this same program, has no window, and waits to be given a task.
    if web_sys::window().is_some() {
        browser::keep_for_offline();
        sycamore::render(app::app);
    }
}
