//! Hints, checks and replays: what the player has asked for, and the searches that it waits on.

use super::Session;
use crate::{
    analysis::{Hint, Par, Plan, Purpose},
    play::{
        Answer, Outlook, Replay, Request,
        request::{Effort, Finding, Question},
        send::Routes,
    },
    rules::{Moves, State},
};

/// What is on the screen besides the game.
#[derive(Clone, Debug)]
pub(super) enum Help {
    /// It waits for a search.
    Awaited(Wish),
    Hint(Stage, Purpose, Hint),
    /// The outlook, which is also the answer to any wish that cannot be met.
    Outlook,
    Replay(Replay),
    Picked(Routes),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Hint(Stage),
    Check,
    Replay,
}

/// How much of a hint is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Block,
    Reason,
    Push,
}

impl Session {
    /// The searches that it waits for, the most urgent first. One that is no longer listed can be
    /// abandoned.
    pub fn requests(&self) -> impl Iterator<Item = Request> + use<> {
        let game = self.game();
        let asked = match (&self.help, &self.outlook) {
            (Some(Help::Awaited(Wish::Replay)), Some(Outlook::Winnable(moves))) => Some(
                Question::Shorten(game.state().clone().into(), moves.clone()),
            ),
            (Some(Help::Awaited(_)), _) => Some(Question::Outlook(game.clone().into())),
            _ => None,
        };
        let par = |effort| Question::Par(game.level().clone(), game.rules(), effort);
        asked
            .into_iter()
            .chain(self.par_effort.map(par))
            .map(Request)
    }

    /// Whether something that the player has asked for waits for a search.
    pub fn is_thinking(&self) -> bool {
        matches!(self.help, Some(Help::Awaited(_)))
    }

    /// Takes in the answer to a request, unless the game has moved on since.
    pub fn receive(&mut self, request: &Request, answer: Answer) {
        if !self.requests().any(|wanted| wanted == *request) {
            return;
        }
        match answer.0 {
            Finding::Par(moves, optimal) => {
                let is_worth_more = !optimal && self.par_effort == Some(Effort::Quick);
                self.par_effort = is_worth_more.then_some(Effort::Thorough);
                moves.iter().for_each(|moves| self.offer_solution(moves));
                self.par.iter_mut().for_each(|par| par.optimal = optimal);
            }
            Finding::Outlook(outlook) => {
                if let Outlook::Winnable(moves) = &outlook {
                    self.plan = Some(Plan::new(self.game().state().clone(), moves.clone()));
                }
                self.outlook = Some(outlook);
                if let Some(Help::Awaited(wish)) = self.help {
                    self.ask_for(wish);
                }
            }
            Finding::Shortened(moves) => self.watch(moves),
        }
    }

    /// Tells it of a way to win the level from its start, such as the player's best. If that is the
    /// shortest known, it is par, and is what a replay shows.
    pub fn offer_solution(&mut self, moves: &Moves) {
        if self.par.is_some_and(|par| par.moves <= moves.len()) {
            return;
        }
        let start = self.game().level().start(self.game().rules());
        let Ok(moves) = start.verify(moves) else {
            return;
        };
        self.par = Some(Par::of(&moves, false));
        self.best = Some(Plan::new(start, moves));
        self.note_par();
        // A replay must not run longer than the par beside it.
        if let (Some(replay), Some(best)) = (self.replay(), self.best_from_here())
            && best.len() < replay.moves().len()
        {
            self.watch(best);
        }
    }

    fn best_from_here(&self) -> Option<Moves> {
        self.best.as_ref()?.resume(self.game().state())
    }

    fn watch(&mut self, moves: Moves) {
        let best = self
            .best_from_here()
            .filter(|best| best.len() < moves.len());
        let replay = Replay::new(self.game().state().clone(), best.unwrap_or(moves));
        self.help = Some(Help::Replay(replay));
        self.attempt.hinted = true;
    }

    /// The wish for a hint, or for more of the one that is up.
    pub(super) fn next_hint(&self) -> Wish {
        Wish::Hint(match self.help {
            Some(Help::Hint(Stage::Block, ..) | Help::Awaited(Wish::Hint(Stage::Block))) => {
                Stage::Reason
            }
            Some(Help::Hint(..) | Help::Awaited(Wish::Hint(_))) => Stage::Push,
            _ => Stage::Block,
        })
    }

    /// Grants a wish, or keeps it until its search is done.
    pub(super) fn ask_for(&mut self, wish: Wish) {
        if wish == Wish::Replay
            && let Some(best) = self.best_from_here()
        {
            return self.watch(best);
        }
        self.help = match (&self.outlook, wish) {
            (None, _) | (Some(Outlook::Winnable(_)), Wish::Replay) => Some(Help::Awaited(wish)),
            (Some(Outlook::Winnable(moves)), Wish::Hint(stage)) => {
                hint(self.game().state(), moves, stage)
            }
            _ => Some(Help::Outlook),
        };
        self.attempt.hinted |= matches!(self.help, Some(Help::Hint(..)));
    }

    /// After a move, a hint stays up until its block is where it should be or has left the plan.
    pub(super) fn hint_carried_on(&self, has_pushed: bool) -> Option<Help> {
        let (Some(Help::Hint(stage, old, _)), Some(Outlook::Winnable(moves))) =
            (&self.help, &self.outlook)
        else {
            return None;
        };
        // Each push is given only when it is asked for.
        let stage = if has_pushed {
            Stage::Reason.min(*stage)
        } else {
            *stage
        };
        let help = hint(self.game().state(), moves, stage);
        help.filter(|help| matches!(help, Help::Hint(_, new, _) if new.target == old.target))
    }
}

fn hint(state: &State, solution: &Moves, stage: Stage) -> Option<Help> {
    let push = Hint::first_push(state, solution).ok()?;
    Some(Help::Hint(stage, Purpose::of(state, solution)?, push))
}
