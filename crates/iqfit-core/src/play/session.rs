//! A challenge on screen: what each input means, and what there is to say.

mod help;

use alloc::{format, vec::Vec};

use super::{
    Action, Attempt, Game, Hand, Message, MoveError, Slideshow, message, request::Question,
};
use crate::{
    analysis::HintStage,
    rules::{Board, Cell, CellSet, Colour, Direction, Flip, Orientation, Placement},
};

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
    slideshow: Option<Slideshow>,
    is_peeking: bool,
    /// The next piece for this board, once it has been peeked at.
    ghost: Option<Placement>,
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
            slideshow: None,
            is_peeking: false,
            ghost: None,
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

    /// The proof that is on show. While there is one, draw its scene in place of the board and the
    /// piece in hand. Moving the cursor and placing step through it; most other actions end it.
    pub fn slideshow(&self) -> Option<&Slideshow> {
        self.slideshow.as_ref()
    }

    /// Where the next piece goes, while the player [peeks](Action::Peek).
    pub fn ghost(&self) -> Option<Placement> {
        self.ghost.filter(|_| self.is_peeking)
    }

    /// How the game stands, or else whether the piece in hand fits.
    pub fn situation(&self) -> Option<Message> {
        let held = self.hand.placement().filter(|_| self.slideshow.is_none());
        message::situation(self.game(), held)
    }

    /// The caption of the scene on show; or else the last hint, check or refusal, which lasts until
    /// the board changes.
    pub fn message(&self) -> Option<Message> {
        match &self.slideshow {
            Some(show) => Some(Message::Plain(show.scene().caption.clone())),
            None => self.advice.clone().filter(|_| !self.attempt.is_won()),
        }
    }

    /// Carries out an action.
    pub fn apply(&mut self, action: Action) {
        if self.steer_slideshow(action) {
            return;
        }
        let (board, givens) = (self.board(), self.game().challenge());
        let held = self.hand.piece;
        match action {
            Action::Undo => self.jump(Game::undo, "There is nothing to undo."),
            Action::Redo => self.jump(Game::redo, "There is nothing to redo."),
            Action::Restart => self.attempt.game.restart(),
            Action::Peek(is_peeking) => self.is_peeking = is_peeking,
            Action::NextScene | Action::PreviousScene => {}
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
            Action::Explain => self.question = Some(Question::Proof(board)),
            Action::WhyNot => self.ask_why_not(),
            Action::Check => self.question = Some(Question::Mistakes { board, givens }),
            Action::Count => (self.is_counting, self.solutions) = (!self.is_counting, None),
        }
        let now = self.board();
        if now != board {
            (self.question, self.hint_stage, self.solutions) = (None, None, None);
            (self.marked, self.advice, self.ghost) = (CellSet::EMPTY, None, None);
            self.hand.piece.take_if(|it| now.contains(it.colour));
        }
    }

    fn board(&self) -> Board {
        self.game().board()
    }

    fn jump(&mut self, step: fn(&mut Game) -> bool, excuse: &str) {
        if !step(&mut self.attempt.game) {
            (self.advice, self.hint_stage) = (Some(Message::Plain(excuse.into())), None);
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
}
