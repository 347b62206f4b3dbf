//! Making one room as hard as its plan asks, by hill climbing.
//!
//! A *survey* plays a layout backwards from the win. That lists every start, or placing of the
//! blocks, that can be won, from the simplest to the hardest. A random change to the layout is kept
//! if it makes the hardest start harder, until that passes the score that is wanted. Then a start
//! that meets the score is likely to be somewhere in the list.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{
    builder::{Builder, Built, Joined, LEAST_REGION},
    floor_plan::RoomPlan,
    layout::Layout,
    pulls::Pulls,
};
use crate::{
    analysis::rating::{
        bitboard::Arrangement,
        cell_set::CellSet,
        replay::Replay,
        search::{Ending, NodeId},
    },
    solver::Limit,
};

/// After this much work with no better layout, the room is given up.
const PATIENCE: usize = 50_000;
/// The work that replaying one solution counts as.
const REPLAY_WORK: usize = 100;
/// The work that changing a layout counts as.
const CHANGE_WORK: usize = 10;
/// The floor of a new layout, unless its plan asks for more.
const FIRST_FLOOR: RangeInclusive<usize> = 16..=23;
/// A room with more floor than this starts with fewer blocks, and may have larger surveys.
const WIDE_ROOM: usize = 28;
/// The most positions of a survey, by the number of blocks.
const SURVEY_LIMITS: [usize; 9] = [0, 200, 400, 800, 2_400, 7_200, 15_000, 20_000, 25_000];

// Fitness is in points of score.
/// What a small survey adds: layouts with few positions are quick to improve.
const SMALL_SURVEY_BONUS: usize = 25;
/// What enough choices for the player add, once the score is met.
const CHOICE_BONUS: usize = 30;
/// What each hole adds, so that one more is worth a lower score.
const HOLE_BONUS: usize = 20;
/// What each cell of useful floor adds, while there is too little.
const FLOOR_BONUS: usize = 2;
/// A change that loses less than this may still be kept, to get off a local peak.
const SLACK: usize = 7;

/// At least this many starts near the wanted score are measured in search of an exact one.
const LEAST_NEIGHBOURS: usize = 24;
/// At most this many of those are checked as whole levels.
const MOST_JOINS: usize = 4;

/// A layout with what its survey showed.
#[derive(Clone, Copy)]
struct Candidate {
    layout: Layout,
    /// The cells that the solution of its hardest start goes over.
    covered: CellSet,
    /// Whether that start has at least the plan's score, and uses enough floor.
    is_enough: bool,
    fitness: usize,
}

/// A placing of the blocks, measured on the solution that the survey found.
struct Start {
    arrangement: Arrangement,
    covered: CellSet,
    /// The score and the useful floor, with those of the earlier rooms.
    score: usize,
    floor: usize,
}

/// The search for one more room of a level.
pub(super) struct HillClimb<'a, 'b> {
    pub(super) builder: &'a mut Builder<'b>,
    pub(super) plan: &'a RoomPlan,
    pub(super) earlier: Option<&'a Built>,
    /// The work at which to stop, however well it goes.
    pub(super) deadline: usize,
}

impl HillClimb<'_, '_> {
    /// The earlier rooms with this one, unless the layouts stop getting better first.
    pub(super) fn run(&mut self) -> Result<Option<Built>, Limit> {
        let mut current: Option<Candidate> = None;
        let (mut peak, mut work_at_peak) = (0, self.builder.work());
        while self.builder.work() < self.deadline.min(work_at_peak + PATIENCE) {
            self.builder.spend(CHANGE_WORK)?;
            let Some(layout) = self.next_layout(current.as_ref()) else {
                continue;
            };
            let starts = self.survey(layout)?;
            let Some(mut next) = self.assess(layout, &starts) else {
                continue;
            };
            if next.is_enough && layout.holes.len() == self.plan.holes {
                match self.finish(layout, &starts)? {
                    Joined::Good(built) => return Ok(Some(built)),
                    Joined::Forced { percent } => next.fitness += CHOICE_BONUS * percent / 100,
                    Joined::Flawed => {}
                }
            }
            if next.fitness > peak {
                (peak, work_at_peak) = (next.fitness, self.builder.work());
            }
            let leeway = self.builder.dice.below(SLACK);
            if current.is_none_or(|current| next.fitness + leeway >= current.fitness) {
                current = Some(next);
            }
        }
        Ok(None)
    }

    fn next_layout(&mut self, current: Option<&Candidate>) -> Option<Layout> {
        let (plan, floor) = (self.plan, self.floor_to_add());
        let dice = &mut self.builder.dice;
        let Some(current) = current else {
            // Surveys are quick with few blocks, so the others come once the score is reached.
            let blocks = if floor > WIDE_ROOM { 2 } else { 3 };
            let holes = plan.holes.min(blocks - usize::from(plan.has_spare));
            let floor = floor.max(dice.among(FIRST_FLOOR));
            return Some(Layout::random(plan, floor, holes, dice));
        };
        let may_grow = current.is_enough && current.layout.holes.len() < plan.holes;
        let layout = if may_grow && dice.below(2) == 0 {
            current
                .layout
                .with_another_hole(plan, current.covered, dice)
        } else {
            current.layout.changed(plan, current.covered, dice)?
        };
        (layout != current.layout).then_some(layout)
    }

