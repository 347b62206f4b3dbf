//! Help for a player: the next push, the way back from a lost position, and par.

use alloc::vec::Vec;

use crate::{
    Aim, Budget, Cell, Direction, Game, Limit, Move, Moves, Reason, State, Status, Verdict,
};

impl Budget<'static> {
    /// A budget that a key press does not feel, for hints, par and [`State::why_lost`].
    pub const QUICK: Self = Self::new().with_nodes(50_000);
}

/// What to do next. It gives away one push and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This push keeps the game winnable, and leads towards the win.
    Push {
        /// The block to push.
        block: Cell,
        /// Which way.
        direction: Direction,
        /// The walk to it, and then the push.
        moves: Moves,
    },
    /// The game is won already.
    Won,
    /// It is proved that the game can no longer be won.
    Lost(Reason),
    /// The budget ran out first.
    Unknown(Limit),
}

impl Hint {
    fn from_verdict(state: &State, verdict: &Verdict) -> Self {
        let solution = match verdict {
            Verdict::Solved { moves, .. } => moves,
            Verdict::Unsolvable(reason) => return Self::Lost(*reason),
            Verdict::Unknown { limit, .. } => return Self::Unknown(*limit),
        };
        let Some(push) = solution.iter().position(|step| step.push) else {
            return Self::Won;
        };
        let moves: Moves = solution[..=push].iter().copied().collect();
        Self::Push {
            block: moves.directions().fold(state.player(), Cell::neighbour),
            direction: solution[push].direction,
            moves,
        }
    }
}

/// The length of the shortest known solution: a score that a player can match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub fn hint(&self, budget: Budget<'_>) -> Hint {
        Hint::from_verdict(self, &self.solve(Aim::Any, budget).verdict)
    }

    /// Why this position can no longer be won, if the budget is enough to prove that.
    ///
    /// ```
    /// use blox_core::{Budget, Direction, Level, Rules};
    ///
    /// let level: Level = "XXXXXXX\nX *P OX\nX     X\nXXXXXXX".parse()?;
    /// let mut state = level.start(Rules::SinglePush);
    /// assert_eq!(state.why_lost(Budget::QUICK), None);
    /// state.move_player(Direction::Left);
    /// assert!(state.why_lost(Budget::QUICK).is_some());
    /// # Ok::<(), blox_core::ParseLevelError>(())
    /// ```
    pub fn why_lost(&self, budget: Budget<'_>) -> Option<Reason> {
        match self.solve(Aim::Any, budget).verdict {
            Verdict::Unsolvable(reason) => Some(reason),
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
    /// use blox_core::{Budget, Game, Hint, Rules, Status};
    ///
    /// let mut game = Game::new("XXXXXXX\nXP * OX\nXXXXXXX".parse()?, Rules::SinglePush);
    /// while let Hint::Push { moves, .. } = game.hint(Budget::QUICK) {
    ///     game.replay(&moves)?;
    /// }
    /// assert_eq!(game.status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&mut self, budget: Budget<'_>) -> Hint {
        let verdict = self.solution(budget);
        Hint::from_verdict(self.state(), &verdict)
    }

    /// The whole way to win from here that [`Game::hint`] follows.
    pub fn solution(&mut self, budget: Budget<'_>) -> Verdict {
        let now = self.state();
        if let Some(moves) = self.plan.as_ref().and_then(|plan| plan.resume(now)) {
            let optimal = false;
            return Verdict::Solved { moves, optimal };
        }
        let verdict = now.solve(Aim::Any, budget).verdict;
        if let (Some(moves), Status::Playing) = (verdict.moves(), now.status()) {
            let (start, moves) = (now.clone(), moves.clone());
            self.plan = Some(Plan { start, moves });
        }
        verdict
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
