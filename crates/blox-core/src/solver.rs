//! The search for solutions.

mod aim;
mod any;
mod board;
mod budget;
mod deadlock;
mod meter;
mod optimal;
mod queue;
mod table;
mod verdict;
mod workspace;

use alloc::vec::Vec;

pub use aim::Aim;
pub use budget::{Budget, Limit, Progress};
pub use verdict::{Obstacle, Report, Verdict};

use self::{
    any::{search::explore, shorten::shorten},
    board::{floor::Floor, position::MacroPush},
    meter::Meter,
    optimal::{
        a_star::Branching, fewest_moves::FewestMoves, fewest_pushes::FewestPushes,
        multi_push::MultiPush,
    },
    workspace::Workspace,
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
    meter.claim(state.grid().area() * Workspace::BYTES_PER_CELL)?;
    let floor = Floor::of(state);
    let space = &mut Workspace::new(state, &floor, meter)?;
    if space.margin(meter)?.is_none() {
        return Ok(Some(space.deadlocks.obstacle(&space.position)));
    }
    meter.lower_bound = space.position.needed();
    let Some(plan) = meter.stage(|meter| explore(space, meter))? else {
        return Ok(None);
    };
    let mut offer = |plan: &[MacroPush], space: &mut Workspace<'_>, meter: &mut Meter<'_>| {
        let moves = space.spell(plan, meter)?;
        if meter.best.is_none_or(|best| aim.cost(&moves) < best) {
            (meter.best, *best) = (Some(aim.cost(&moves)), Some(moves));
        }
        Ok(())
    };
    offer(&plan, space, meter)?;
    if aim != Aim::FewestPushes
        && let Some(shorter) = meter.stage(|meter| shorten(&plan, space, meter))?
    {
        offer(&shorter, space, meter)?;
    }
    if aim != Aim::Any
        && let Some(shortest) = meter.stage(|meter| optimise(aim, space, meter))?
    {
        offer(&shortest, space, meter)?;
    }
    Ok(None)
}

/// A cheapest plan, or `None` if none is cheaper than the meter's best.
fn optimise(
    aim: Aim,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<MacroPush>>, Limit> {
    space.restart();
    let start = &space.position;
    let has_rows = start.floor.rules.multi_push() && start.blocks().len() > 1;
    let guide: &mut dyn Branching = match aim {
        _ if has_rows => &mut MultiPush::new(aim, start.floor),
        Aim::FewestPushes => &mut FewestPushes::new(space, meter)?,
        Aim::FewestMoves | Aim::Any => &mut FewestMoves::new(start, meter)?,
    };
    optimal::a_star::cheapest(aim, guide, space, meter)
}
