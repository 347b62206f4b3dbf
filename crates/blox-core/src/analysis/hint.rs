//! Help for a player: the next push, the way back from a lost position, and par.

use alloc::vec::Vec;

use crate::{
    play::Game,
    rules::{Cell, Direction, Move, Moves, State, Status},
    solver::{Aim, Budget, Limit, Obstacle, Verdict},
};

impl Budget<'static> {
    /// A budget that a key press does not feel, for hints, par and [`State::obstacle`].
    pub const QUICK: Self = Self::new().with_nodes(50_000);
}

/// The next push on a way to win. It gives away no more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
#[non_exhaustive]
pub enum HintError {
    /// The game is won already.
    #[error("the game is won")]
    Solved,
    /// It is proved that the game can no longer be won; [`Game::way_back`] says how far to undo.
    #[error("the game can no longer be won: {0}")]
    Unsolvable(Obstacle),
    /// The budget ran out first.
    #[error("no way to win was found: {0}")]
    Unknown(Limit),
}

impl Hint {
    fn first_push(state: &State, solution: &Moves) -> Result<Self, HintError> {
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
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Par {
    /// Its moves, pushes included.
    pub moves: usize,
    /// Its pushes. A longer solution may have fewer.
    pub pushes: usize,
    /// Whether it is proved that no solution has fewer moves.
    pub optimal: bool,
}

impl State {
    /// The next push of some solution. For one hint after another, use [`Game::hint`].
    pub fn hint(&self, budget: Budget<'_>) -> Result<Hint, HintError> {
        Hint::first_push(self, &self.solution(budget)?)
    }

    fn solution(&self, budget: Budget<'_>) -> Result<Moves, HintError> {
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
        match self.solve(Aim::Any, budget).verdict {
            Verdict::Unsolvable(obstacle) => Some(obstacle),
            Verdict::Solved { .. } | Verdict::Unknown { .. } => None,
        }
    }

    /// Par from here, if a solution turns up within the budget.
    pub fn par(&self, budget: Budget<'_>) -> Option<Par> {
        let verdict = self.solve(Aim::FewestMoves, budget).verdict;
        verdict.moves().map(|moves| Par {
            moves: moves.len(),
            pushes: moves.pushes(),
            optimal: matches!(verdict, Verdict::Solved { .. }),
        })
    }
}

/// A solution that a game remembers. Fresh searches could each undo the other's first push.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    start: State,
    moves: Moves,
}

impl Plan {
    /// The rest of the plan, if the player is on it or can walk back to it.
    fn resume(&self, now: &State) -> Option<Moves> {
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

impl Game {
    /// The next push. Following one hint after another always wins, and needs no new search.
    ///
    /// ```
    /// use blox_core::{Budget, Game, Rules, Status};
    ///
    /// let mut game = Game::new("XXXXXXX\nXP * OX\nXXXXXXX".parse()?, Rules::SinglePush);
    /// while let Ok(hint) = game.hint(Budget::QUICK) {
    ///     game.replay(&hint.moves)?;
    /// }
    /// assert_eq!(game.status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&mut self, budget: Budget<'_>) -> Result<Hint, HintError> {
        let solution = self.solution(budget)?;
        Hint::first_push(self.state(), &solution)
    }

    /// The whole way to win from here that [`Game::hint`] follows.
    pub fn solution(&mut self, budget: Budget<'_>) -> Result<Moves, HintError> {
        if self.status() == Status::Quit {
            return Err(HintError::Unsolvable(Obstacle::Quit));
        }
        let now = self.state();
        if let Some(moves) = self.plan.as_ref().and_then(|plan| plan.resume(now)) {
            return Ok(moves);
        }
        let (start, moves) = (now.clone(), now.solution(budget)?);
        Ok(self.plan.insert(Plan { start, moves }).moves.clone())
    }

    /// Par for the level, if a solution turns up within the budget.
    ///
    /// ```
    /// use blox_core::{Budget, Game, Rules};
    ///
    /// let game = Game::new("XXXXXXX\nXP * OX\nXXXXXXX".parse()?, Rules::SinglePush);
    /// let par = game.par(Budget::QUICK).unwrap();
    /// assert_eq!((par.moves, par.pushes, par.optimal), (3, 2, true));
    /// # Ok::<(), blox_core::ParseLevelError>(())
    /// ```
    pub fn par(&self, budget: Budget<'_>) -> Option<Par> {
        self.level().start(self.rules()).par(budget)
    }

    /// How many moves to undo to reach the last position that is known to be winnable: 0 if this
    /// one is, and `None` if none since the start is. It bisects the pushes made, with the budget
    /// for each search.
    ///
    /// ```
    /// use blox_core::{Budget, Game, Rules};
    ///
    /// let mut game = Game::new("XXXXXXX\nX *P OX\nX     X\nXXXXXXX".parse()?, Rules::SinglePush);
    /// game.replay(&"Ldr".parse()?)?;
    /// assert_eq!(game.way_back(Budget::QUICK), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn way_back(&self, budget: Budget<'_>) -> Option<usize> {
        let moves = self.moves();
        // Only a push or a last, fatal step can lose a game, so only the places before them count.
        let may_lose = |&place: &usize| place + 1 >= moves.len() || moves[place].push;
        let places: Vec<usize> = (0..=moves.len()).filter(may_lose).collect();
        let is_winnable_after = |made: &[Move]| {
            let mut state = self.level().start(self.rules());
            for step in made {
                state.move_player(step.direction);
            }
            state.solve(Aim::Any, budget).verdict.moves().is_some()
        };
        let winnable = places.partition_point(|&place| is_winnable_after(&moves[..place]));
        Some(moves.len() - places[winnable.checked_sub(1)?])
    }
}
