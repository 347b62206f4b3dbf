//! What the game says about the board.

use iqfit_core::{CellSet, Game, Mistakes, MoveError, PlaceError, Placement, Status};

use super::saved::Record;
use crate::{iqfit::commands::hint::names, screen::Message};

/// What the mistake check finds, and the cells of the pieces to take back.
pub(super) fn check(game: &Game) -> (Message, CellSet) {
    let mut wrong = CellSet::EMPTY;
    let message = match game.mistakes() {
        Mistakes::None => Message::Good("No mistakes: the board can be finished.".into()),
        Mistakes::Hopeless(obstacle) => {
            Message::Bad(format!("The given pieces have no solution: {obstacle}."))
        }
        Mistakes::TakeBack(fixes) => {
            wrong = fixes.first().map_or(wrong, |fix| fix.filled());
            let fixes: Vec<String> = fixes.into_iter().take(3).map(names).collect();
            Message::Bad(format!("Take back {}.", fixes.join("; or ")))
        }
    };
    (message, wrong)
}

/// How the game stands, or else whether the piece in hand fits.
pub(super) fn situation(game: &Game, held: Option<Placement>, record: &Record) -> Option<Message> {
    match game.status() {
        Status::Won => {
            let moves = game.move_count();
            let best = record.best(game.challenge()).unwrap_or(moves);
            Some(Message::Good(format!(
                "Solved! Moves: {moves}. Your best: {best}."
            )))
        }
        Status::LeftOver(piece) => Some(Message::Bad(format!(
            "The board is full, but {piece} is left over, and a win takes all ten pieces. \
             Too many lie on their double flip: a solution has just four."
        ))),
        Status::Playing => held.map(|placement| preview(game, placement)),
    }
}

fn preview(game: &Game, placement: Placement) -> Message {
    let piece = placement.colour();
    match game.preview(placement) {
        Err(MoveError::DoesNotFit(PlaceError::Overlap { other, .. })) => {
            Message::Bad(format!("Holding {piece}: it overlaps {}.", other.colour()))
        }
        Err(error) => Message::Bad(format!("Holding {piece}: {error}.")),
        Ok(_) => Message::Good(format!("Holding {piece}: it fits here.")),
    }
}
