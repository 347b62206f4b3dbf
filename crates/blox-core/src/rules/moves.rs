//! Lists of moves, and their LURD notation.

use alloc::vec::Vec;
use core::{
    fmt::{self, Write},
    ops::Deref,
};

use super::{Counted, Direction, Outcome, State, Status};

/// One move: a LURD letter, in capitals if it pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Which way the player goes.
    pub direction: Direction,
    /// Whether it pushes a block. Replaying ignores this and goes by the map.
    pub push: bool,
}

impl Move {
    pub(crate) fn letter(self) -> char {
        let letter = self.direction.letter();
        if self.push {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// A list of moves, which reads as a slice of [`Move`]. Its text form is LURD: `l u r d` for
/// steps and capitals for pushes. White space in the text is skipped, and run-lengths such as
/// `2(3(dr)R)` are read.
///
/// ```
/// use blox_core::Moves;
///
/// let moves: Moves = "ruLL".parse()?;
/// assert_eq!((moves.len(), moves.pushes()), (4, 2));
/// # Ok::<(), blox_core::ParseMovesError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Moves(Vec<Move>);

impl Moves {
    /// An empty list.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a move at the end.
    pub fn push(&mut self, step: Move) {
        self.0.push(step);
    }

    /// How many of the moves are marked as pushes.
    pub fn pushes(&self) -> usize {
        self.iter().filter(|step| step.push).count()
    }

    /// The direction of each move.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.iter().map(|step| step.direction)
    }

    pub(crate) fn replay_with(
        &self,
        mut move_player: impl FnMut(Direction) -> Outcome,
    ) -> Result<Moves, ReplayError> {
        let make = |(direction, number)| match move_player(direction) {
            outcome @ (Outcome::Moved { .. } | Outcome::Filled) => Ok(Move {
                direction,
                push: outcome.is_push(),
            }),
            outcome => Err(ReplayError {
                number,
                direction,
                outcome,
            }),
        };
        self.directions().zip(1..).map(make).collect()
    }
}

impl Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl Extend<Move> for Moves {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, steps: I) {
        self.0.extend(steps);
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = alloc::vec::IntoIter<Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Moves {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| step.fmt(f))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Moves({self})")
    }
}

/// A move in a replay that was blocked, was fatal, or came after the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} ({}) {}", direction.name(), match outcome {
    Outcome::Died => "walks into a hole",
    Outcome::GameOver => "comes after the end of the game",
    _ => "is blocked",
})]
#[non_exhaustive]
pub struct ReplayError {
    /// Which move it was, from 1.
    pub number: usize,
    /// Which way it went.
    pub direction: Direction,
    /// [`Outcome::Blocked`], [`Outcome::Died`] or [`Outcome::GameOver`].
    pub outcome: Outcome,
}

/// Why some moves do not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolutionError {
    /// One of them cannot be made.
    #[error(transparent)]
    Move(#[from] ReplayError),
    /// They end before the game does.
    #[error("{} still to fill after {}", Counted(*holes, "hole"), Counted(*moves, "move"))]
    Unfinished {
        /// How many more holes must be filled.
        holes: usize,
        /// How many moves there were.
        moves: usize,
    },
}

impl State {
    /// Checks that the moves win from here, whatever their case, and returns them with the true
    /// pushes marked.
    ///
    /// # Errors
    ///
    /// Names the move that cannot be made, or says how much is left to do.
    ///
    /// ```
    /// use blox_core::{Level, Rules};
    ///
    /// let state = "XXXXXX\nXP *OX\nXXXXXX".parse::<Level>()?.start(Rules::SinglePush);
    /// assert_eq!(state.verify(&"rr".parse()?)?.pushes(), 1);
    /// let error = state.verify(&"r".parse()?).unwrap_err();
    /// assert_eq!(error.to_string(), "1 hole still to fill after 1 move");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify(&self, moves: &Moves) -> Result<Moves, SolutionError> {
        let mut state = self.clone();
        let made = state.replay(moves)?;
        match state.status() {
            Status::Won => Ok(made),
            _ => Err(SolutionError::Unfinished {
                holes: state.blocks_left().min(state.holes_left()),
                moves: made.len(),
            }),
        }
    }

    /// Makes the moves, whatever their case, and returns them with the true pushes marked.
    ///
    /// # Errors
    ///
    /// Stops at the first move that is blocked, is fatal or comes after the end, and names it.
    /// The state is left as that move leaves it.
    ///
    /// ```
    /// use blox_core::{Level, Rules, Status};
    ///
    /// let level: Level = "XXXXXX\nXP *OX\nXXXXXX".parse()?;
    /// let mut state = level.start(Rules::SinglePush);
    /// assert_eq!(state.replay(&"rr".parse()?)?.to_string(), "rR");
    /// assert_eq!(state.status(), Status::Won);
    ///
    /// let error = level.start(Rules::SinglePush).replay(&"ru".parse()?).unwrap_err();
    /// assert_eq!(error.to_string(), "move 2 (up) is blocked");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&mut self, moves: &Moves) -> Result<Moves, ReplayError> {
        moves.replay_with(|direction| self.move_player(direction))
    }
}
