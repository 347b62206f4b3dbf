//! Help with the plastic game: lay out its board, mark the givens, and ask.

use iqfit_core::{Attempt, Board, Colour, Placement, Session};
use sycamore::prelude::*;

use super::{controls, facing_north, picture, table::Table, theme};
use crate::{address::Address, browser::history, widgets};

const WELCOME: &str =
    "Lay out your pieces as they lie, and mark the given ones below. Then ask for Check or Hint.";

pub fn plastic(board: Board, givens: Board) -> View {
    let attempt = Attempt::laid_out(board, |colour| givens.contains(colour));
    let table = Table::new(Session::new(attempt), keep_in_address);
    table.take_keys(|| false);
    let placed = table.watch(|session| Vec::from_iter(session.game().board().placements()));
    let header = widgets::header(
        "My plastic board",
        Address::IqfitMenu,
        widgets::share_button(),
    );
    let picture = table.view(Colour::ALL.into());
    view! {
        (header)
        main(class="game iqfit plastic") {
            div(class="stage") { (picture) }
            aside {
                (table.messages(WELCOME))
                fieldset(class="givens") {
                    legend { "Given by the booklet" }
                    Keyed(list=placed, key=|it| *it, view=move |it| given_toggle(table, it))
                }
                (table.tools())
                (controls::instructions())
            }
        }
    }
}

/// This is no game to resume, so only the address keeps it.
fn keep_in_address(session: &Session) {
    let (board, givens) = (session.game().board(), session.game().challenge());
    history::replace(&Address::Plastic { board, givens }.into());
}

fn given_toggle(table: Table, placement: Placement) -> View {
    let colour = placement.colour();
    let is_given = move || table.read(|it| it.game().challenge().contains(colour));
    let piece = facing_north(colour, placement.orientation.flip);
    let label = view! {
        (picture(&piece.drawing(theme())))
        span(class="unseen") { (colour.name()) }
    };
    widgets::toggle(label, is_given, move || {
        table.change(|old| {
            let (board, givens) = (old.game().board(), old.game().challenge());
            let is_given = |it| givens.contains(it) != (it == colour);
            *old = Session::new(Attempt::laid_out(board, is_given));
        });
    })
}
