//! A solution being shown, on a copy of the position.

use core::time::Duration;

use crate::rules::{Moves, State};

const MOVE_TIME: Duration = Duration::from_millis(140);
const LONGEST: Duration = Duration::from_secs(60);

/// A solution being shown. The player's game stays as it is.
#[derive(Clone, Debug)]
pub struct Replay {
    state: State,
    moves: Moves,
    shown: usize,
}

impl Replay {
    pub(super) fn new(state: State, moves: Moves) -> Self {
        let shown = 0;
        Self {
            state,
            moves,
            shown,
        }
    }

    /// The position that it has come to.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The whole solution.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// How many of its moves have been shown.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// How long to wait between one [`Action::Tick`](crate::Action::Tick) and the next, or `None`
    /// if it stands still. A long solution goes faster, so that it takes a minute at most.
    pub fn pace(&self) -> Option<Duration> {
        let length = self.moves.len();
        (self.shown < length).then(|| MOVE_TIME.min(LONGEST.div_f64(length as f64)))
    }

    pub(super) fn advance(&mut self) {
        if let Some(step) = self.moves.get(self.shown) {
            self.state.move_player(step.direction);
            self.shown += 1;
        }
    }
}
