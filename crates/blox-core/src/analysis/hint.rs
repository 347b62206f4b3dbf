//! Help for a player: the next push, the plan behind it, and par.

use crate::{
    rules::{Cell, Direction, Moves, State},
    solver::{Aim, Budget, Limit, Obstacle, Verdict},
};

impl Budget<'static> {
    /// A budget that a key press does not feel, for hints, par and [`State::obstacle`].
    pub const QUICK: Self = Self::new().with_nodes(50_000);
}

/// The next push on a way to win. It gives away no more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The block to push.
    pub block: Cell,
    /// Which way.
    pub direction: Direction,
    /// The walk to it, and then the push.
    pub moves: Moves,
}

/// Why there is no push to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum HintError {
    /// The game is won already.
    #[error("the game is won")]
    Solved,
    /// It is proved that the game can no longer be won.
    /// [`Game::way_back`](crate::Game::way_back) says how far to undo.
    #[error("the game can no longer be won: {0}")]
    Unsolvable(Obstacle),
    /// The budget ran out first.
    #[error("no way to win was found: {0}")]
    Unknown(Limit),
}

impl Hint {
    pub(crate) fn first_push(state: &State, solution: &Moves) -> Result<Self, HintError> {
        let push = solution.iter().position(|step| step.push);
        let push = push.ok_or(HintError::Solved)?;
        let moves: Moves = solution[..=push].iter().copied().collect();
        Ok(Self {
            block: moves.directions().fold(state.player(), Cell::neighbour),
            direction: solution[push].direction,
            moves,
        })
    }
}

/// The length of the shortest known solution: a score that a player can match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Par {
    /// Its moves, pushes included.
    pub moves: usize,
    /// Its pushes. A longer solution may have fewer.
    pub pushes: usize,
    /// Whether it is proved that no solution has fewer moves.
    pub optimal: bool,
}

impl Par {
    pub(crate) fn of(moves: &Moves, optimal: bool) -> Self {
        Self {
            moves: moves.len(),
            pushes: moves.pushes(),
            optimal,
        }
    }
}

impl State {
    /// The next push of some solution. For one hint after another, follow a [`Plan`].
    pub fn hint(&self, budget: Budget<'_>) -> Result<Hint, HintError> {
        Hint::first_push(self, &self.solution(budget)?)
    }

    /// A plan that wins from here.
    pub fn plan(&self, budget: Budget<'_>) -> Result<Plan, HintError> {
        Ok(Plan::new(self.clone(), self.solution(budget)?))
    }

    pub(crate) fn solution(&self, budget: Budget<'_>) -> Result<Moves, HintError> {
        match self.solve(Aim::Any, budget).verdict {
            Verdict::Solved { moves, .. } if moves.is_empty() => Err(HintError::Solved),
            Verdict::Solved { moves, .. } => Ok(moves),
            Verdict::Unsolvable(obstacle) => Err(HintError::Unsolvable(obstacle)),
            Verdict::Unknown { limit, .. } => Err(HintError::Unknown(limit)),
        }
    }

    /// Why this position can no longer be won, if the budget is enough to prove that.
    ///
    /// ```
    /// use blox_core::{Budget, Direction, Level, Rules};
    ///
    /// let level: Level = "XXXXXXX\nX *P OX\nX     X\nXXXXXXX".parse()?;
    /// let mut state = level.start(Rules::SinglePush);
    /// assert_eq!(state.obstacle(Budget::QUICK), None);
    /// state.move_player(Direction::Left);
    /// assert!(state.obstacle(Budget::QUICK).is_some());
    /// # Ok::<(), blox_core::ParseLevelError>(())
    /// ```
    pub fn obstacle(&self, budget: Budget<'_>) -> Option<Obstacle> {
        match self.decide(budget).verdict {
            Verdict::Unsolvable(obstacle) => Some(obstacle),
            Verdict::Solved { .. } | Verdict::Unknown { .. } => None,
        }
    }

    /// Par from here, if a solution turns up within the budget.
    pub fn par(&self, budget: Budget<'_>) -> Option<Par> {
        let verdict = self.solve(Aim::FewestMoves, budget).verdict;
        let optimal = matches!(verdict, Verdict::Solved { .. });
        verdict.moves().map(|moves| Par::of(moves, optimal))
    }
}

/// A solution to take one hint after another from. Fresh searches could each undo the other's
/// first push; a plan cannot go in circles, and following it needs no search.
///
/// ```
/// use blox_core::{Budget, Level, Rules, Status};
///
/// let level: Level = "XXXXXXX\nXP * OX\nXXXXXXX".parse()?;
/// let mut state = level.start(Rules::SinglePush);
/// let plan = state.plan(Budget::QUICK)?;
/// while let Some(hint) = plan.hint(&state) {
///     state.replay(&hint.moves)?;
/// }
/// assert_eq!(state.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    start: State,
    moves: Moves,
}

impl Plan {
    pub(crate) fn new(start: State, moves: Moves) -> Self {
        Self { start, moves }
    }

    /// The next push, if the player is on the plan or can walk back to it.
    pub fn hint(&self, now: &State) -> Option<Hint> {
        Hint::first_push(now, &self.resume(now)?).ok()
    }

    /// The rest of the plan, if the player is on it or can walk back to it.
    pub fn resume(&self, now: &State) -> Option<Moves> {
        let mut state = self.start.clone();
        let mut rest = None;
        for (place, step) in self.moves.iter().enumerate() {
            if step.push && state.has_same_things(now) {
                let walk = now.path_to(state.player());
                rest = walk.map(|walk| (walk, place)).or(rest);
            }
            state.move_player(step.direction);
        }
        let (mut moves, place) = rest?;
        moves.extend(self.moves[place..].iter().copied());
        Some(moves)
    }
}
