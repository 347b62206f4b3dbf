//! Hints and shown solutions, from being asked for to being on screen.

use std::time::{Duration, Instant};

use blox_core::{HintError, Moves, State};

use super::coach::Outlook;

/// A solution is shown at this pace, or faster if it would take longer than [`LONGEST_SHOW`].
const MOVE_TIME: Duration = Duration::from_millis(140);
const LONGEST_SHOW: Duration = Duration::from_secs(60);

/// Help that the player has asked for.
pub(super) enum Help {
    /// It waits for the coach.
    WantsHint,
    WantsShow,
    /// The moves up to the next push.
    Hint(Moves),
    Show(Box<Show>),
    Unknown,
}

/// A solution being played on a copy of the position.
pub(super) struct Show {
    state: State,
    moves: Moves,
    shown: usize,
    started: Instant,
}

impl Show {
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Tells whether any moves were still to be shown.
    pub fn tick(&mut self) -> bool {
        let pace = MOVE_TIME.min(LONGEST_SHOW / self.moves.len().max(1) as u32);
        let due = self.started.elapsed().div_duration_f64(pace) as usize;
        let (before, due) = (self.shown, due.min(self.moves.len()));
        for step in &self.moves[before..due] {
            self.state.move_player(step.direction);
        }
        self.shown = due;
        before < self.moves.len()
    }
}

impl Help {
    /// What a wish becomes. `None` if the game is over or lost, which the screen says anyway.
    pub fn granted(&self, outlook: &Outlook, state: &State) -> Option<Help> {
        Some(match (&outlook.way_on, self) {
            (Err(HintError::Unknown(_)), _) => Help::Unknown,
            (Err(_), _) => return None,
            (Ok((hint, _)), Help::WantsHint) => Help::Hint(hint.moves.clone()),
            (Ok((_, solution)), _) => Help::Show(Box::new(Show {
                state: state.clone(),
                moves: solution.clone(),
                shown: 0,
                started: Instant::now(),
            })),
        })
    }

    pub fn describe(&self) -> String {
        match self {
            Help::WantsHint | Help::WantsShow => "Thinking...".into(),
            Help::Unknown => "The search ran out before it found a way to win.".into(),
            Help::Hint(moves) => {
                let way = moves.last().map_or("", |push| push.direction.name());
                format!("Hint: follow the arrows, and push the block {way}.")
            }
            Help::Show(show) => format!(
                "A solution: move {} of {}. Any key goes back to your game.",
                show.shown,
                show.moves.len()
            ),
        }
    }
}
