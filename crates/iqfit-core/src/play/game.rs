//! A game: a challenge, the player's moves, and their history.

#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;

use crate::{
    analysis::{Hint, HintError, Mistakes},
    rules::{Board, Colour, PlaceError, Placement},
};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Status {
    /// There are cells left to cover.
    Playing,
    /// All ten pieces are placed. Any such board wins.
    Won,
    /// Nine pieces fill the board and this one is left over, which is no win.
    LeftOver(Colour),
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The piece belongs to the challenge.
    #[error("{0} is given, and cannot be moved")]
    Given(Colour),
    /// The piece to take back is not on the board.
    #[error("{0} is not on the board")]
    NotPlaced(Colour),
    /// The piece does not fit there.
    #[error(transparent)]
    DoesNotFit(#[from] PlaceError),
}

/// One step of a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Place(Placement),
    TakeBack(Colour),
    Restart,
}

/// A challenge in play, with undo, redo and restart. The givens cannot be moved.
///
/// ```
/// use iqfit_core::{Game, Status};
///
/// let mut game = Game::new("n33SS30N".parse()?);
/// while let Ok(hint) = game.hint() {
///     game.place(hint.placement)?;
/// }
/// assert_eq!(game.status(), Status::Won);
/// assert!(game.undo());
/// assert_eq!(game.board().piece_count(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    challenge: Board,
    /// Every move that is done, then every move that is undone, each with the board after it.
    history: Vec<(Move, Board)>,
    done: usize,
}

impl Game {
    /// A game in which these pieces are given.
    pub const fn new(challenge: Board) -> Game {
        Game {
            challenge,
            history: Vec::new(),
            done: 0,
        }
    }

    /// The given pieces.
    pub const fn challenge(&self) -> Board {
        self.challenge
    }

    /// The position now, givens included.
    pub fn board(&self) -> Board {
        let last = self.history[..self.done].last();
        last.map_or(self.challenge, |&(_, board)| board)
    }

    /// Whether the game is won.
    pub fn status(&self) -> Status {
        let board = self.board();
        match board.unplaced().next() {
            None => Status::Won,
            Some(piece) if board.vacant().is_empty() => Status::LeftOver(piece),
            Some(_) => Status::Playing,
        }
    }

    /// How many times a piece was placed or taken back since the last restart, not counting what
    /// is undone.
    pub fn move_count(&self) -> usize {
        let done = self.history[..self.done].iter().rev();
        done.take_while(|&&(step, _)| step != Move::Restart).count()
    }

    /// The board that [`Game::place`] would give, or its error. The game does not change.
    pub fn preview(&self, placement: Placement) -> Result<Board, MoveError> {
        let mut board = self.lifted(placement.colour())?;
        board.place(placement)?;
        Ok(board)
    }

    /// Places a piece. One that the player has placed before is moved there, in one step.
    pub fn place(&mut self, placement: Placement) -> Result<(), MoveError> {
        let board = self.preview(placement)?;
        if board != self.board() {
            self.record(Move::Place(placement), board);
        }
        Ok(())
    }

    /// Sets the player's pieces as they lie on a board, such as a plastic one: a restart, and then
    /// a move for each. The givens need not be on that board.
    pub fn lay_out(&mut self, board: Board) -> Result<(), MoveError> {
        let (mut game, givens) = (self.clone(), self.challenge);
        game.restart();
        let mut own = board
            .placements()
            .filter(|&it| givens.placement(it.colour()) != Some(it));
        own.try_for_each(|placement| game.place(placement))?;
        *self = game;
        Ok(())
    }

    /// Takes one of the player's pieces off the board, and returns where it lay.
    pub fn take_back(&mut self, colour: Colour) -> Result<Placement, MoveError> {
        let board = self.lifted(colour)?;
        let placement = self.board().placement(colour);
        let placement = placement.ok_or(MoveError::NotPlaced(colour))?;
        self.record(Move::TakeBack(colour), board);
        Ok(placement)
    }

    /// Goes back to the givens, as one step that can be undone. At the start it does nothing.
    pub fn restart(&mut self) {
        if self.move_count() > 0 {
            self.record(Move::Restart, self.challenge);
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

    /// Takes back the last move or restart. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let is_possible = self.can_undo();
        self.done -= usize::from(is_possible);
        is_possible
    }

    /// Does again what was last undone. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        let is_possible = self.can_redo();
        self.done += usize::from(is_possible);
        is_possible
    }

    /// The [hint](Board::hint) for the position now.
    pub fn hint(&self) -> Result<Hint, HintError> {
        self.board().hint()
    }

    /// The [mistake check](Board::mistakes) for the position now.
    pub fn mistakes(&self) -> Mistakes {
        self.board().mistakes(self.challenge)
    }

    /// Of the player's pieces on the board, the one that was put down last.
    pub(super) fn last_placed(&self) -> Option<Placement> {
        let mut steps = self.history[..self.done].iter().rev();
        steps.find_map(|&(step, _)| match step {
            Move::Place(placement) => self.board().placement(placement.colour()),
            _ => None,
        })
    }

    fn lifted(&self, colour: Colour) -> Result<Board, MoveError> {
        if self.challenge.contains(colour) {
            return Err(MoveError::Given(colour));
        }
        Ok(self.board().without(colour))
    }

    fn record(&mut self, step: Move, board: Board) {
        self.history.truncate(self.done);
        self.history.push((step, board));
        self.done += 1;
    }
}
