//! A game: a position with counts and a history.

#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;

use crate::{
    analysis::hint::Plan,
    rules::{
        Cell, Direction, Level, Move, Moves, Outcome, ReplayError, Rules, State, Status, Tile,
    },
};

/// One step of a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Move {
        direction: Direction,
        outcome: Outcome,
        /// The cell that a push entered, which a row of blocks would otherwise hide from undo.
        landing: Cell,
    },
    Restart,
    Quit,
}

impl Event {
    pub(crate) fn as_move(self) -> Option<Move> {
        let Self::Move {
            direction, outcome, ..
        } = self
        else {
            return None;
        };
        let push = outcome.is_push();
        Some(Move { direction, push })
    }
}

/// A game in progress: a [`State`] with counts of moves and pushes, undo, redo and restart.
///
/// ```
/// use blox_core::{Direction, Game, Outcome, Rules, Status};
///
/// let mut game = Game::new("XXXXXX\nXOP*OX\nXXXXXX".parse()?, Rules::SinglePush);
/// assert_eq!(game.move_player(Direction::Left), Outcome::Died);
/// assert!(game.undo());
/// assert_eq!(game.move_player(Direction::Right), Outcome::Filled);
/// assert_eq!((game.status(), game.move_count(), game.push_count()), (Status::Won, 1, 1));
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    state: State,
    /// Everything done, then everything undone.
    history: Vec<Event>,
    done: usize,
    move_count: usize,
    push_count: usize,
    /// The solution behind the last hint.
    pub(super) plan: Option<Plan>,
}

impl Game {
    /// A game at the start of a level.
    pub fn new(level: Level, rules: Rules) -> Self {
        Self {
            state: State::new(level, rules),
            history: Vec::new(),
            done: 0,
            move_count: 0,
            push_count: 0,
            plan: None,
        }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        self.state.level()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.state.rules()
    }

    /// The position now.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Whether the game goes on.
    #[inline]
    pub fn status(&self) -> Status {
        match self.history[..self.done].last() {
            Some(Event::Quit) => Status::Quit,
            _ => self.state.status(),
        }
    }

    /// How many moves lead from the start to this position. Blocked moves do not count.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// How many of those moves are pushes.
    pub fn push_count(&self) -> usize {
        self.push_count
    }

    /// The moves that lead from the start to this position, for [`State::replay`].
    pub fn moves(&self) -> Moves {
        let attempt = &self.history[self.attempt_start()..self.done];
        attempt.iter().filter_map(|event| event.as_move()).collect()
    }

    /// Moves the player as [`State::move_player`] does. A move that is made is recorded, and
    /// leaves nothing to redo.
    #[inline]
    pub fn move_player(&mut self, direction: Direction) -> Outcome {
        if self.status() != Status::Playing {
            return Outcome::GameOver;
        }
        let ahead = self.state.player().neighbour(direction);
        let landing = match self.state.grid().get(ahead) {
            Tile::Block => self.state.landing(ahead, direction),
            _ => ahead,
        };
        let outcome = self.advance(direction);
        if outcome.is_move() {
            self.record(Event::Move {
                direction,
                outcome,
                landing,
            });
        }
        outcome
    }

    /// Makes and records the moves, as [`State::replay`] does.
    ///
    /// # Errors
    ///
    /// Stops at the first move that is blocked, is fatal or comes after the end, and names it.
    pub fn replay(&mut self, moves: &Moves) -> Result<Moves, ReplayError> {
        moves.replay_with(|direction| self.move_player(direction))
    }

    /// Goes back to the start, as one step that can be undone. At the start it does nothing.
    pub fn restart(&mut self) {
        if self.attempt_start() < self.done {
            self.reset();
            self.record(Event::Restart);
        }
    }

    /// Gives up a game that goes on, which loses it. This can be undone too.
    pub fn quit(&mut self) {
        if self.status() == Status::Playing {
            self.record(Event::Quit);
        }
    }

    /// Whether there is anything to undo.
    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    /// Whether there is anything to redo.
    pub fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    /// Takes back the last move, even a fatal one, or the last restart. Returns whether there
    /// was one.
    pub fn undo(&mut self) -> bool {
        let Some(&event) = self.history[..self.done].last() else {
            return false;
        };
        self.done -= 1;
        match event {
            Event::Move {
                direction,
                outcome,
                landing,
            } => {
                self.state.take_back(direction, outcome, landing);
                self.move_count -= 1;
                self.push_count -= usize::from(outcome.is_push());
            }
            Event::Restart => {
                (self.attempt_start()..self.done).for_each(|place| self.repeat(place));
            }
            Event::Quit => {}
        }
        true
    }

    /// Does again what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        if possible {
            self.repeat(self.done);
            self.done += 1;
        }
        possible
    }

    fn repeat(&mut self, place: usize) {
        match self.history[place] {
            Event::Move { direction, .. } => _ = self.advance(direction),
            Event::Restart => self.reset(),
            Event::Quit => {}
        }
    }

    #[inline]
    fn advance(&mut self, direction: Direction) -> Outcome {
        let outcome = self.state.move_player(direction);
        self.move_count += usize::from(outcome.is_move());
        self.push_count += usize::from(outcome.is_push());
        outcome
    }

    fn reset(&mut self) {
        self.state = self.level().start(self.rules());
        (self.move_count, self.push_count) = (0, 0);
    }

    #[inline]
    fn record(&mut self, event: Event) {
        self.history.truncate(self.done);
        self.history.push(event);
        self.done += 1;
    }

    /// The place in the history just after the last restart that is done.
    fn attempt_start(&self) -> usize {
        let mut done = self.history[..self.done].iter();
        let restart = done.rposition(|&event| event == Event::Restart);
        restart.map_or(0, |place| place + 1)
    }

    /// The whole history, and how many of its last events are undone.
    #[cfg(feature = "serde")]
    fn history(&self) -> (&[Event], usize) {
        (&self.history, self.history.len() - self.done)
    }
}

/// Games are equal when their level, rules and whole history are.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.state, &self.history, self.done) == (&other.state, &other.history, other.done)
    }
}

impl Eq for Game {}
