//! How hard a level is to think through.

pub(crate) mod course;
pub(crate) mod measures;
pub(crate) mod model;
pub(crate) mod room;
#[cfg(feature = "serde")]
mod stored;

use self::{measures::Measures, model::Model};
use crate::{
    generator::Difficulty,
    rules::{Moves, State},
    solver::{Aim, Budget, Limit, Obstacle, Verdict},
};

/// How hard a position is to think through, measured on the solution that is simplest to think of.
///
/// Studies of Sokoban find that people's solving time follows how far a puzzle resists being
/// split into parts, how often they must switch blocks, and pushes away from the goal, and that it
/// follows length only weakly. The score adds those up, with what is special to Blox: holes that
/// bar a way until they are filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    measures: Measures,
    solution: Moves,
}

/// Why a position has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RateError {
    /// It is proved that it cannot be won.
    #[error("it cannot be won: {0}")]
    Unsolvable(Obstacle),
    /// The budget ran out before any solution was found.
    #[error("no solution was found: {0}")]
    Unknown(Limit),
}

/// How many positions the model player may meet before it gives up.
const POSITIONS: usize = 100_000;
/// With more, it rarely finishes, so it is not asked to better a solution that has no switch.
const FEW_BLOCKS: usize = 5;

impl State {
    /// Rates how hard it is to win from here. The budget is the solver's; the search for a simpler
    /// solution than the one it finds stops by itself after 100,000 positions.
    ///
    /// # Errors
    ///
    /// If the position cannot be won, or the solver's budget runs out before a solution.
    ///
    /// ```
    /// use blox_core::{Budget, Level, Rules};
    ///
    /// // The first hole bars the way to the second block.
    /// let level: Level = "XXXXXXXX\nXP*O *OX\nXXXXXXXX".parse()?;
    /// let rating = level.start(Rules::SinglePush).rate(Budget::new())?;
    /// assert_eq!((rating.gates(), rating.switches()), (1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, budget: Budget<'_>) -> Result<Rating, RateError> {
        match self.solve(Aim::Any, budget).verdict {
            Verdict::Solved { moves, .. } => {
                let rating = Rating::of(self, moves);
                if rating.switches() == 0 && self.blocks_left() > FEW_BLOCKS {
                    return Ok(rating);
                }
                Ok(Rating::by_model(&mut Model::default(), self).unwrap_or(rating))
            }
            Verdict::Unsolvable(obstacle) => Err(RateError::Unsolvable(obstacle)),
            Verdict::Unknown { limit, .. } => Err(RateError::Unknown(limit)),
        }
    }
}

impl Rating {
    pub(crate) fn of(state: &State, solution: Moves) -> Self {
        let measures = Measures::of(state, &solution);
        Self { measures, solution }
    }

    /// Rates by the model player alone, if that finds a solution.
    pub(crate) fn by_model(model: &mut Model, state: &State) -> Option<Self> {
        Some(Self::of(state, model.play(state, POSITIONS)?))
    }

    /// A number from 1 up that rises with difficulty. It is the sum of these points, less 7 so
    /// that the scale starts at a level worth playing:
    ///
    /// | For each | Points |
    /// |---|---|
    /// | [switch](Self::switches) | 7, or 1 if it is [routine](Self::routine_switches) |
    /// | step of the [tangle](Self::tangle) | 3 |
    /// | [push away](Self::away_pushes) | 4 |
    /// | [gate](Self::gates) | 6 |
    /// | two of the first 40 pushes | 1 |
    pub fn score(&self) -> u32 {
        let Measures {
            pushes,
            switches,
            routine_switches,
            tangle,
            away_pushes,
            gates,
        } = self.measures;
        let switching = 7 * (switches - routine_switches) + routine_switches;
        let points = switching + 3 * tangle + 4 * away_pushes + 6 * gates + pushes.min(40) / 2;
        points
            .saturating_sub(7)
            .max(1)
            .try_into()
            .unwrap_or(u32::MAX)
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

    /// How many holes must be filled to open a way to the floor or the holes behind them.
    pub fn gates(&self) -> usize {
        self.measures.gates
    }

    /// The solution that was measured.
    pub fn solution(&self) -> &Moves {
        &self.solution
    }
}
