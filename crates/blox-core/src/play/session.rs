//! A level on screen: what each input means, and what there is to say.

use alloc::format;

use super::{
    Answer, Attempt, Game, Message, Outlook, Replay, Request,
    message::{counted, goal},
    request::{Effort, Finding, Question},
};
use crate::{
    analysis::hint::{Hint, Par, Plan},
    rules::{Cell, Direction, Move, Moves, Outcome, State, Status, Tile},
};

/// What a player can do. A front-end turns its keys, clicks and swipes into these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// One step or push.
    Move(Direction),
    /// Walks to a cell, or pushes the block on it if that is next to the player.
    Click(Cell),
    /// Takes back a move or a restart.
    Undo,
    /// Does it again.
    Redo,
    /// Goes back to the start.
    Restart,
    /// Asks for the next push.
    Hint,
    /// Asks for a [`Replay`] of a solution.
    Watch,
    /// Moves the replay on. It comes from the front-end's clock, at [`Replay::pace`].
    Tick,
    /// Puts away a hint or a replay.
    Cancel,
}

/// Help that the player has asked for.
#[derive(Clone, Debug)]
enum Help {
    /// It waits for the outlook.
    WantsHint,
    WantsReplay,
    /// The moves up to the next push.
    Hint(Moves),
    Replay(Replay),
    /// The search ran out.
    Unknown,
}

/// An [`Attempt`] in play, with the help and the searches around it.
///
/// ```
/// use blox_core::{Action, Attempt, Origin, Rules, Session};
///
/// let level = "XXXXXXX\nXP * OX\nXXXXXXX".parse()?;
/// let mut session = Session::new(Attempt::new(Origin::Own { title: None }, level, Rules::SinglePush));
/// session.apply(Action::Hint);
/// for request in session.requests() {
///     let answer = request.answer(&|| false); // on another thread, in a real front-end
///     session.receive(&request, answer);
/// }
/// assert_eq!(session.hint_path().len(), 2);
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    attempt: Attempt,
    par: Option<Par>,
    /// The search for par that is still to be made.
    par_effort: Option<Effort>,
    /// The last way to win that was found, from whatever position.
    plan: Option<Plan>,
    /// What is known about this position.
    outlook: Option<Outlook>,
    help: Option<Help>,
    /// Why the last action did nothing.
    excuse: Option<&'static str>,
}

impl Session {
    /// Starts or resumes an attempt.
    pub fn new(attempt: Attempt) -> Self {
        Self {
            attempt,
            par: None,
            par_effort: Some(Effort::Quick),
            plan: None,
            outlook: None,
            help: None,
            excuse: None,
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

    /// The position to draw, which is not the game's during a replay.
    pub fn state(&self) -> &State {
        self.replay().map_or(self.game().state(), Replay::state)
    }

    /// Par for the level, once a search has found it.
    pub fn par(&self) -> Option<Par> {
        self.par
    }

    /// The moves that the hint on screen has still to show, ending in its push.
    pub fn hint_path(&self) -> &[Move] {
        match &self.help {
            Some(Help::Hint(moves)) => moves,
            _ => &[],
        }
    }

    /// The solution that is being shown.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.help {
            Some(Help::Replay(replay)) => Some(replay),
            _ => None,
        }
    }

    /// Carries out an action. During a replay, any but a tick only goes back to the game.
    pub fn apply(&mut self, action: Action) {
        let game = &mut self.attempt.game;
        let jump = |done: bool, excuse| done.then(Moves::new).ok_or(excuse);
        let moves = match (action, &mut self.help) {
            (Action::Tick, Some(Help::Replay(replay))) => return replay.advance(),
            (Action::Tick, _) => return,
            (Action::Cancel, _) | (_, Some(Help::Replay(_))) => return self.help = None,
            (Action::Undo, _) => jump(game.undo(), "There is nothing to undo."),
            (Action::Redo, _) => jump(game.redo(), "There is nothing to redo."),
            (Action::Restart, _) => {
                game.restart();
                Ok(Moves::new())
            }
            _ if game.status() != Status::Playing => return,
            (Action::Hint, _) => return self.ask_for(Help::WantsHint),
            (Action::Watch, _) => return self.ask_for(Help::WantsReplay),
            (Action::Move(direction), _) => Ok(step(direction)),
            (Action::Click(cell), _) => {
                way_to(game.state(), cell).ok_or("There is no safe way there.")
            }
        };
        self.excuse = moves.and_then(|moves| self.make(&moves)).err();
    }

    /// The searches that it waits for, the most urgent first. One that is no longer listed can be
    /// abandoned.
    pub fn requests(&self) -> impl Iterator<Item = Request> + use<> {
        let game = self.game();
        let is_open = self.outlook.is_none() && game.status() == Status::Playing;
        let outlook = is_open.then(|| Question::Outlook(game.clone().into()));
        let par = |effort| Question::Par(game.level().clone(), game.rules(), effort);
        let questions = outlook.into_iter().chain(self.par_effort.map(par));
        questions.map(Request)
    }

