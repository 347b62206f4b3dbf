//! How hard a level is to think through.
//!
//! A level is first put in its canonical form, so that how it is drawn cannot matter. If it is
//! small, [`search`] finds its simplest solution by the [`pushes`] on a [`bitboard`]; if not, the
//! solver's first solution stands in. [`replay`] counts what is hard in that solution, and
//! [`measures`] turns the counts into a score. [`critique`] finds what adds nothing to it.

pub(crate) mod bitboard;
pub(crate) mod cell_set;
pub(crate) mod critique;
pub(crate) mod measures;
mod pushes;
pub(crate) mod replay;
mod scale;
pub(crate) mod search;
#[cfg(feature = "serde")]
mod stored;
#[cfg(test)]
pub(crate) mod tests;

pub use critique::Critique;
pub use scale::Difficulty;

use alloc::vec::Vec;

use self::{
    bitboard::{Arrangement, Bitboard},
    measures::Measures,
    pushes::Pushes,
    replay::Replay,
    search::{Ending, SwitchSearch},
};
use crate::{
    rules::{Canonical, Moves, Rules, State},
    solver::{Budget, Limit, Meter, Obstacle, Verdict},
};

/// How hard a position is to think through, measured on the solution that is simplest to think of.
///
/// Studies of Sokoban find that people's solving time follows how far a puzzle resists being
/// split into parts, how often they must switch blocks, and pushes away from the goal, and that it
/// follows length only weakly. The score adds those up, with what is special to Blox: holes that
/// bar a way until they are filled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "stored::StoredRating"))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::StoredRating"))]
pub struct Rating {
    pub(crate) measures: Measures,
    is_exact: bool,
    solution: Moves,
}

/// Why a position has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum RateError {
    /// It is proved that it cannot be won.
    #[error("it cannot be won: {0}")]
    Unsolvable(Obstacle),
    /// The budget ran out first.
    #[error("no rating was reached: {0}")]
    Unknown(Limit),
}

impl From<Limit> for RateError {
    fn from(limit: Limit) -> Self {
        Self::Unknown(limit)
    }
}

impl State {
    /// Rates how hard it is to win from here.
    ///
    /// One puzzle has one score, however it is turned, mirrored or walled around, and whatever the
    /// budget. It is [exact](Rating::is_exact) if there are at most 8 blocks, the floor lies in a
    /// rectangle of at most 128 cells, and the simplest solution turns up within 100,000 positions.
    ///
    /// # Errors
    ///
    /// If the position cannot be won, or the budget runs out.
    ///
    /// ```
    /// use blox_core::{Budget, Level, Rules};
    ///
    /// // The first hole bars the way to the second block.
    /// let level: Level = "XXXXXXXX\nXP*O *OX\nXXXXXXXX".parse()?;
    /// let rating = level.start(Rules::SinglePush).rate(Budget::new())?;
    /// assert_eq!((rating.gates(), rating.switches()), (1, 0));
    /// assert!(rating.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, budget: Budget<'_>) -> Result<Rating, RateError> {
        Rater::new(budget).rate(self)
    }
}

/// Rates one level after another. Its own searches share the budget, and the solver gets it anew.
pub(crate) struct Rater<'a> {
    pub(crate) search: SwitchSearch,
    pub(crate) meter: Meter<'a>,
    budget: Budget<'a>,
}

impl<'a> Rater<'a> {
    /// With more blocks, the search for the simplest solution would hardly ever finish.
    pub(crate) const MOST_BLOCKS: usize = 8;
    /// Where that search gives up. It is no part of the budget, which must not change a score.
    const MOST_NODES: usize = 100_000;

    pub(crate) fn new(budget: Budget<'a>) -> Self {
        Self {
            search: SwitchSearch::default(),
            meter: Meter::new(budget),
            budget,
        }
    }

    pub(crate) fn rate(&mut self, state: &State) -> Result<Rating, RateError> {
        let mut obstacle = None;
        if let Some(level) = state.to_level() {
            let (canonical, rules) = (level.canonical(), state.rules());
            if let Some(rating) = self.exact(&canonical, rules, Self::MOST_NODES)? {
                return Ok(rating);
            }
            match self.first_solution(&canonical.level().start(rules))? {
                Ok(moves) => return Ok(Rating::of(&canonical, rules, &moves, false)),
                Err(found) => obstacle = Some(found),
            }
        }
        // An obstacle that is quick to find may name a cell, which must be on the caller's map.
        if obstacle != Some(Obstacle::Exhausted) {
            obstacle = self.first_solution(state)?.err();
        }
        let won = Rating {
            measures: Measures::default(),
            is_exact: true,
            solution: Moves::new(),
        };
        obstacle.map_or(Ok(won), |obstacle| Err(RateError::Unsolvable(obstacle)))
    }

