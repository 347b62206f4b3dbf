//! What the hint command says, and what it marks on the map that follows.

use blox_core::{Action, Cell, Mark, Session, Tile};

use super::MOVE_KEYS;
use crate::blox::render::words::counted;

/// The next stage of a hint or the notice that the map is lost, and then par.
pub(super) fn advise(session: &mut Session) -> String {
    session.apply(Action::Hint);
    while (session.is_thinking() || session.par().is_none())
        && let Some(request) = session.requests().next()
    {
        session.receive(&request, request.answer(&|| false));
    }
    let mut advice = session.message().to_string();
    for (words, key) in [("Undo", 'U'), ("restart", 'R'), ("Ask again", 'H')] {
        advice = advice.replace(words, &format!("{words} ({key})"));
    }
    advice = advice.replace("shaded", "dotted");
    let keys = session.hint_path().iter();
    let keys: Vec<_> = keys
        .map(|step| MOVE_KEYS[step.direction as usize])
        .collect();
    if !keys.is_empty() {
        advice += &format!(" The keys are {}.", keys.join(" "));
    }
    let Some(par) = session.par() else {
        return advice;
    };
    let caveat = if par.optimal {
        ""
    } else {
        ", or perhaps fewer"
    };
    let (par, made) = (counted(par.moves, "move"), session.game().move_count());
    format!("{advice}\nPar is {par}{caveat}. You have made {made}.")
}

pub(super) fn labels(session: &Session) -> Vec<(Cell, char)> {
    let label = |(cell, mark): (Cell, Mark)| {
        let is_empty = session.state().tile(cell) == Tile::Floor;
        Some((cell, mark.label().or(is_empty.then_some('.'))?))
    };
    session.marks().into_iter().filter_map(label).collect()
}
