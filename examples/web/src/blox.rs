//! Blox's pages: the `menu`, a `game`, the `levels` of a file, and the `editor`.
//!
//! A game shows its session as a `map`, whose pieces `motion` follows from move to move.

mod editor;
mod game;
mod levels;
mod map;
mod menu;
mod motion;

use blox_core::{Attempt, Cell, Drawing, Level, Origin, Rules, State};
use sycamore::prelude::*;

pub use self::{
    editor::{Review, editor},
    game::game,
    levels::{File, levels},
    menu::menu,
};
use crate::{
    address::{Address, Map, Visit},
    app::App,
    browser,
    task::Task,
    widgets,
};

crate::widgets::core_views!(blox_core);

const COVER: &str = "\
XXXXXXXXXX
X   X   OX
X P*  *X X
X X   O  X
XXXXXXXXXX";

pub fn visit(attempt: &Attempt) -> Visit {
    Visit::new(&Address::BloxGame(attempt.into()), &attempt.origin)
}

impl From<&Attempt> for Map {
    fn from(Attempt { origin, game, .. }: &Attempt) -> Map {
        let title = match origin {
            Origin::Listed { title, .. } | Origin::Own { title } => title.clone(),
            _ => None,
        };
        let (level, rules) = (game.level().clone(), game.rules());
        Map {
            level,
            rules,
            title,
        }
    }
}

/// Resumes the last game, or goes on with the campaign.
pub fn play() {
    let app = App::get();
    let (save, rules) = (app.blox.save.get_clone(), app.rules.get());
    match save.current() {
        Some(attempt) => app.go(visit(attempt)),
        None => resume_or_start(Origin::Campaign(save.campaign(rules)), rules),
    }
}

fn resume_or_start(origin: Origin, rules: Rules) {
    let app = App::get();
    let is_wanted = |it: &&Attempt| it.origin == origin && it.game.rules() == rules;
    match app
        .blox
        .save
        .with(|save| save.unfinished().find(is_wanted).map(visit))
    {
        Some(visit) => app.go(visit),
        None => start(origin, rules),
    }
}

fn start(origin: Origin, rules: Rules) {
    App::get().make(Task::BloxStart(origin, rules, browser::random_seed()));
}

fn level_card(attempt: &Attempt, note: String) -> View {
    let (picture, visit) = (thumbnail(attempt.game.state().clone()), visit(attempt));
    widgets::card(picture, attempt.origin.to_string(), note, move || {
        App::get().go(visit.clone());
    })
}

fn multi_push_toggle(rules: Signal<Rules>) -> View {
    let other = |rules: &Rules| {
        if rules.multi_push() {
            Rules::SinglePush
        } else {
            Rules::MultiPush
        }
    };
    let label = view! { span(class="switch") "Multi-push" };
    widgets::toggle(
        label,
        move || rules.get().multi_push(),
        move || rules.set_fn(other),
    )
}

pub fn cover() -> View {
    let level = COVER.parse::<Level>().ok();
    level.map(|it| thumbnail(it.start(Rules::default()))).into()
}

fn thumbnail(state: State) -> View {
    View::from(move || picture(&state.drawing(theme())))
}

/// A drawing on its own, for the eye alone.
fn picture(drawing: &Drawing) -> View {
    let (frame, shapes) = (drawing.frame.to_string(), layers(drawing));
    view! { svg(viewBox=frame, aria-hidden="true") { (shapes) } }
}

/// The style that moves a drawing of one cell to this one. As a style, it can be animated.
fn moved_to(cell: Cell) -> String {
    let [x, y] = [cell.column(), cell.row()].map(|it| f32::from(it) * Drawing::CELL);
    format!("transform: translate({x}px, {y}px)")
}

fn cell_at((x, y): (f32, f32)) -> Option<Cell> {
    let [column, row] = [x, y].map(|it| u8::try_from((it / Drawing::CELL).floor() as i32).ok());
    Some(Cell::new(column?, row?))
}

/// The same strokes on each of these cells.
fn marks(
    class: &'static str,
    strokes: &'static str,
    cells: impl IntoIterator<Item = Cell>,
) -> View {
    let mark = |cell| view! { path(class=class, d=strokes, style=moved_to(cell)) };
    Vec::from_iter(cells.into_iter().map(mark)).into()
}

const FRAME: &str =
    "M18 4h64a14 14 0 0 1 14 14v64a14 14 0 0 1-14 14H18A14 14 0 0 1 4 82V18A14 14 0 0 1 18 4z";
