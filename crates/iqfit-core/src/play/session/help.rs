//! The help that a session asks searches for, and what it makes of their answers.

use alloc::format;

use super::{Action, Session};
use crate::{
    analysis::{Hint, HintStage, Mistakes, WhyNotError},
    play::{
        Answer, Hand, Message, Request, Slideshow, message,
        request::{Finding, Question},
    },
    rules::{CellSet, Direction},
};

impl Session {
    /// The searches that it waits for, the most urgent first. One that is no longer listed can be
    /// abandoned.
    pub fn requests(&self) -> impl Iterator<Item = Request> + use<> {
        let is_uncounted = self.is_counting && self.solutions.is_none();
        let count = is_uncounted.then(|| Question::Count(self.board()));
        let ghost =
            (self.is_peeking && self.ghost.is_none()).then(|| Question::Ghost(self.board()));
        let questions = self.question.clone().into_iter();
        questions.chain(ghost).chain(count).map(Request)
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
            Finding::Ghost(Ok(placement)) => {
                (self.ghost, self.attempt.hinted) = (Some(placement), true);
            }
            Finding::Proof(Ok(scenes)) | Finding::WhyNot(Ok(scenes)) => {
                (self.slideshow, self.attempt.hinted) = (Slideshow::new(scenes), true);
                self.is_peeking = false;
            }
            Finding::Hint(Err(error)) | Finding::Ghost(Err(error)) | Finding::Proof(Err(error)) => {
                self.advice = message::no_hint(error, self.game());
                (self.hint_stage, self.is_peeking) = (None, false);
            }
            Finding::WhyNot(Err(error)) => {
                self.attempt.hinted |= matches!(error, WhyNotError::NotWrong(_));
                self.advice = Some(message::no_refutation(error));
            }
            Finding::Mistakes(mistakes) => {
                self.advice = Some(message::check(&mistakes));
                self.marked = match mistakes {
                    Mistakes::TakeBack(fixes) if !fixes.is_empty() => fixes[0].filled(),
                    _ => CellSet::EMPTY,
                };
            }
            Finding::Obstacle(None) => {}
        }
    }

    /// Lets the slideshow have an action, and says whether that is all that the action does.
    pub(super) fn steer_slideshow(&mut self, action: Action) -> bool {
        let Some(show) = self.slideshow.take() else {
            return false;
        };
        self.slideshow = match action {
            Action::NextScene
            | Action::PlaceOrLift
            | Action::Hint
            | Action::Explain
            | Action::WhyNot
            | Action::Move(Direction::East | Direction::South) => show.next(),
            Action::PreviousScene | Action::Move(_) => Some(show.previous()),
            Action::Point(_) | Action::Drag { .. } | Action::Peek(_) => Some(show),
            Action::Cancel => None,
            _ => return false,
        };
        true
    }

    pub(super) fn ask_why_not(&mut self) {
        self.hint_stage = None;
        let (board, givens) = (self.board(), self.game().challenge());
        let under = board.placement_at(self.hand.cursor);
        let own = under.filter(|piece| !givens.contains(piece.colour()));
        match (self.hand.placement().or(own)).or_else(|| self.game().last_placed()) {
            Some(placement) => self.question = Some(Question::WhyNot { board, placement }),
            None => {
                let advice = "Hold a piece where you would like it, and ask again.";
                self.advice = Some(Message::Plain(advice.into()));
            }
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
