//! The search for solutions.

mod aim;
mod budget;
mod corral;
mod deadlock;
mod distances;
mod explore;
mod floor;
mod hauler;
mod loops;
mod meter;
mod move_bound;
mod move_guide;
mod optimal;
mod pairing;
mod position;
mod promise;
mod push_guide;
mod queue;
mod row_guide;
mod shorten;
mod tolls;
mod tools;
mod tour;
mod traffic;
mod tree;
mod verdict;
mod walk;

use alloc::vec::Vec;

pub use aim::Aim;
pub use budget::{Budget, Limit, Progress};
pub use verdict::{Obstacle, Report, Verdict};

use self::{
    explore::explore, floor::Floor, meter::Meter, move_guide::MoveGuide, optimal::Guide,
    position::Haul, push_guide::PushGuide, row_guide::RowGuide, shorten::shorten, tools::Tools,
};
use crate::rules::{Moves, State, Status};

impl State {
    /// Searches for a way to win from here.
    ///
    /// ```
    /// use blox_core::{Aim, Budget, Level, Rules, Verdict};
    ///
    /// let level: Level = "XXXXXX\nXP *OX\nXXXXXX".parse()?;
    /// let report = level.start(Rules::SinglePush).solve(Aim::FewestMoves, Budget::new());
    /// assert_eq!(report.verdict, Verdict::Solved { moves: "rR".parse()?, optimal: true });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, aim: Aim, budget: Budget<'_>) -> Report {
        let mut meter = Meter::new(budget);
        let mut best = None;
        let verdict = match (search(self, aim, &mut best, &mut meter), best) {
            (Ok(Some(obstacle)), _) => Verdict::Unsolvable(obstacle),
            (Ok(None), None) => Verdict::Unsolvable(Obstacle::Exhausted),
            (_, Some(moves)) if aim == Aim::Any || aim.cost(&moves) <= meter.lower_bound => {
                let optimal = aim.cost(&moves) <= meter.lower_bound;
                Verdict::Solved { moves, optimal }
            }
            (Ok(None), Some(moves)) => Verdict::Solved {
                moves,
                optimal: true,
            },
            (Err(limit), best) => Verdict::Unknown {
                limit,
                best,
                lower_bound: meter.lower_bound,
            },
        };
        let nodes = meter.nodes();
        Report { verdict, nodes }
    }
}

/// Returns the obstacle to any solution, if there is a simple one.
fn search(
    state: &State,
    aim: Aim,
    best: &mut Option<Moves>,
    meter: &mut Meter<'_>,
) -> Result<Option<Obstacle>, Limit> {
    match state.status() {
        Status::Died => return Ok(Some(Obstacle::Died)),
        Status::Won => {
            *best = Some(Moves::new());
            return Ok(None);
        }
        Status::Quit => return Ok(Some(Obstacle::Quit)),
        Status::Playing => {}
    }
    meter.claim(state.grid().area() * Tools::BYTES_PER_CELL)?;
    let floor = Floor::of(state);
    let tools = &mut Tools::new(state, &floor, meter)?;
    if tools.margin(meter)?.is_none() {
        return Ok(Some(tools.deadlocks.obstacle(&tools.position)));
    }
    meter.lower_bound = tools.position.needed();
    let Some(plan) = meter.stage(|meter| explore(tools, meter))? else {
        return Ok(None);
    };
    let mut offer = |plan: &[Haul], tools: &mut Tools<'_>, meter: &mut Meter<'_>| {
        let moves = tools.spell(plan, meter)?;
        if meter.best.is_none_or(|best| aim.cost(&moves) < best) {
            (meter.best, *best) = (Some(aim.cost(&moves)), Some(moves));
        }
        Ok(())
    };
    offer(&plan, tools, meter)?;
    if aim != Aim::FewestPushes
        && let Some(shorter) = meter.stage(|meter| shorten(&plan, tools, meter))?
    {
        offer(&shorter, tools, meter)?;
    }
    if aim != Aim::Any
        && let Some(shortest) = meter.stage(|meter| optimise(aim, tools, meter))?
    {
        offer(&shortest, tools, meter)?;
    }
    Ok(None)
}

/// A cheapest plan, or `None` if none is cheaper than the meter's best.
fn optimise(
    aim: Aim,
    tools: &mut Tools<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Haul>>, Limit> {
    tools.restart();
    let start = &tools.position;
    let has_rows = start.floor.rules.multi_push() && start.blocks().len() > 1;
    let guide: &mut dyn Guide = match aim {
        _ if has_rows => &mut RowGuide::new(aim, start.floor),
        Aim::FewestPushes => &mut PushGuide::new(tools, meter)?,
        Aim::FewestMoves | Aim::Any => &mut MoveGuide::new(start, meter)?,
    };
    optimal::cheapest(aim, guide, tools, meter)
}
