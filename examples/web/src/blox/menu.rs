//! Every way into a game: the campaign, today's level, open rooms, one's own, and earlier games.

use blox_core::{Attempt, Origin, Preset, Rules, Save};
use sycamore::prelude::*;

use super::{level_card, multi_push_toggle, resume_or_start, start, thumbnail, visit};
use crate::{
    address::Address,
    app::App,
    browser,
    widgets::{self, Icon, card, section},
};

pub fn menu() -> View {
    let app = App::get();
    let header = widgets::header("Blox", Address::Home, multi_push_toggle(app.rules));
    view! { (header) main(class="menu") { (sections(&app.blox.save.get_clone(), app.rules.get())) } }
}

fn sections(save: &Save, rules: Rules) -> Vec<View> {
    let (app, difficulty, daily) = (
        App::get(),
        save.campaign(rules),
        Origin::Daily(browser::today()),
    );
    let daily_note = match save.wins(rules).find(|(_, win)| win.origin == daily) {
        Some((_, win)) => format!("Solved in {win}"),
        None => "The same for everyone, and harder as the week goes on".into(),
    };
    let ways = vec![
        card(
            Icon::Play.view(),
            "Campaign",
            format!("Difficulty {difficulty} of 100"),
            move || {
                resume_or_start(Origin::Campaign(difficulty), rules);
            },
        ),
        card(
            Icon::Today.view(),
            "Today’s level",
            daily_note,
            move || start(daily.clone(), rules),
        ),
        card(
            Icon::File.view(),
            "Paste or open levels",
            "Blox, Sokoban, or NetHack’s screen",
            move || {
                app.go(Address::Levels);
            },
        ),
        card(
            Icon::Draw.view(),
            "Draw a level",
            "See at once whether it can be won",
            move || {
                app.go(Address::Editor(None));
            },
        ),
    ];
    let preset = |preset: Preset| {
        let press = move |_| start(Origin::Preset(preset), rules);
        view! { button(class="button level", on:click=press) { (preset.name()) } }
    };
    let past = save.past_campaign(rules).into_iter().rev();
    let past = past.map(|(_, attempt, win)| level_card(&attempt, win.to_string()));
    vec![
        view! { div(class="cards") { (ways) } },
        section("An open room", "levels", Preset::ALL.map(preset).into()),
        section(
            "Unfinished",
            "cards",
            save.unfinished().map(unfinished).collect(),
        ),
        section("Replay for par", "cards", past.collect()),
    ]
}

fn unfinished(attempt: &Attempt) -> View {
    let (app, visit, kept) = (App::get(), visit(attempt), attempt.clone());
    widgets::unfinished_game(
        thumbnail(attempt.game.state().clone()),
        attempt.origin.to_string(),
        attempt.game.move_count(),
        move || app.go(visit.clone()),
        move || app.blox.change(|save| save.forget(&kept)),
    )
}