    /// What the solver finds first. Unlike its shortened solutions, no budget changes that.
    fn first_solution(&self, state: &State) -> Result<Result<Moves, Obstacle>, Limit> {
        match state.decide(self.budget).verdict {
            Verdict::Solved { moves, .. } => Ok(Ok(moves)),
            Verdict::Unsolvable(obstacle) => Ok(Err(obstacle)),
            Verdict::Unknown { limit, .. } => Err(limit),
        }
    }

    /// The exact rating, if the level is small and can be won within this many positions.
    pub(crate) fn exact(
        &mut self,
        canonical: &Canonical,
        rules: Rules,
        most_nodes: usize,
    ) -> Result<Option<Rating>, Limit> {
        let small = Bitboard::of(canonical.level());
        let Some((board, start)) = small.filter(|it| it.1.blocks.len() <= Self::MOST_BLOCKS) else {
            return Ok(None);
        };
        let pushes = Pushes::new(board, &start, rules);
        let is_won = |now: &Arrangement| now.blocks.is_empty() || now.holes.is_empty();
        let (search, starts) = (&mut self.search, [(start, start.blocks)]);
        let Ending::Found(won) =
            search.run(&pushes, starts, is_won, most_nodes, &mut self.meter)?
        else {
            return Ok(None);
        };
        let pushes = Vec::from_iter(search.path(won)).into_iter().rev();
        let moves = board.spell(&canonical.level().start(rules), pushes);
        Ok(moves.map(|moves| Rating::of(canonical, rules, &moves, true)))
    }
}

impl Rating {
    /// Measures moves that win a canonical level.
    fn of(canonical: &Canonical, rules: Rules, moves: &Moves, is_exact: bool) -> Self {
        Self {
            measures: Replay::of(&canonical.level().start(rules), moves).measures,
            is_exact,
            solution: canonical.original_moves(moves),
        }
    }

    /// A number from 1 up that rises with difficulty. It is the sum of these points, less 3, so
    /// that length alone counts for nothing:
    ///
    /// | For each | Points |
    /// |---|---|
    /// | [switch](Self::switches) | 7, or 1 if it is [routine](Self::routine_switches) |
    /// | step of the [tangle](Self::tangle) | 3 |
    /// | [detour](Self::detours) | 4 |
    /// | [push away](Self::away_pushes), up to three for each detour | 1 |
    /// | [gate](Self::gates) | 6 |
    /// | [turn](Self::turns), up to six | 1 |
    /// | ten of the first 30 pushes | 1 |
    pub fn score(&self) -> u32 {
        self.measures.score().try_into().unwrap_or(u32::MAX)
    }

    /// The score on the generator's scale, which stops at 100.
    pub fn difficulty(&self) -> Difficulty {
        let number = self.score().try_into().ok();
        number.and_then(Difficulty::new).unwrap_or(Difficulty::MAX)
    }

    /// How often the player must leave a block on the floor and push another.
    pub fn switches(&self) -> usize {
        self.measures.switches
    }

    /// How many of those switches only push a block on the way it was going, as the switch before
    /// did too. Shuffling blocks down a corridor takes many switches and no thought.
    pub fn routine_switches(&self) -> usize {
        self.measures.routine_switches
    }

    /// The most switches, routine ones aside, with no hole filled between them: the size of the
    /// largest part that cannot be split. It is 0 when the blocks can be sunk one by one.
    pub fn tangle(&self) -> usize {
        self.measures.tangle
    }

    /// How many pushes take a block further from the hole that it ends in.
    pub fn away_pushes(&self) -> usize {
        self.measures.away_pushes
    }

    /// How many runs those pushes make: how often a block must set off the wrong way.
    pub fn detours(&self) -> usize {
        self.measures.detours
    }

    /// How many holes must be filled to open a way to the floor behind them.
    pub fn gates(&self) -> usize {
        self.measures.gates
    }

    /// The most times that any one block changes direction on its way to a hole.
    pub fn turns(&self) -> usize {
        self.measures.turns
    }

    /// Whether it is proved that no solution is simpler than the one measured: none has fewer
    /// switches, or as many and fewer pushes. If not, the score is an estimate, usually too high.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The solution that was measured.
    pub fn solution(&self) -> &Moves {
        &self.solution
    }
}
