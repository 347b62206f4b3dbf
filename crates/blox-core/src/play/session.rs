//! A level on screen: what each input means, and what there is to say.

mod action;
mod help;
mod remarks;

pub use self::action::Action;
use self::help::{Help, Stage, Wish};
use super::{Attempt, Game, Outlook, Replay, request::Effort, send::Routes};
use crate::{
    analysis::{Par, Plan},
    rules::{Cell, Direction, Move, Moves, Outcome, State, Status, Tile},
    solver::Obstacle,
};

/// An [`Attempt`] in play, with the help and the searches around it.
///
/// ```
/// use blox_core::{Action, Attempt, Cell, Mark, Origin, Rules, Session};
///
/// let level = "XXXXXXX\nXP * OX\nXXXXXXX".parse()?;
/// let mut session = Session::new(Attempt::new(Origin::Own { title: None }, level, Rules::SinglePush));
/// session.apply(Action::Hint);
/// for request in session.requests() {
///     let answer = request.answer(&|| false); // on another thread, in a real front-end
///     session.receive(&request, answer);
/// }
/// assert_eq!(session.marks(), [(Cell::new(3, 1), Mark::Subject)]);
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Session {
    attempt: Attempt,
    par: Option<Par>,
    /// The search for par that is still to be made.
    par_effort: Option<Effort>,
    /// The solution behind par.
    best: Option<Plan>,
    /// The last way to win that was found for a hint, from whatever position.
    plan: Option<Plan>,
    /// What is known about this position.
    outlook: Option<Outlook>,
    /// A block that anyone can see has lost the game.
    stuck_block: Option<Cell>,
    help: Option<Help>,
    /// Why the last action did nothing.
    excuse: Option<&'static str>,
}

impl Session {
    /// Starts or resumes an attempt.
    pub fn new(attempt: Attempt) -> Self {
        Self {
            stuck_block: stuck_block(attempt.game.state()),
            attempt,
            best: None,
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

    /// The walk to the next push and that push, once a hint has come to its last stage.
    pub fn hint_path(&self) -> &[Move] {
        match &self.help {
            Some(Help::Hint(Stage::Push, _, push)) => &push.moves,
            _ => &[],
        }
    }

    /// Why the last action did nothing, which is also the [message](Session::message).
    pub fn excuse(&self) -> Option<&'static str> {
        self.excuse
    }

    /// The solution that is being shown.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.help {
            Some(Help::Replay(replay)) => Some(replay),
            _ => None,
        }
    }

    /// Carries out an action. During a replay, any that is not about it only goes back to the game.
    pub fn apply(&mut self, action: Action) {
        let game = &mut self.attempt.game;
        let mut replay = match &mut self.help {
            Some(Help::Replay(replay)) => Some(replay),
            _ => None,
        };
        let jump = |done: bool, excuse| done.then(|| Some(Moves::new())).ok_or(excuse);
        let moves = match action {
            Action::Tick => return replay.iter_mut().for_each(|it| it.tick()),
            Action::Pause => return replay.iter_mut().for_each(|it| it.toggle_pause()),
            Action::StepForward => return replay.iter_mut().for_each(|it| it.step(1)),
            Action::StepBack => return replay.iter_mut().for_each(|it| it.step(-1)),
            _ if action == Action::Cancel || replay.is_some() => {
                self.help = None;
                Ok(None)
            }
            Action::Undo => jump(game.undo(), "There is nothing to undo."),
            Action::Redo => jump(game.redo(), "There is nothing to redo."),
            Action::Restart => {
                game.restart();
                Ok(Some(Moves::new()))
            }
            _ if game.status() != Status::Playing => return,
            Action::Move(direction) => Ok(Some(step(direction))),
            Action::Click(cell) => self.click(cell),
            _ => {
                self.ask_for(match action {
                    Action::Check => Wish::Check,
                    Action::Watch => Wish::Replay,
                    _ => self.next_hint(),
                });
                Ok(None)
            }
        };
        let made = moves.and_then(|moves| moves.map_or(Ok(()), |moves| self.make(&moves)));
        self.excuse = made.err();
    }

    /// The moves that a click stands for, if it does more than pick a block or let go of one.
    fn click(&mut self, cell: Cell) -> Result<Option<Moves>, &'static str> {
        let state = self.attempt.game.state();
        let picked = match &self.help {
            Some(Help::Picked(routes)) => Some(routes),
            _ => None,
        };
        let is_beside = |&way: &Direction| state.player().step(way) == Some(cell);
        let push = Direction::ALL.into_iter().find(is_beside).map(step);
        match picked {
            Some(routes) if routes.block == cell => {
                self.help = None;
                Ok(push)
            }
            _ if state.tile(cell) == Tile::Block => {
                let routes = Routes::of(state, cell);
                if routes.destinations().next().is_none() {
                    // With multi-push, it may still move as part of a row.
                    return push.map(Some).ok_or("That block cannot be moved just now.");
                }
                self.help = Some(Help::Picked(routes));
                Ok(None)
            }
            Some(routes) => {
                let moves = routes.to(state, cell);
                self.help = None;
                moves.map(Some).ok_or("The block cannot be sent there.")
            }
            None => {
                let walk = state.path_to(cell).filter(|path| !path.is_empty());
                walk.map(Some).ok_or("There is no safe way there.")
            }
        }
    }

    /// Par matters only to a win, so finding it gives no cause to store a game in play again.
    fn note_par(&mut self) {
        let par = self.par.filter(|_| self.attempt.is_won());
        self.attempt.par = par.map(|par| par.moves);
    }

    /// Makes the moves, which are none after a jump in the history.
    fn make(&mut self, moves: &Moves) -> Result<(), &'static str> {
        let game = &mut self.attempt.game;
        let pushes = game.push_count();
        if game
            .replay(moves)
            .is_err_and(|error| error.outcome == Outcome::Blocked)
        {
            return Err("You cannot go that way.");
        }
        let is_only_a_walk = !moves.is_empty() && game.push_count() == pushes;
        if !is_only_a_walk || game.status() != Status::Playing {
            self.stuck_block = stuck_block(game.state());
        }
        let way_on = self.plan.as_ref().and_then(|it| it.resume(game.state()));
        self.outlook = way_on.map(Outlook::Winnable);
        self.note_par();
        self.help = self.hint_carried_on(!is_only_a_walk);
        Ok(())
    }
}

/// A block that is needed and can never reach a hole, if it stands against something. Out in the
/// open, seeing that is part of the puzzle.
fn stuck_block(state: &State) -> Option<Cell> {
    let Obstacle::StuckBlock(block) = state.plain_obstacle()? else {
        return None;
    };
    let is_solid = |cell| matches!(state.tile(cell), Tile::Wall | Tile::Block);
    block.neighbours().any(is_solid).then_some(block)
}

/// One move. Whether it pushes is for the map to say.
fn step(direction: Direction) -> Moves {
    let push = false;
    Moves::from_iter([Move { direction, push }])
}
