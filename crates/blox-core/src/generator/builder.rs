//! Putting a level of some difficulty together from its rooms, and checking the whole.

use super::{
    Constraints, Family, GenerateError, Puzzle,
    dice::Dice,
    floor_plan::{self, RoomPlan},
    hill_climbing::HillClimb,
};
use crate::{
    analysis::{
        Difficulty, Rater, Rating,
        rating::{
            bitboard::Arrangement, cell_set::CellSet, critique::useless_floor, replay::Replay,
            search::STEPS_PER_POSITION,
        },
    },
    rules::{Cell, Direction, Level, Rules, Tile},
    solver::{Budget, Limit},
};

// Work is counted in positions met, so that a seed gives the same level on any machine. Ten million
// take about a second.
/// The work that drawing a floor plan counts as.
const PLAN_WORK: usize = 1_000;
/// The work that checking a whole level counts as, besides its searches.
const JOIN_WORK: usize = 500;
/// The least work that a family gets before another is drawn.
const FAMILY_WORK: usize = 500_000;
/// The work after which a fixed size or number of blocks counts for more than having no filler,
/// or than taking a family that suits.
const STRICT_WORK: usize = 3_000_000;
/// The work after which constraints are given up.
const MOST_WORK: usize = 30_000_000;
/// In fewer cells than these, a fixed size counts for more from the start.
const LEAST_SPACE: usize = 16;
/// The most positions that rating a level may take.
const RATING_LIMIT: usize = 30_000;
/// The fewest cells that the player can walk to at the start. A player who is boxed in has a forced
/// first push, which would score for no thought.
pub(super) const LEAST_REGION: usize = 3;
/// How many places are tried for the blocks that a level has no use for.
const FILLER_TRIES: usize = 40;

/// The first rooms of a level, or all of them. They are a level in themselves.
pub(super) struct Built {
    pub(super) floor: CellSet,
    start: Arrangement,
    pub(super) rating: Rating,
}

/// What came of adding a room.
pub(super) enum Joined {
    Good(Built),
    /// It has its score, but only this share of [`RoomPlan::least_choices`].
    Forced {
        percent: usize,
    },
    /// It misses its score, or has too little floor or a filler block.
    Flawed,
}

/// What the search for one level works with.
pub(super) struct Builder<'a> {
    pub(super) dice: Dice,
    pub(super) rater: Rater<'a>,
    pub(super) rules: Rules,
    /// The work done outside searches.
    pub(super) extra_work: usize,
    /// Whether filler blocks and forced pushes are turned down.
    pub(super) is_strict: bool,
}

impl<'a> Builder<'a> {
    pub(super) fn new(dice: Dice, rules: Rules, budget: Budget<'a>) -> Self {
        Self {
            dice,
            rater: Rater::new(budget),
            rules,
            extra_work: 0,
            is_strict: true,
        }
    }

