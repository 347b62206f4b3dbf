//! What a game says to the player. It names no key or button, since each front-end has its own.

use alloc::{format, string::String};
use core::fmt;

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

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Plain(text) | Self::Good(text) | Self::Bad(text)) = self;
        f.write_str(text)
    }
}

/// What is left to do, which depends on whether blocks are spare.
pub(super) fn goal(state: &State) -> String {
    match state.blocks_left().saturating_sub(state.holes_left()) {
        0 => "Push the blocks into the holes. Do not fall in.".into(),
        1 => "Fill every hole; 1 block is spare. Do not fall in.".into(),
        spare => format!("Fill every hole; {spare} blocks are spare. Do not fall in."),
    }
}
