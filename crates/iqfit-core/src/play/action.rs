//! What a player can do.

use crate::rules::{Cell, Colour, Direction};

/// What a player can do. A front-end turns its keys, clicks and drags into these.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Moves the cursor by one cell; north is up.
    Move(Direction),
    /// Moves the cursor to a cell.
    Point(Cell),
    /// Moves the cursor to the cell nearest to a point, or to a close one where the piece in hand
    /// fits. Whole numbers are the middles of cells.
    Drag {
        /// From the left.
        column: f32,
        /// From the top.
        row: f32,
    },
    /// Takes a piece in hand, from the board or from the tray.
    Pick(Colour),
    /// Takes the tray's next piece in hand.
    PickNext,
    /// Takes the tray's previous piece in hand.
    PickPrevious,
    /// Turns the piece in hand clockwise.
    Turn,
    /// Flips the piece in hand, or with none, the whole tray.
    Flip,
    /// Turns the piece in hand, and flips it after every fourth turn: one button for all eight ways.
    TurnOrFlip,
    /// Places the piece in hand, or lifts the one under the cursor, or picks one from the tray.
    PlaceOrLift,
    /// Returns the piece in hand to the tray, or with none, the one under the cursor.
    TakeBack,
    /// Takes back a move or a restart.
    Undo,
    /// Does it again.
    Redo,
    /// Goes back to the givens.
    Restart,
    /// Asks for a hint, or for its next stage.
    Hint,
    /// Unfolds the proof of the hint, as a [slideshow](crate::Session::slideshow).
    Explain,
    /// Asks "why not this?" of the piece in hand, or else the one under the cursor, or else the one
    /// placed last. If it is wrong, a slideshow follows it to a dead end.
    WhyNot,
    /// Shows the slideshow's next scene, or ends it after the last.
    NextScene,
    /// Shows its previous scene.
    PreviousScene,
    /// Starts or stops showing the next piece as a [ghost](crate::Session::ghost).
    Peek(bool),
    /// Asks for the mistake check.
    Check,
    /// Shows or hides the number of solutions left.
    Count,
    /// Ends the slideshow, or else returns the piece in hand to the tray.
    Cancel,
}
