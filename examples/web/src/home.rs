//! The first page: what this is, and one tap to a game.

use sycamore::prelude::*;

use crate::{address::Address, blox, iqfit, widgets};

pub fn page() -> View {
    document().set_title("IQFit and Blox");
    let iqfit = game(
        "IQFit",
        "Fit ten pieces into the tray. Stuck on the plastic one? Lay it out here and get a nudge.",
        iqfit::cover(),
        iqfit::play,
        Address::IqfitMenu,
    );
    let blox = game(
        "Blox",
        "Push the blocks into the holes, and do not fall in. Or paste a level and find the way out.",
        blox::cover(),
        blox::play,
        Address::BloxMenu,
    );
    view! {
        main(class="home") {
            h1 { "Two puzzles that explain themselves" }
            p { "Free, offline and private: your games stay in this browser." }
            div(class="games") { (iqfit) (blox) }
            footer { "Not affiliated with SmartGames." }
        }
    }
}

fn game(name: &'static str, pitch: &'static str, cover: View, play: fn(), menu: Address) -> View {
    view! {
        section {
            div(class="cover") { (cover) }
            h2 { (name) }
            p { (pitch) }
            div(class="row") {
                (widgets::primary_button(format!("Play {name}"), play))
                a(class="button", href=menu.to_string(), aria-label=format!("More {name}")) { "More" }
            }
        }
    }
}
