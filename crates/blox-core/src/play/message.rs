//! What a game says to the player. It names no key or button, since each front-end has its own.

use alloc::{format, string::String};

use crate::rules::State;

/// The rules, for a player who has never seen the game.
pub const HOW_TO_PLAY: &str = "Push the blocks into the holes: both vanish and leave floor. You \
    win when no block or no hole is left. You cannot pull, and walking into a hole kills you.";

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

/// What is left to do, which depends on whether blocks are spare.
pub(super) fn goal(state: &State) -> String {
    match state.blocks_left().saturating_sub(state.holes_left()) {
        0 => "Push the blocks into the holes. Do not fall in.".into(),
        spare => {
            let spare = counted(spare, "block is", "blocks are");
            format!("Fill every hole; {spare} spare. Do not fall in.")
        }
    }
}

pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
