//! A challenge on screen: what each input means, and what there is to say.

use alloc::{format, vec::Vec};

use super::{
    Answer, Attempt, Game, Hand, Message, MoveError, Request, message,
    request::{Finding, Question},
};
use crate::{
    analysis::{Hint, HintError, HintStage, Mistakes},
    rules::{Board, Cell, CellSet, Colour, Direction, Flip, Orientation},
};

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
    /// Asks for the mistake check.
    Check,
    /// Shows or hides the number of solutions left.
    Count,
    /// Returns the piece in hand to the tray.
    Cancel,
}

/// An [`Attempt`] in play, with the piece in hand and the help around it.
///
/// ```
/// use iqfit_core::{Action, Attempt, Origin, Session};
///
/// let mut session = Session::new(Attempt::new(Origin::Own, "n33SS30N".parse()?));
/// for action in [Action::Hint, Action::Hint, Action::Hint, Action::PlaceOrLift] {
///     session.apply(action);
///     for request in session.requests() {
///         session.receive(&request, request.answer());
///     }
/// }
/// assert_eq!(session.game().move_count(), 1);
/// # Ok::<(), iqfit_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    attempt: Attempt,
    hand: Hand,
    tray_flip: Flip,
    /// The search that the player waits for.
    question: Option<Question>,
    /// How much of the hint for this board has been asked for.
    hint_stage: Option<HintStage>,
    marked: CellSet,
    is_counting: bool,
    solutions: Option<usize>,
    advice: Option<Message>,
}

impl Session {
    /// Starts or resumes an attempt.
    pub fn new(attempt: Attempt) -> Self {
        let cursor = attempt.game.board().vacant().first();
        Self {
            hand: Hand {
                cursor: cursor.unwrap_or(Cell::ALL[0]),
                piece: None,
            },
            tray_flip: Flip::Single,
            question: Some(Question::Obstacle(attempt.game.challenge())),
            hint_stage: None,
            marked: CellSet::EMPTY,
            is_counting: false,
            solutions: None,
            advice: None,
            attempt,
        }
    }

    /// What to [store](crate::Save::store) whenever it changes.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The player's game.
    pub fn game(&self) -> &Game {
        &self.attempt.game
    }

    /// The cursor and the piece in hand.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The side that the pieces in the tray show.
    pub fn tray_flip(&self) -> Flip {
        self.tray_flip
    }

    /// How much of the hint for this board has been asked for.
    pub fn hint_stage(&self) -> Option<HintStage> {
        self.hint_stage
    }

    /// The cell that a hint is about, or the cells of the pieces that the check found.
    pub fn marked(&self) -> CellSet {
        self.marked
    }

    /// How many solutions are left, if the player wants to know.
    pub fn solutions(&self) -> Option<usize> {
        self.solutions
    }

    /// How the game stands, or else whether the piece in hand fits.
    pub fn situation(&self) -> Option<Message> {
        message::situation(self.game(), self.hand.placement())
    }

    /// The last hint, check or refusal. It lasts until the board changes.
    pub fn message(&self) -> Option<Message> {
        self.advice.clone().filter(|_| !self.attempt.is_won())
    }

    /// Carries out an action.
    pub fn apply(&mut self, action: Action) {
        let (board, givens) = (self.board(), self.game().challenge());
        let held = self.hand.piece;
        match action {
            Action::Undo => self.jump(Game::undo, "There is nothing to undo."),
            Action::Redo => self.jump(Game::redo, "There is nothing to redo."),
            Action::Restart => self.attempt.game.restart(),
            _ if self.attempt.is_won() => {}
            Action::Move(direction) => self.hand.step(direction),
            Action::Point(cell) => self.hand.cursor = cell,
            Action::Drag { column, row } => self.hand.snap(column, row, board),
            Action::Pick(colour) => self.pick(colour),
            Action::PickNext => self.pick_after(board.unplaced().collect()),
            Action::PickPrevious => {
                let tray = Colour::ALL.into_iter().rev();
                self.pick_after(tray.filter(|&it| !board.contains(it)).collect());
            }
            Action::Flip if held.is_none() => {
                self.tray_flip = Flip::ALL[1 - self.tray_flip as usize];
            }
            Action::Flip => self.hand.piece = held.map(Orientation::flipped),
            Action::TurnOrFlip if held.is_some_and(|it| it.direction == Direction::West) => {
                self.hand.piece = held.map(|piece| piece.turned().flipped());
            }
            Action::Turn | Action::TurnOrFlip => self.hand.piece = held.map(Orientation::turned),
            Action::PlaceOrLift => self.place_or_lift(),
            Action::TakeBack | Action::Cancel => {
                let under = board.placement_at(self.hand.cursor);
                if let (Action::TakeBack, None, Some(under)) = (action, held, under) {
                    self.pick(under.colour());
                }
                self.hand.piece = None;
            }
            Action::Hint => {
                let next = |stage: HintStage| stage.next().unwrap_or(stage);
                self.hint_stage = Some(self.hint_stage.map_or(HintStage::Where, next));
                self.question = Some(Question::Hint(board));
            }
            Action::Check => self.question = Some(Question::Mistakes { board, givens }),
            Action::Count => (self.is_counting, self.solutions) = (!self.is_counting, None),
        }
        let now = self.board();
        if now != board {
            (self.question, self.hint_stage, self.solutions) = (None, None, None);
            (self.marked, self.advice) = (CellSet::EMPTY, None);
            self.hand.piece.take_if(|it| now.contains(it.colour));
        }
    }