    /// A level that meets checked constraints. If they fix only the difficulty, it never gives up.
    pub(super) fn build(
        mut self,
        difficulty: Difficulty,
        constraints: &Constraints,
    ) -> Result<Puzzle, GenerateError> {
        while self.work() < MOST_WORK || !constraints.fixes_more() {
            let is_picky = self.work() < STRICT_WORK || !constraints.fixes_shape();
            let families = constraints.families(difficulty, is_picky);
            let is_late = self.work() > 0 && !constraints.fixes_shape();
            // Rooms are made one by one, and so reach a high score far sooner than the others.
            let family = if is_late && families.contains(&Family::Rooms) {
                Family::Rooms
            } else {
                self.dice.pick(&families)
            };
            if let Some(puzzle) = self.try_family(family, difficulty, constraints)? {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::NotFound)
    }

    /// Tries one floor plan after another, for a share of the work.
    fn try_family(
        &mut self,
        family: Family,
        difficulty: Difficulty,
        constraints: &Constraints,
    ) -> Result<Option<Puzzle>, Limit> {
        let (score, size) = (difficulty.get().into(), constraints.size);
        let usual = family.usual_blocks(difficulty).unwrap_or(2..=5);
        let most_useful = *usual.end();
        let blocks = constraints.blocks.unwrap_or_else(|| self.dice.among(usual));
        let has_scope =
            blocks <= most_useful && constraints.space().is_none_or(|cells| cells >= LEAST_SPACE);
        self.is_strict = !constraints.fixes_shape() || (has_scope && self.work() < STRICT_WORK);
        // One room with more blocks is too slow to survey, so the others are put in afterwards.
        let surveyed = match family {
            Family::Cave if blocks > 5 => most_useful.max(4),
            _ => blocks,
        };
        let deadline = self.work() + (self.work() / 4).max(FAMILY_WORK);
        while self.work() < deadline {
            self.spend(PLAN_WORK)?;
            let Some(plans) = floor_plan::draw(family, score, surveyed, size, &mut self.dice)
            else {
                break;
            };
            if let Some(built) = self.build_rooms(&plans, deadline)?
                && let Some(built) = self.add_filler(built, blocks, &plans[0])?
            {
                let level = plans[0].frame.within(built.floor).level(built.start);
                return Ok(Some(Puzzle::new(
                    centred(&level, size),
                    self.rules,
                    built.rating,
                )));
            }
        }
        Ok(None)
    }

    fn build_rooms(&mut self, plans: &[RoomPlan], deadline: usize) -> Result<Option<Built>, Limit> {
        let mut built = None;
        for plan in plans {
            let mut search = HillClimb {
                builder: self,
                plan,
                earlier: built.as_ref(),
                deadline,
            };
            built = search.run()?;
            if built.is_none() {
                break;
            }
        }
        Ok(built)
    }

    /// Adds blocks that leave the score as it is, each beside its hole, until there are so many.
    fn add_filler(
        &mut self,
        mut built: Built,
        blocks: usize,
        plan: &RoomPlan,
    ) -> Result<Option<Built>, Limit> {
        for _ in 0..FILLER_TRIES {
            let mut start = built.start;
            if start.blocks.len() == blocks {
                return Ok(Some(built));
            }
            let (taken, way) = (
                start.blocks | start.holes | start.player,
                self.dice.pick(&Direction::ALL),
            );
            // A block in the wall can hardly move, and so adds few positions to search.
            let block = self
                .dice
                .cell(plan.frame.step(built.floor, way) - built.floor);
            let hole = plan.frame.step(block, way) - taken;
            start.blocks |= block;
            start.holes |= hole;
            if !hole.is_empty()
                && let Joined::Good(more) =
                    self.join(None, plan, built.floor | block | hole, start)?
            {
                built = more;
            }
        }
        Ok(None)
    }

    pub(super) fn work(&self) -> usize {
        self.rater.search.work() + self.extra_work
    }

    /// Counts work that is no search, and fails if the budget is spent.
    pub(super) fn spend(&mut self, work: usize) -> Result<(), Limit> {
        self.extra_work += work;
        self.rater.meter.spend(STEPS_PER_POSITION * work)
    }

    /// The earlier rooms with one more and without useless floor, if that meets the plan.
    ///
    /// The whole is rated anew, since it may have a simpler solution than its parts. In `room`, the
    /// player has all the cells that would do to start on.
    pub(super) fn join(
        &mut self,
        earlier: Option<&Built>,
        plan: &RoomPlan,
        mut floor: CellSet,
        room: Arrangement,
    ) -> Result<Joined, Limit> {
        let mut start = room;
        match earlier {
            Some(earlier) => {
                floor |= earlier.floor;
                start.blocks |= earlier.start.blocks;
                start.holes |= earlier.start.holes;
                start.player = earlier.start.player;
            }
            None => start.player = self.dice.cell(room.player),
        }
        while floor.len() >= plan.least_floor {
            self.spend(JOIN_WORK)?;
            let board = plan.frame.within(floor);
            let region = board.region(start.player, start.blocks | start.holes);
            if self.is_strict && region.len() < LEAST_REGION {
                break;
            }
            let level = board.level(start);
            let rating = self
                .rater
                .exact(&level.canonical(), self.rules, RATING_LIMIT)?;
            let Some(rating) = rating.filter(|it| plan.is_met_by(it.measures.score())) else {
                break;
            };
            let percent = 100 * self.rater.search.nodes().len() / plan.least_choices();
            if self.is_strict && percent < 100 {
                return Ok(Joined::Forced { percent });
            }
            let replay = Replay::of(&level.start(self.rules), rating.solution());
            let useless = plan.frame.set_of(useless_floor(&level, &replay));
            if useless.is_empty() {
                if self.is_strict && !self.needs_every_block(&level, &replay)? {
                    break;
                }
                return Ok(Joined::Good(Built {
                    floor,
                    start,
                    rating,
                }));
            }
            floor -= useless;
        }
        Ok(Joined::Flawed)
    }

    /// Whether no block is filler, nor only a wall that looks like a block.
    fn needs_every_block(&mut self, level: &Level, replay: &Replay) -> Result<bool, Limit> {
        for block in level.blocks() {
            if !replay.covered.contains(&block)
                || self.rater.is_filler(level, self.rules, replay, block)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The floor of a level in the middle of a rectangle of wall: one of this size, or else the least.
fn centred(level: &Level, size: Option<(u8, u8)>) -> Level {
    let floor = || level.cells().filter(|&cell| level.tile(cell) != Tile::Wall);
    // Gives the length of one axis, and what to add to a place along it to get that in `level`.
    let axis = |place: fn(Cell) -> u8, length: Option<u8>| {
        let first = floor().map(place).min().unwrap_or(0);
        let span = floor().map(place).max().unwrap_or(0) - first + 1;
        let length = length.unwrap_or(span + 2);
        (length, first.wrapping_sub((length - span) / 2))
    };
    let (width, left) = axis(Cell::column, size.map(|size| size.0));
    let (height, top) = axis(Cell::row, size.map(|size| size.1));
    let moved = |cell: Cell, across: u8, down: u8| {
        Cell::new(
            cell.column().wrapping_add(across),
            cell.row().wrapping_add(down),
        )
    };
    let player = moved(level.player(), left.wrapping_neg(), top.wrapping_neg());
    Level::from_tiles((width, height), player, |cell| {
        match level.tile(moved(cell, left, top)) {
            Tile::Outside => Tile::Wall,
            tile => tile,
        }
    })
}