    /// Takes in the answer to a request, unless the game has moved on since.
    pub fn receive(&mut self, request: &Request, answer: Answer) {
        if !self.requests().any(|wanted| wanted == *request) {
            return;
        }
        match answer.0 {
            Finding::Par(par) => {
                let is_unproved = par.is_none_or(|par| !par.optimal);
                let is_worth_more = is_unproved && self.par_effort == Some(Effort::Quick);
                self.par_effort = is_worth_more.then_some(Effort::Thorough);
                self.par = par.or(self.par);
                self.note_par();
            }
            Finding::Outlook(outlook) => {
                if let Outlook::Winnable(moves) = &outlook {
                    self.plan = Some(Plan::new(self.game().state().clone(), moves.clone()));
                }
                self.outlook = Some(outlook);
                if let Some(wish) = self.help.take() {
                    self.ask_for(wish);
                }
            }
        }
    }

    /// What there is to say now.
    pub fn message(&self) -> Message {
        let game = self.game();
        Message::Plain(match (game.status(), &self.outlook, &self.help) {
            (Status::Won, ..) => {
                let moves = counted(game.move_count(), "move", "moves");
                let pushes = counted(game.push_count(), "push", "pushes");
                return Message::Good(format!("You won, in {moves} and {pushes}!"));
            }
            (Status::Died, ..) => {
                return Message::Bad("You died! Undo takes the step back.".into());
            }
            (_, Some(lost @ Outlook::Lost(..)), _) => return Message::Bad(format!("{lost}")),
            (_, Some(unknown), Some(Help::Unknown)) => format!("{unknown}"),
            (.., Some(Help::Hint(moves))) => {
                let way = moves.last().map_or("", |push| push.direction.name());
                format!("Hint: follow the arrows, and push the block {way}.")
            }
            (.., Some(Help::Replay(replay))) => {
                let (shown, length) = (replay.shown(), replay.moves().len());
                format!("A solution: move {shown} of {length}.")
            }
            (.., Some(_)) => "Thinking...".into(),
            (.., None) => self.excuse.map_or_else(|| goal(game.state()), Into::into),
        })
    }

    /// Grants a wish for help, or keeps it until the outlook is known.
    fn ask_for(&mut self, wish: Help) {
        let state = self.attempt.game.state();
        self.help = match (&self.outlook, wish) {
            (None, wish) => Some(wish),
            (Some(Outlook::Lost(..)), _) => None,
            (Some(Outlook::Unknown(_)), _) => Some(Help::Unknown),
            (Some(Outlook::Winnable(moves)), Help::WantsReplay) => {
                Some(Help::Replay(Replay::new(state.clone(), moves.clone())))
            }
            (Some(Outlook::Winnable(moves)), _) => {
                let hint = Hint::first_push(state, moves).ok();
                hint.map(|hint| Help::Hint(hint.moves))
            }
        };
        self.attempt.hinted |= matches!(self.help, Some(Help::Hint(_) | Help::Replay(_)));
    }

    /// Par matters only to a win, so finding it gives no cause to store a game in play again.
    fn note_par(&mut self) {
        let par = self.par.filter(|_| self.attempt.is_won());
        self.attempt.par = par.map(|par| par.moves);
    }

    /// Makes the moves, which are none after a jump in the history.
    fn make(&mut self, moves: &Moves) -> Result<(), &'static str> {
        let game = &mut self.attempt.game;
        let made = game.replay(moves);
        if made.is_err_and(|error| error.outcome == Outcome::Blocked) {
            return Err("You cannot go that way.");
        }
        let way_on = self.plan.as_ref().and_then(|it| it.resume(game.state()));
        self.outlook = way_on.map(Outlook::Winnable);
        self.note_par();
        // A hint stays up while the player follows it.
        self.help = match self.help.take() {
            Some(Help::Hint(hint)) if (1..hint.len()).contains(&moves.len()) => {
                let is_followed = hint.directions().take(moves.len()).eq(moves.directions());
                is_followed.then(|| Help::Hint(hint.into_iter().skip(moves.len()).collect()))
            }
            _ => None,
        };
        Ok(())
    }
}

/// One move. Whether it pushes is for the map to say.
fn step(direction: Direction) -> Moves {
    let push = false;
    Moves::from_iter([Move { direction, push }])
}

/// The walk to a cell that was clicked, or the push of a block next to the player.
fn way_to(state: &State, cell: Cell) -> Option<Moves> {
    let is_towards = |&way: &Direction| state.player().step(way) == Some(cell);
    match Direction::ALL.into_iter().find(is_towards) {
        Some(direction) if state.tile(cell) == Tile::Block => Some(step(direction)),
        _ => state.path_to(cell).filter(|path| !path.is_empty()),
    }
}
