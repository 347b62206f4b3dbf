//! The page on which a challenge is played.

use iqfit_core::{Attempt, Board, BookNumber, Origin, Session};
use sycamore::prelude::*;

use super::{controls, start, table::Table};
use crate::{address::Address, app::App, widgets};

const WELCOME: &str = "Drag the pieces onto the board until it is full. Tap one to turn it.";

pub fn game(challenge: Board) -> View {
    let app = App::get();
    let in_book = || {
        BookNumber::ALL
            .into_iter()
            .find(|it| it.challenge() == challenge)
    };
    let origin = app.origin().or_else(|| in_book().map(Origin::Book));
    let attempt = Attempt::new(origin.unwrap_or(Origin::Own), challenge);
    let attempt = app.iqfit.save.with(|save| save.resume(attempt));
    let (title, session) = (attempt.origin.to_string(), Session::new(attempt));
    let table = Table::new(session.clone(), store);
    on_mount(move || store(&session));

    let is_won = table.watch(|session| session.attempt().is_won());
    let next = move || match table.read(|session| session.attempt().next()) {
        Some(origin) => start(origin),
        None => app.go(Address::IqfitMenu),
    };
    table.take_keys(move || is_won.get().then(next).is_some());
    let moves = move || table.read(|session| session.game().move_count().to_string());
    let best = move || app.iqfit.save.with(|save| save.best(challenge).cloned());
    let fewest_moves = move || best().map_or("–".into(), |win| win.moves.to_string());
    let victory = move || {
        let record = best().map(|win| format!("Your best: {}.", win.summary(challenge)));
        let note = view! { p(class="note") { (record.clone().unwrap_or_default()) } };
        View::from((note, widgets::primary_button("Next challenge", next)))
    };
    let header = widgets::header(title, Address::IqfitMenu, widgets::share_button());
    let picture = table.view(challenge.unplaced().collect());
    view! {
        (header)
        main(class=if is_won.get() { "game iqfit won" } else { "game iqfit" }) {
            div(class="stage") { (picture) }
            aside {
                (table.messages(WELCOME))
                (is_won.get().then(victory))
                (table.tools())
                dl(class="counts") {
                    (widgets::count("Moves", moves))
                    (widgets::count("Best", fewest_moves))
                }
                (widgets::saving_warning(app.iqfit.is_saving))
                (controls::instructions())
            }
        }
    }
}

fn store(session: &Session) {
    App::get()
        .iqfit
        .change(|save| save.store(session.attempt()));
}
