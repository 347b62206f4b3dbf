//! What a caller can ask of the solver, once or again and again.

use alloc::vec::Vec;
use core::fmt;

use super::{
    Aim, Budget, Obstacle, Report,
    board::{floor::Floor, position::Position},
    deadlock::dead_squares::DeadSquares,
    meter::Meter,
    stages::{self, Task},
    workspace::Tables,
};
use crate::rules::{Cell, Moves, SolutionError, State, Status, Tile};

/// A solver that keeps its tables, and the deadlocks that it has learned, from one position of a
/// level to the next. Asked about another level, it starts afresh.
///
/// What it has learned can save work and change which solution it finds, but never what is
/// proved. For a single question there is [`State::solve`].
///
/// ```
/// use blox_core::{Budget, Direction, Level, Rules, Solver};
///
/// let level: Level = "XXXXXXX\nX *P OX\nX     X\nXXXXXXX".parse()?;
/// let mut solver = Solver::new();
/// let loses = Direction::ALL.map(|direction| {
///     let mut state = level.start(Rules::SinglePush);
///     state.move_player(direction);
///     solver.decide(&state, Budget::new()).verdict.moves().is_none()
/// });
/// assert_eq!(loses, [true, false, false, false]);
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, Default)]
pub struct Solver {
    tables: Option<Tables>,
}

impl Solver {
    /// A solver that knows no level yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`State::decide`].
    pub fn decide(&mut self, state: &State, budget: Budget<'_>) -> Report {
        stages::run(&mut self.tables, state, Task::Decide, budget)
    }

    /// As [`State::solve`].
    pub fn solve(&mut self, state: &State, aim: Aim, budget: Budget<'_>) -> Report {
        stages::run(&mut self.tables, state, Task::Solve(aim), budget)
    }

    /// As [`State::improve`].
    pub fn improve(
        &mut self,
        state: &State,
        solution: &Moves,
        aim: Aim,
        budget: Budget<'_>,
    ) -> Result<Report, SolutionError> {
        let task = Task::Improve(aim, state.verify(solution)?);
        Ok(stages::run(&mut self.tables, state, task, budget))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl State {
    /// Searches for a way to win from here.
    ///
    /// ```
    /// use blox_core::{Aim, Budget, Level, Rules, Verdict};
    ///
    /// let level: Level = "XXXXXX\nXP *OX\nXXXXXX".parse()?;
    /// let report = level.start(Rules::SinglePush).solve(Aim::FewestMoves, Budget::new());
    /// assert_eq!(report.verdict, Verdict::Solved { moves: "rR".parse()?, optimal: true });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, aim: Aim, budget: Budget<'_>) -> Report {
        Solver::new().solve(self, aim, budget)
    }

    /// Tells whether this position can be won, as quickly as can be. It stops at the first
    /// solution, which [`Aim::Any`] would go on to shorten.
    pub fn decide(&self, budget: Budget<'_>) -> Report {
        Solver::new().decide(self, budget)
    }

    /// Solves as [`State::solve`] does, starting from a solution of your own. The verdict holds
    /// that solution or a shorter one, whatever the budget.
    ///
    /// # Errors
    ///
    /// If the moves do not win from here.
    ///
    /// ```
    /// use blox_core::{Aim, Budget, Level, Rules};
    ///
    /// let state = "XXXXXX\nXP *OX\nXXXXXX".parse::<Level>()?.start(Rules::SinglePush);
    /// let report = state.improve(&"rlrR".parse()?, Aim::Any, Budget::new())?;
    /// assert_eq!(report.verdict.moves().unwrap().to_string(), "rR");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn improve(
        &self,
        solution: &Moves,
        aim: Aim,
        budget: Budget<'_>,
    ) -> Result<Report, SolutionError> {
        Solver::new().improve(self, solution, aim, budget)
    }

    /// Why this position is lost, if that shows without thinking ahead: the player is dead, or a
    /// block that is needed is wedged in, or stands where the walls keep it from every hole.
    pub fn plain_obstacle(&self) -> Option<Obstacle> {
        if self.status() != Status::Playing {
            return (self.status() == Status::Died).then_some(Obstacle::Died);
        }
        let meter = &mut Meter::new(Budget::new());
        let mut tables = Tables::of(self, meter).ok()?;
        let position = Position::of(self, &tables.floor);
        let obstacle = tables.stuck.obstacle(&position, meter).ok()?;
        obstacle.filter(|obstacle| matches!(obstacle, Obstacle::StuckBlock(_)))
    }

    /// The dead squares, in reading order: the cells from which a block could never be pushed
    /// into a hole that is still open, even if it were alone and the player could cross holes.
    ///
    /// ```
    /// use blox_core::{Cell, Level, Rules};
    ///
    /// let state = "XXXXXX\nXP *OX\nXXXXXX".parse::<Level>()?.start(Rules::SinglePush);
    /// assert_eq!(state.dead_squares(), [Cell::new(1, 1)]);
    /// # Ok::<(), blox_core::ParseLevelError>(())
    /// ```
    pub fn dead_squares(&self) -> Vec<Cell> {
        let floor = Floor::of(self);
        let squares = DeadSquares::new(&floor);
        let dead = floor.spots().filter(|&spot| squares.is_dead(spot));
        let cells = dead.map(|spot| floor.cell(spot));
        cells
            .filter(|&cell| self.tile(cell) != Tile::Hole)
            .collect()
    }
}
