//! Reaching a difficulty by small random changes to a design.
//!
//! Playing backwards from the win goes through every placing of the blocks that can be won, from
//! the simplest to the hardest. A change is kept if it makes the hardest one harder, until that
//! passes the aim. Then a placing that meets the aim is somewhere in the list.
//!
//! Work is counted in positions met, so that a seed gives the same level on any machine.

use alloc::vec::Vec;

use super::{Difficulty, design::Design, dice::Dice};
use crate::{
    analysis::{
        Rating,
        rating::{
            course::Backwards,
            model::{self, Model},
            room::{Cells, Things},
        },
    },
    rules::{Level, Rules},
};

/// After this much work, the best level so far will do.
const WORK: usize = 1_000_000;
/// After this much work without progress, a design is dropped for a new one.
const PATIENCE: usize = 150_000;
/// What measuring one solution counts as.
const MEASURING: usize = 100;
/// The most holes of a new design. Surveys are quick with so few; the rest are added at the top.
const FIRST_HOLES: usize = 3;
/// The most positions of a survey with that many holes. Each further hole triples it.
const SURVEY_LIMIT: usize = 800;
/// What a survey at its limit takes off a design's promise.
const BURDEN: usize = 25;
/// What each hole adds to a design's promise, so that adding one is worth a lower score.
const HOLE_BONUS: usize = 20;
/// A change that loses less promise than this may still be kept, to get off a local peak.
const SLACK: usize = 7;
/// How many placings near the aim are measured in search of an exact one.
const NEIGHBOURS: usize = 24;

/// A design with what its survey showed.
#[derive(Clone, Copy)]
struct Foothold {
    design: Design,
    /// Whether its hardest placing is at least as hard as the aim.
    is_high_enough: bool,
    /// The cells that the solution of that placing goes over.
    used: Cells,
    /// How good a place it is to go on from, in points of score.
    promise: usize,
}

/// How far a level is from what is wanted. The score matters most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Miss {
    score: usize,
    holes: usize,
    /// Positions met on the way to the solution. With too few, every push is forced.
    choices: usize,
}

pub(crate) struct Climb<'a> {
    dice: Dice<'a>,
    model: Model,
    rules: Rules,
    aim: usize,
    holes: usize,
    work: usize,
    best: Option<(Miss, Level, Rating)>,
}

impl<'a> Climb<'a> {
    pub(crate) fn run(mut dice: Dice<'a>, difficulty: Difficulty, rules: Rules) -> (Level, Rating) {
        let aim = usize::from(difficulty.get());
        let holes = dice.pick(match aim {
            ..=1 => &[1],
            2..=10 => &[2, 2, 3],
            11..=25 => &[2, 3, 3, 4],
            26..=50 => &[3, 4, 4, 5],
            _ => &[4, 4, 5],
        });
        let mut climb = Self {
            dice,
            model: Model::default(),
            rules,
            aim,
            holes,
            work: 0,
            best: None,
        };
        // Most new designs give some level, so there is a best one long before the work is spent.
        loop {
            climb.ascend();
            if climb.is_over()
                && let Some((_, level, rating)) = climb.best
            {
                return (level, rating);
            }
        }
    }

    fn is_over(&self) -> bool {
        self.work > WORK || !self.would_take(Miss::default())
    }

    fn would_take(&self, miss: Miss) -> bool {
        self.best.as_ref().is_none_or(|best| miss < best.0)
    }

    /// Climbs from a new design until that stops paying.
    fn ascend(&mut self) -> Option<()> {
        let design = Design::carve(self.holes.min(FIRST_HOLES), &mut self.dice);
        let mut current = self.assess(design)?;
        let (mut peak, mut work_at_peak) = (current, self.work);
        while !self.is_over() && self.work < work_at_peak + PATIENCE {
            let Some(next) = self.neighbour(&current) else {
                continue;
            };
            if next.promise > peak.promise {
                (peak, work_at_peak) = (next, self.work);
            }
            if next.promise + self.dice.below(SLACK) >= current.promise {
                current = next;
            }
        }
        if peak.is_high_enough {
            return Some(());
        }
        let starts = self.survey(peak.design)?;
        self.harvest(peak.design, &starts)
    }

