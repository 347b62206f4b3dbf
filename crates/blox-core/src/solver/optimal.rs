//! Shortest solutions, with the proof.

mod a_star;
mod assignment;
mod fewest_moves;
mod fewest_pushes;
mod move_bound;
mod multi_push;
mod multipliers;
mod tour;

use alloc::vec::Vec;

use self::{
    a_star::Branching, fewest_moves::FewestMoves, fewest_pushes::FewestPushes,
    multi_push::MultiPush,
};
use super::{Aim, Limit, board::position::MacroPush, meter::Meter, workspace::Workspace};

/// A cheapest plan, or `None` if none is cheaper than the meter's best.
pub(super) fn search(
    aim: Aim,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<MacroPush>>, Limit> {
    space.restart();
    let start = &space.position;
    let has_rows = start.floor.rules.multi_push() && start.blocks().len() > 1;
    let branching: &mut dyn Branching = match aim {
        _ if has_rows => &mut MultiPush::new(aim, start.floor),
        Aim::FewestPushes => &mut FewestPushes::new(space, meter)?,
        Aim::FewestMoves | Aim::Any => &mut FewestMoves::new(start, meter)?,
    };
    a_star::cheapest(aim, branching, space, meter)
}
