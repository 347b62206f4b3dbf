//! A solution being shown, on a copy of the position.

use core::time::Duration;

use crate::rules::{Moves, State};

const MOVE_TIME: Duration = Duration::from_millis(140);
const LONGEST: Duration = Duration::from_secs(60);

/// A solution being shown. The player's game stays as it is.
#[derive(Clone, Debug)]
pub struct Replay {
    start: State,
    state: State,
    moves: Moves,
    shown: usize,
    is_paused: bool,
}

impl Replay {
    pub(super) fn new(start: State, moves: Moves) -> Self {
        Self {
            state: start.clone(),
            start,
            moves,
            shown: 0,
            is_paused: false,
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

    /// Whether it stands still: the player has stopped it, or it has come to its end.
    pub fn is_paused(&self) -> bool {
        self.is_paused || self.shown == self.moves.len()
    }

    /// How long to wait between one [`Action::Tick`](crate::Action::Tick) and the next, or `None`
    /// if it stands still. A long solution goes faster, so that it takes a minute at most.
    pub fn pace(&self) -> Option<Duration> {
        (!self.is_paused()).then(|| MOVE_TIME.min(LONGEST.div_f64(self.moves.len() as f64)))
    }

    pub(super) fn tick(&mut self) {
        if !self.is_paused {
            self.go_to(self.shown + 1);
        }
    }

    /// Stops it or lets it go on; at its end, starts it again.
    pub(super) fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused();
        if self.shown == self.moves.len() {
            self.go_to(0);
        }
    }

    /// Stops it, so many moves on or back.
    pub(super) fn step(&mut self, moves: isize) {
        self.is_paused = true;
        self.go_to(self.shown.saturating_add_signed(moves));
    }

    fn go_to(&mut self, place: usize) {
        if place < self.shown {
            (self.state, self.shown) = (self.start.clone(), 0);
        }
        for step in self.moves.iter().take(place).skip(self.shown) {
            self.state.move_player(step.direction);
            self.shown += 1;
        }
    }
}
