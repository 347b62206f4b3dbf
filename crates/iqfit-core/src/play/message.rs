//! What a game says to the player. It names no key or button, since each front-end has its own.

use alloc::{format, string::String, vec::Vec};

use super::{Game, MoveError, Status};
use crate::{
    analysis::{HintError, Mistakes, WhyNotError},
    rules::{Board, PlaceError, Placement},
};

/// The rules, for a player who has never seen the game.
pub const HOW_TO_PLAY: &str = "Fill the board with all ten pieces. A challenge gives some of them, \
    and those stay where they are. Every other piece can be turned, and flipped to show one ball \
    beside its spine or two.";

/// A sentence or two for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Neither good news nor bad.
    Plain(String),
    /// Good news.
    Good(String),
    /// Bad news.
    Bad(String),
}

/// What the mistake check found.
pub(super) fn check(mistakes: &Mistakes) -> Message {
    let names = |fix: &Board| {
        let names = fix.placements().map(|it| it.colour().name());
        names.collect::<Vec<_>>().join(" and ")
    };
    match mistakes {
        Mistakes::None => Message::Good("No mistakes: the board can be finished.".into()),
        Mistakes::Hopeless(obstacle) => {
            Message::Bad(format!("The given pieces have no solution: {obstacle}."))
        }
        Mistakes::TakeBack(fixes) => {
            let fixes: Vec<String> = fixes.iter().take(3).map(names).collect();
            Message::Bad(format!("Take back {}.", fixes.join("; or ")))
        }
    }
}

pub(super) fn no_hint(error: HintError, game: &Game) -> Option<Message> {
    match error {
        HintError::Solved => None,
        HintError::Unsolvable(obstacle) if game.board() == game.challenge() => {
            Some(check(&Mistakes::Hopeless(obstacle)))
        }
        HintError::Unsolvable(obstacle) => Some(Message::Bad(format!(
            "This cannot be finished: {obstacle}. The check finds the mistake."
        ))),
    }
}

pub(super) fn no_refutation(error: WhyNotError) -> Message {
    match error {
        WhyNotError::NotWrong(_) => Message::Good(format!("No reason: {error}.")),
        WhyNotError::DoesNotFit(_) => {
            Message::Plain("Move it to where it fits, and ask again.".into())
        }
    }
}

/// How the game stands, or else whether the piece in hand fits.
pub(super) fn situation(game: &Game, held: Option<Placement>) -> Option<Message> {
    match game.status() {
        Status::Won => Some(Message::Good(format!(
            "Solved! Moves: {}.",
            game.move_count()
        ))),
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