    /// The searches that it waits for, the most urgent first. One that is no longer listed can be
    /// abandoned.
    pub fn requests(&self) -> impl Iterator<Item = Request> + use<> {
        let is_uncounted = self.is_counting && self.solutions.is_none();
        let count = is_uncounted.then(|| Question::Count(self.board()));
        self.question.clone().into_iter().chain(count).map(Request)
    }

    /// Takes in the answer to a request, unless the game has moved on since.
    pub fn receive(&mut self, request: &Request, answer: Answer) {
        if !self.requests().any(|wanted| wanted == *request) {
            return;
        }
        self.question.take_if(|question| *question == request.0);
        match answer.0 {
            Finding::Count(count) => self.solutions = Some(count),
            Finding::Obstacle(Some(obstacle)) => {
                self.advice = Some(Message::Bad(format!("This has no solution: {obstacle}.")));
            }
            Finding::Hint(Ok(hint)) => self.show(hint),
            Finding::Hint(Err(HintError::Unsolvable(obstacle))) => {
                let advice =
                    format!("This cannot be finished: {obstacle}. The check finds the mistake.");
                (self.advice, self.hint_stage) = (Some(Message::Bad(advice)), None);
            }
            Finding::Mistakes(mistakes) => {
                self.advice = Some(message::check(&mistakes));
                self.marked = match mistakes {
                    Mistakes::TakeBack(fixes) if !fixes.is_empty() => fixes[0].filled(),
                    _ => CellSet::EMPTY,
                };
            }
            Finding::Obstacle(None) | Finding::Hint(Err(_)) => {}
        }
    }

    fn board(&self) -> Board {
        self.game().board()
    }

    fn jump(&mut self, step: fn(&mut Game) -> bool, excuse: &str) {
        if !step(&mut self.attempt.game) {
            self.advice = Some(Message::Plain(excuse.into()));
        }
    }

    fn place_or_lift(&mut self) {
        let under = self.board().placement_at(self.hand.cursor);
        match (self.hand.placement(), under) {
            // The situation already says why, if it does not fit.
            (Some(placement), _) => _ = self.attempt.game.place(placement),
            (None, Some(placed)) => self.pick(placed.colour()),
            (None, None) => self.apply(Action::PickNext),
        }
    }

    fn pick(&mut self, colour: Colour) {
        match self.attempt.game.take_back(colour) {
            Ok(placement) => self.hand = Hand::holding(placement),
            Err(MoveError::Given(_)) => {
                let refusal = format!("The {colour} piece is given, and cannot be moved.");
                self.advice = Some(Message::Bad(refusal));
            }
            Err(_) if self.hand.piece.is_some_and(|it| it.colour == colour) => {}
            Err(_) => {
                let flip = self.tray_flip;
                self.hand.piece = Some(Orientation {
                    flip,
                    ..colour.into()
                });
            }
        }
    }

    /// Picks the piece that follows the one in hand, going round at the end.
    fn pick_after(&mut self, tray: Vec<Colour>) {
        let held = self.hand.piece.map(|piece| piece.colour);
        let place = tray.iter().position(|&colour| Some(colour) == held);
        let next = place.and_then(|place| tray.get(place + 1));
        if let Some(&colour) = next.or(tray.first()) {
            self.pick(colour);
        }
    }

    /// Tells a stage of the hint, and puts the piece in hand as far as that stage gives it away.
    fn show(&mut self, hint: Hint) {
        let stage = self.hint_stage.unwrap_or(HintStage::Where);
        match stage {
            HintStage::Where => {}
            HintStage::Piece => self.pick(hint.placement.colour()),
            HintStage::Placement => self.hand = Hand::holding(hint.placement),
        }
        (self.attempt.hinted, self.marked) = (true, hint.cell.into());
        self.advice = Some(Message::Plain(format!("{}", hint.explain(stage))));
    }
}
