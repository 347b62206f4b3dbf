//! IQFit's pages: the `menu`, a `game`, and the `plastic` board.
//!
//! The last two show a session as a `table`, which `layout` arranges and `pointer` drags pieces
//! on, with the `marks` of any help over it, beside the `controls`.

mod controls;
mod game;
mod layout;
mod marks;
mod menu;
mod plastic;
mod pointer;
mod table;

use iqfit_core::{
    Attempt, Board, BookNumber, CellSet, Colour, Drawing, Flip, Label, Orientation, Origin,
    Placement,
};
use sycamore::prelude::*;

pub use self::{game::game, menu::menu, plastic::plastic};
use crate::{
    address::{Address, Visit},
    app::App,
    browser,
    task::Task,
};

crate::widgets::core_views!(iqfit_core);

pub fn visit(attempt: &Attempt) -> Visit {
    let address = Address::IqfitGame(attempt.game.challenge());
    Visit::new(&address, &attempt.origin)
}

/// Resumes the last game, or starts the book's first challenge that is not solved.
pub fn play() {
    let app = App::get();
    let save = app.iqfit.save.get_clone();
    let is_open = |number: &BookNumber| save.best(number.challenge()).is_none();
    match (save.current(), BookNumber::ALL.into_iter().find(is_open)) {
        (Some(attempt), _) => app.go(visit(attempt)),
        (None, Some(number)) => start(Origin::Book(number)),
        (None, None) => app.go(Address::IqfitMenu),
    }
}

fn start(origin: Origin) {
    let app = App::get();
    match origin {
        Origin::Book(number) => app.go(visit(&Attempt::new(origin, number.challenge()))),
        _ => app.make(Task::IqfitStart(origin, browser::random_seed())),
    }
}

pub fn cover() -> View {
    thumbnail(BookNumber::ALL[0].challenge())
}

fn thumbnail(board: Board) -> View {
    View::from(move || picture(&board.drawing(theme())))
}

/// A drawing on its own, for the eye alone.
fn picture(drawing: &Drawing) -> View {
    let (frame, shapes) = (drawing.frame.to_string(), paint(drawing));
    view! { svg(viewBox=frame, aria-hidden="true") { (shapes) } }
}

fn paint(drawing: &Drawing) -> View {
    let letter = |&Label {
                      anchor,
                      letter,
                      fill,
                  }: &Label| {
        let [x, y, size] = [anchor.x, anchor.y, Label::SIZE].map(|it| it.to_string());
        let (letter, fill) = (letter.to_string(), fill.to_string());
        view! { text(x=x, y=y, fill=fill, font-size=size) { (letter) } }
    };
    (
        layers(drawing),
        Vec::from_iter(drawing.labels.iter().map(letter)),
    )
        .into()
}

fn facing_north(colour: Colour, flip: Flip) -> Orientation {
    Orientation {
        flip,
        ..colour.into()
    }
}

fn laid(placement: Placement) -> View {
    let (shapes, place) = (
        paint(&placement.orientation.drawing(theme())),
        layout::laid_at(placement.corner),
    );
    view! { g(transform=place) { (shapes) } }
}

fn silhouette(class: &'static str, cells: CellSet) -> View {
    let outline = cells.outline().to_string();
    view! { path(class=class, d=outline) }
}
