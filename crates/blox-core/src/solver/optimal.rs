//! Short solutions, and the shortest with the proof.
//!
//! [`a_star`] is the one exact search. It asks a [`branching`] which pushes might win within some
//! cost, and there is one of those for each kind of question, each with its own lower bound:
//! [`fewest_pushes`], [`fewest_moves`] and [`multi_push`]. The first two rest on the cheapest
//! [`assignment`] of blocks to holes, and the second also on a [`tour`] of the blocks.
//!
//! A [`beam`] search, led by a realistic [`estimate`], finds short solutions with no proof. That is
//! all that [`Aim::Any`] asks, and it leaves A* only to show that nothing is shorter.

mod a_star;
mod assignment;
pub(super) mod beam;
mod branching;
mod estimate;
mod fewest_moves;
mod fewest_pushes;
mod multi_push;
#[cfg(test)]
mod tests;
mod tour;

use self::{
    a_star::AStar, branching::Branching, fewest_moves::FewestMoves, fewest_pushes::FewestPushes,
    multi_push::MultiPush,
};
use super::{Aim, Limit, meter::Meter, stages::Best, workspace::Workspace};

/// The work of the first run of A*, which is all that an easy level takes.
const FIRST_RUN: u64 = 50_000;

/// Betters the best solution until it is proved that none is cheaper.
pub(super) fn search(
    best: &mut Best<'_>,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    let mut a_star = AStar::new(space, meter)?;
    let start = &space.position;
    let has_rows = start.floor.rules.multi_push() && start.blocks().len() > 1;
    let branching: &mut dyn Branching = match best.aim {
        aim if has_rows => &mut MultiPush::new(aim, space),
        Aim::FewestPushes => &mut FewestPushes::new(space, meter)?,
        Aim::FewestMoves | Aim::Any => &mut FewestMoves::new(start, meter)?,
    };
    let mut work = FIRST_RUN;
    while !meter.is_best_proved() {
        a_star.run(branching, work, best, space, meter)?;
        if !meter.is_best_proved() {
            branching.assist(work, best, space, meter)?;
        }
        work = work.saturating_mul(4);
    }
    Ok(())
}