    /// How much floor this room must add to that of the earlier ones.
    fn floor_to_add(&self) -> usize {
        let earlier = self.earlier.map_or(0, |built| built.floor.len() - 1);
        self.plan.least_floor.saturating_sub(earlier)
    }

    fn survey_limit(&self, layout: Layout) -> usize {
        let blocks = layout.holes.len() + usize::from(self.plan.has_spare);
        let scale = if self.floor_to_add() > WIDE_ROOM {
            4
        } else if self.plan.has_spare {
            2
        } else {
            1
        };
        SURVEY_LIMITS[blocks] * scale
    }

    /// Every start that can be won, the simplest first; none if there are too many positions.
    fn survey(&mut self, layout: Layout) -> Result<Vec<NodeId>, Limit> {
        let pulls = Pulls {
            board: self.plan.frame.within(layout.floor),
            rules: self.builder.rules,
            holes: layout.holes,
        };
        let (wins, limit) = (pulls.wins(self.plan.has_spare), self.survey_limit(layout));
        let is_opening = self.builder.is_strict && self.plan.entrance.is_empty();
        let least_region = if is_opening { LEAST_REGION } else { 1 };
        let rater = &mut self.builder.rater;
        let ending = rater
            .search
            .run(&pulls, wins, |_| false, limit, &mut rater.meter)?;
        let is_start = |&node: &NodeId| {
            let Arrangement {
                blocks,
                holes,
                player,
            } = rater.search.arrangement(node);
            // A spare block that never moves is only a wall.
            let pushed = || CellSet::from_iter(rater.search.path(node).map(|push| push.block));
            holes == layout.holes
                && self.plan.entrance.is_subset(player)
                && player.len() >= least_region
                && (!self.plan.has_spare || blocks.is_subset(pushed()))
        };
        let nodes = rater.search.nodes().filter(|_| ending == Ending::Exhausted);
        Ok(nodes.filter(is_start).collect())
    }

    fn assess(&mut self, layout: Layout, starts: &[NodeId]) -> Option<Candidate> {
        // The starts are in order of switches and pushes, which is only roughly that of score.
        let last = starts.iter().rev().take(1 + self.replays_for(1) / 3);
        let measured = last.filter_map(|&node| self.measure(layout, node));
        let hardest = measured.max_by_key(|start| start.score)?;
        let (plan, wanted_floor) = (self.plan, self.floor_to_add());
        let limit = self.survey_limit(layout);
        let positions = self.builder.rater.search.nodes().len();
        let merit = hardest.score.min(plan.score + SLACK)
            + HOLE_BONUS * layout.holes.len()
            + FLOOR_BONUS * hardest.floor.min(wanted_floor);
        Some(Candidate {
            layout,
            covered: hardest.covered,
            is_enough: hardest.score >= plan.score && hardest.floor >= wanted_floor,
            fitness: merit + SMALL_SURVEY_BONUS * (limit - positions.max(limit / 3)) / limit,
        })
    }

    /// Tries to finish the room with the starts of the last survey that meet the plan.
    fn finish(&mut self, layout: Layout, starts: &[NodeId]) -> Result<Joined, Limit> {
        let (plan, floor) = (self.plan, self.floor_to_add());
        let easy_enough = starts.partition_point(|&node| {
            let start = self.measure(layout, node);
            start.is_some_and(|start| start.score <= plan.score)
        });
        let count = self.replays_for(2).max(LEAST_NEIGHBOURS);
        let near = starts
            .iter()
            .take(easy_enough + count / 2)
            .rev()
            .take(count);
        let measured = near.filter_map(|&node| self.measure(layout, node));
        let fitting = measured.filter(|start| plan.is_met_by(start.score) && start.floor >= floor);
        let mut most_choices = None;
        for start in Vec::from_iter(fitting.take(MOST_JOINS)) {
            match self
                .builder
                .join(self.earlier, plan, layout.floor, start.arrangement)?
            {
                Joined::Forced { percent } => most_choices = most_choices.max(Some(percent)),
                Joined::Flawed => {}
                good => return Ok(good),
            }
        }
        Ok(most_choices.map_or(Joined::Flawed, |percent| Joined::Forced { percent }))
    }

    /// How many starts can be measured for this many times the work of the last survey.
    fn replays_for(&self, surveys: usize) -> usize {
        surveys * self.builder.rater.search.nodes().len() / REPLAY_WORK
    }

    fn measure(&mut self, layout: Layout, node: NodeId) -> Option<Start> {
        self.builder.extra_work += REPLAY_WORK;
        let (board, search) = (
            self.plan.frame.within(layout.floor),
            &self.builder.rater.search,
        );
        let mut arrangement = search.arrangement(node);
        let region = arrangement.player;
        // Measured from behind the first push, no floor is kept only for the player to start on.
        let first = search.path(node).next()?;
        let behind = board.step(first.block.into(), first.direction.opposite());
        let entrance = self.plan.entrance;
        arrangement.player = if entrance.is_empty() {
            behind
        } else {
            entrance
        };
        let state = board.level(arrangement).start(self.builder.rules);
        let replay = Replay::of(&state, &board.spell(&state, search.path(node))?);
        let covered = board.set_of(replay.covered) | arrangement.blocks;
        arrangement.player = region & covered;
        let earlier = self.earlier.map(|built| built.rating.measures);
        let measures = earlier.map_or(replay.measures, |it| it.followed_by(replay.measures));
        Some(Start {
            arrangement,
            covered,
            score: measures.score(),
            floor: (covered | board.around(covered)).len(),
        })
    }
}
