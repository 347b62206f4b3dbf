//! The floor and the blocks that add nothing to a level.

use alloc::vec::Vec;

use super::{RateError, Rater, Rating, replay::Replay};
use crate::{
    rules::{Cell, Direction, Level, Rules, State, Tile},
    solver::{Budget, Limit},
};

/// A rating, with what a level's designer could take out. See also [`State::dead_squares`], which
/// needs no solution. Cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Critique {
    /// What [`State::rate`] says.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub rating: Rating,
    /// The floor that the rated solution never comes next to, and dead ends that it never enters.
    /// That solution still wins with all of it walled up.
    pub useless_floor: Vec<Cell>,
    /// The blocks that add only length: without any one of them, and without the hole that it ends
    /// in, the level takes as much thought. Only exact ratings can show that, so an
    /// [estimate](Rating::is_exact) lists none.
    pub filler_blocks: Vec<Cell>,
}

impl State {
    /// Rates this position, and finds its useless floor and its filler blocks.
    ///
    /// # Errors
    ///
    /// As [`State::rate`]. It rates once more for each block.
    ///
    /// ```
    /// use blox_core::{Budget, Cell, Level, Rules};
    ///
    /// // The block on the left must first go the wrong way; the other only falls in.
    /// let level: Level = "\
    /// XXXXXXXXXX
    /// XOP*   *OX
    /// XXXX   XXX
    /// XXXXXX XXX
    /// XXXXXXXXXX".parse()?;
    /// let critique = level.start(Rules::SinglePush).critique(Budget::new())?;
    /// assert_eq!(critique.useless_floor, [Cell::new(6, 3)]);
    /// assert_eq!(critique.filler_blocks, [Cell::new(7, 1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn critique(&self, budget: Budget<'_>) -> Result<Critique, RateError> {
        let mut rater = Rater::new(budget);
        let rating = rater.rate(self)?;
        let (mut useless, mut filler_blocks) = (Vec::new(), Vec::new());
        if let Some(level) = self.to_level() {
            let replay = Replay::of(self, &rating.solution);
            useless = useless_floor(&level, &replay);
            for block in level.blocks().filter(|_| rating.is_exact) {
                if rater.is_filler(&level, self.rules(), &replay, block)? {
                    filler_blocks.push(block);
                }
            }
        }
        Ok(Critique {
            rating,
            useless_floor: useless,
            filler_blocks,
        })
    }
}

/// See [`Critique::useless_floor`].
pub(crate) fn useless_floor(level: &Level, replay: &Replay) -> Vec<Cell> {
    let grid = level.grid();
    let neighbours = |cell: Cell| Direction::ALL.map(|direction| cell.neighbour(direction));
    let mut is_covered = alloc::vec![false; grid.area()];
    for &cell in &replay.covered {
        is_covered[grid.index(cell)] = true;
    }
    let is_near = |cell| {
        grid.get(cell) != Tile::Wall
            && (is_covered[grid.index(cell)]
                || neighbours(cell)
                    .iter()
                    .any(|&next| is_covered[grid.index(next)]))
    };
    let is_useless = |&cell: &Cell| {
        let ways_in = neighbours(cell).into_iter().filter(|&next| is_near(next));
        !is_covered[grid.index(cell)] && (!is_near(cell) || ways_in.count() < 2)
    };
    grid.find(Tile::Floor).filter(is_useless).collect()
}

impl Rater<'_> {
    /// See [`Critique::filler_blocks`].
    pub(crate) fn is_filler(
        &mut self,
        level: &Level,
        rules: Rules,
        replay: &Replay,
        block: Cell,
    ) -> Result<bool, Limit> {
        let sunk = replay.sunk.iter().find(|sunk| sunk.0 == block);
        let hole = sunk.map(|sunk| sunk.1);
        if hole.is_some() && replay.sunk.len() == 1 {
            return Ok(false);
        }
        let tile = |cell| match cell {
            _ if cell == block || Some(cell) == hole => Tile::Floor,
            _ => level.tile(cell),
        };
        let without = Level::from_tiles(level.grid().size(), level.player(), tile);
        let rating = self.exact(&without.canonical(), rules, Self::MOST_NODES)?;
        Ok(rating.is_some_and(|rating| rating.measures.thinking() >= replay.measures.thinking()))
    }
}
