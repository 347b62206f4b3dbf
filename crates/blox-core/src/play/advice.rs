//! Help that needs a game's history: hint after hint, and the way back from a lost position.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::Game;
use crate::{
    analysis::{Hint, HintError, Par, Plan},
    rules::{Counted, Moves, Status},
    solver::{Budget, Limit, Obstacle, Solver, Verdict},
};

/// Whether a game can still be won. It displays as advice to the player, in which the cell of an
/// obstacle is the one marked `!`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Outlook {
    /// These moves win. There are none if the game is won.
    Winnable(Moves),
    /// It is proved that no moves win.
    Lost(Obstacle, WayBack),
    /// The budget ran out first.
    Unknown(Limit),
}

/// How many moves to undo to reach a position that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum WayBack {
    /// This many are enough, and no fewer are.
    Exactly(usize),
    /// No fewer are enough. The budget ran out before it showed whether this many are.
    AtLeast(usize),
    /// The level cannot be won even from its start.
    Hopeless,
}

impl fmt::Display for Outlook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (obstacle, caveat, undos) = match *self {
            Self::Winnable(_) => return f.write_str("This map can still be won."),
            Self::Unknown(_) => {
                return f.write_str("The search ran out before it found a way to win.");
            }
            Self::Lost(obstacle, WayBack::Hopeless) => {
                let obstacle = in_marks(obstacle);
                return write!(
                    f,
                    "This map cannot be won, even from its start: {obstacle}."
                );
            }
            Self::Lost(obstacle, WayBack::Exactly(undos)) => (obstacle, "", undos),
            Self::Lost(obstacle, WayBack::AtLeast(undos)) => (obstacle, "at least ", undos),
        };
        let obstacle = in_marks(obstacle);
        let undos = Counted(undos, "move");
        write!(
            f,
            "This map can no longer be won: {obstacle}. Undo {caveat}{undos}, or restart."
        )
    }
}

/// A map shows no coordinates.
fn in_marks(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::StuckBlock(_) => "the block marked ! can never reach a hole".into(),
        Obstacle::UnreachableHole(_) => "no block can reach the hole marked !".into(),
        other => other.to_string(),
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
        let moves = now.solution(budget)?;
        self.plan = Some(Plan::new(now.clone(), moves.clone()));
        Ok(moves)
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

    /// Whether the position can be won, and if not, how far to undo. The budget is for each search.
    pub fn outlook(&self, budget: Budget<'_>) -> Outlook {
        match self.state().solution(budget) {
            Ok(moves) => Outlook::Winnable(moves),
            Err(HintError::Solved) => Outlook::Winnable(Moves::new()),
            Err(HintError::Unsolvable(obstacle)) => Outlook::Lost(obstacle, self.bisect(budget)),
            Err(HintError::Unknown(limit)) => Outlook::Unknown(limit),
        }
    }

    /// The fewest moves to undo to reach a position that can be won: 0 if this one can. It is
    /// `None` if there is no such position, or if the budget, which is for each search, does not
    /// settle the number. [`Game::outlook`] tells those two apart.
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
        match self.bisect(budget) {
            WayBack::Exactly(undos) => Some(undos),
            WayBack::AtLeast(_) | WayBack::Hopeless => None,
        }
    }

    /// Bisects the moves made for the first position that is proved lost. All after it are lost
    /// too, while a search that runs out says nothing about those before or after.
    fn bisect(&self, budget: Budget<'_>) -> WayBack {
        let moves = self.moves();
        // Only a push or a last, fatal step can lose a game, so only the places before them count.
        let may_lose = |&place: &usize| place + 1 >= moves.len() || moves[place].push;
        let places: Vec<usize> = (0..=moves.len()).filter(may_lose).collect();
        let (mut untried, mut way_back) = (&places[..], WayBack::Hopeless);
        let mut solver = Solver::new();
        while let Some(&place) = untried.get(untried.len() / 2) {
            let mut state = self.level().start(self.rules());
            for step in &moves[..place] {
                state.move_player(step.direction);
            }
            let (earlier, later) = untried.split_at(untried.len() / 2);
            let undos = moves.len() - place;
            (untried, way_back) = match solver.decide(&state, budget).verdict {
                Verdict::Solved { .. } => (&later[1..], WayBack::Exactly(undos)),
                Verdict::Unknown { .. } => (&later[1..], WayBack::AtLeast(undos)),
                Verdict::Unsolvable(_) => (earlier, way_back),
            };
        }
        way_back
    }
}
