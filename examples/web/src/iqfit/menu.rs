//! Every way into a game: unfinished ones, today's, fresh ones, the book and the plastic board.

use iqfit_core::{Attempt, Board, BookNumber, Level, Origin, Save};
use sycamore::prelude::*;

use super::{start, thumbnail, visit};
use crate::{
    address::Address,
    app::App,
    browser,
    widgets::{self, Icon, section},
};

pub fn menu() -> View {
    let header = widgets::header("IQFit", Address::Home, View::new());
    let save = App::get().iqfit.save;
    view! { (header) main(class="menu") { (sections(&save.get_clone())) } }
}

fn sections(save: &Save) -> Vec<View> {
    let (app, today) = (App::get(), browser::today());
    let (board, givens) = (Board::EMPTY, Board::EMPTY);
    let plastic = widgets::card(
        Icon::Question.view(),
        "My plastic board",
        "Lay out what is in front of you, and learn which piece is wrong",
        move || app.go(Address::Plastic { board, givens }),
    );
    let daily = |level| level_button(level, Origin::Daily(level, today), save);
    let fresh = |level| level_button(level, Origin::Fresh(level), &Save::default());
    vec![
        plastic,
        section(
            "Unfinished",
            "cards",
            save.unfinished().map(unfinished).collect(),
        ),
        section("Today’s challenges", "levels", Level::ALL.map(daily).into()),
        section("A fresh challenge", "levels", Level::ALL.map(fresh).into()),
        section(
            "The book",
            "book",
            Level::ALL.map(|it| chapter(it, save)).into(),
        ),
        view! { footer { "Our book’s numbers are not those of the plastic game’s booklet." } },
    ]
}

fn unfinished(attempt: &Attempt) -> View {
    let (app, visit, kept) = (App::get(), visit(attempt), attempt.clone());
    widgets::unfinished_game(
        thumbnail(attempt.game.board()),
        attempt.origin.to_string(),
        attempt.game.move_count(),
        move || app.go(visit.clone()),
        move || app.iqfit.change(|save| save.forget(&kept)),
    )
}

fn level_button(level: Level, origin: Origin, save: &Save) -> View {
    let is_solved = save.wins().any(|(_, win)| win.origin == origin);
    let name = format!("{origin}{}", if is_solved { ", solved" } else { "" });
    let tick = is_solved.then(|| Icon::Check.view());
    let press = move |_| start(origin.clone());
    view! {
        button(class="button level", style=tint(level), aria-label=name, on:click=press) {
            (level.name())
            (tick)
        }
    }
}

fn chapter(level: Level, save: &Save) -> View {
    let numbers = BookNumber::ALL.into_iter().filter(|it| it.level() == level);
    let is_solved = |number: &BookNumber| save.best(number.challenge()).is_some();
    let (solved, all) = (
        numbers.clone().filter(is_solved).count(),
        numbers.clone().count(),
    );
    let buttons: Vec<View> = numbers.map(|number| number_button(number, save)).collect();
    view! {
        div(style=tint(level)) {
            h3 { span { (level.name()) } " " small { (format!("{solved} of {all} solved")) } }
            div(class="numbers") { (buttons) }
        }
    }
}

fn number_button(number: BookNumber, save: &Save) -> View {
    let challenge = number.challenge();
    let best = save.best(challenge);
    let summary = best.map(|win| format!("Solved in {}", win.summary(challenge)));
    let name = format!(
        "Number {number}. {}",
        summary.as_deref().unwrap_or("Not solved")
    );
    let class = if best.is_some() { "solved" } else { "" };
    let tick = best.map(|_| Icon::Check.view());
    view! {
        button(class=class, aria-label=name, title=summary, on:click=move |_| start(Origin::Book(number))) {
            (number.to_string())
            (tick)
        }
    }
}

fn tint(level: Level) -> String {
    format!(
        "--tint: {}; --on-tint: {}",
        level.rgb(),
        level.rgb().contrast()
    )
}