    fn neighbour(&mut self, from: &Foothold) -> Option<Foothold> {
        self.work += 1;
        let may_grow = from.is_high_enough && from.design.hole_count() < self.holes;
        let design = if may_grow && self.dice.below(2) == 0 {
            from.design.with_another_hole(from.used, &mut self.dice)
        } else {
            from.design.changed(from.used, &mut self.dice)?
        };
        (design != from.design).then(|| self.assess(design))?
    }

    fn assess(&mut self, design: Design) -> Option<Foothold> {
        let starts = self.survey(design)?;
        let burden = BURDEN * self.model.positions_met() / survey_limit(design);
        let (level, rating) = self.placing(design, *starts.last()?)?;
        let score = rating.score() as usize;
        let is_high_enough = score >= self.aim;
        if is_high_enough && self.would_take(self.miss(design, self.aim, usize::MAX)) {
            self.harvest(design, &starts);
        }
        let promise = score.min(self.aim + SLACK) + HOLE_BONUS * design.hole_count();
        Some(Foothold {
            design,
            is_high_enough,
            used: design.holes | design.room().covered_by(level.player(), rating.solution()),
            promise: promise.saturating_sub(burden),
        })
    }

    fn survey(&mut self, design: Design) -> Option<Vec<usize>> {
        let course = Backwards {
            room: design.room(),
            rules: self.rules,
            holes: design.holes,
        };
        let starts = self.model.survey(&course, survey_limit(design));
        self.work += self.model.positions_met();
        starts
    }

    /// A level from the last survey, rated by the solution that the survey found.
    fn placing(&mut self, design: Design, place: usize) -> Option<(Level, Rating)> {
        self.work += MEASURING;
        let (room, things) = (design.room(), self.model.things(place));
        let player = self.dice.cell(things.player);
        let level = room.level(Things { player, ..things });
        let state = level.start(self.rules);
        let solution = model::play_out(&state, &room, self.model.trail(place))?;
        Some((level, Rating::of(&state, solution)))
    }

    /// Takes the placing of the last survey that is nearest to the aim, if it beats the best.
    fn harvest(&mut self, design: Design, starts: &[usize]) -> Option<()> {
        let aim = self.aim as u32;
        let easy_enough = starts.partition_point(|&place| {
            self.placing(design, place)
                .is_some_and(|(_, rating)| rating.score() <= aim)
        });
        let near = starts
            .iter()
            .take(easy_enough + NEIGHBOURS / 2)
            .rev()
            .take(NEIGHBOURS);
        let near = near.filter_map(|&place| self.placing(design, place));
        let (level, _) = near.min_by_key(|(_, rating)| rating.score().abs_diff(aim))?;
        // Playing forwards may pick another of equally simple solutions, and that one counts.
        let rating = Rating::by_model(&mut self.model, &level.start(self.rules))?;
        self.work += self.model.positions_met();
        let miss = self.miss(design, rating.score() as usize, self.model.positions_met());
        self.would_take(miss)
            .then(|| self.best = Some((miss, level, rating)))
    }

    fn miss(&self, design: Design, score: usize, choices: usize) -> Miss {
        let enough_choices = (5 * self.aim).min(60 + self.aim);
        Miss {
            score: score.abs_diff(self.aim),
            holes: self.holes - design.hole_count(),
            choices: enough_choices.saturating_sub(choices),
        }
    }
}

fn survey_limit(design: Design) -> usize {
    SURVEY_LIMIT * 3_usize.pow(design.hole_count().saturating_sub(FIRST_HOLES) as u32)
}
