//! What a player can do.

use crate::rules::{Cell, Direction};

/// What a player can do. A front-end turns its keys, clicks and swipes into these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// One step or push.
    Move(Direction),
    /// Walks to a cell, or picks the block on it. With a block picked, it sends the block there; a
    /// second click on the block pushes it if it is next to the player, and else lets go of it.
    Click(Cell),
    /// Takes back a move or a restart.
    Undo,
    /// Does it again.
    Redo,
    /// Goes back to the start.
    Restart,
    /// Asks for a hint, or for more of it: first the block to think about, then what to do with it
    /// and why, and then the push.
    Hint,
    /// Asks whether the game can still be won. This does not count as a hint.
    Check,
    /// Asks for a [`Replay`](crate::Replay) of the best solution known.
    Watch,
    /// Moves the replay on. It comes from the front-end's clock, at
    /// [`Replay::pace`](crate::Replay::pace).
    Tick,
    /// Stops the replay, or lets it go on.
    Pause,
    /// Stops the replay one move further on.
    StepForward,
    /// Stops the replay one move back.
    StepBack,
    /// Puts away a hint or a replay, or lets go of a block.
    Cancel,
}
