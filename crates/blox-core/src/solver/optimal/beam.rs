//! Beam search: a short solution with no proof, by keeping only the best few positions at each depth.

use alloc::vec::Vec;

use super::{branching::NEVER, estimate::Estimate};
use crate::solver::{
    Aim, Limit,
    board::position::MacroPush,
    meter::Meter,
    stages::Best,
    storage::table::{Link, Table},
    workspace::Workspace,
};

/// A narrower beam seldom finds anything.
const LEAST_WIDTH: u64 = 3;

/// Looks for a better solution with the widest beam that this much work allows, if any does.
pub(in crate::solver) fn improve(
    work: u64,
    best: &mut Best<'_>,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    space.restart();
    let (start, depth) = (&space.position, best.pushes());
    let (spots, blocks, holes) = (
        start.floor.len(),
        start.blocks().len(),
        start.floor.holes.len(),
    );
    let work_per_position = 2 * spots + 4 * blocks * (holes + 4);
    let width = work / (work_per_position as u64 * depth as u64).max(1);
    // Few blocks leave little to choose between.
    let width = width.min(work.isqrt() * blocks as u64 / 128);
    if width < LEAST_WIDTH {
        return Ok(());
    }
    let run = |meter: &mut Meter<'_>| search(best.aim, width as usize, space, meter);
    match meter.within(work.saturating_mul(3), run)?.flatten() {
        Some(plan) => best.offer(&plan, space, meter),
        None => Ok(()),
    }
}

/// A plan that is cheaper than the meter's best, if one turns up.
fn search(
    aim: Aim,
    width: usize,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<MacroPush>>, Limit> {
    let mut estimate = Estimate::new(aim, space, meter)?;
    let mut ceiling = meter.best.map_or(NEVER, |best| best as u32);
    let mut table = Table::new(space.position.key().len());
    let mut beam = Vec::from_iter(table.reach(space.position.key(), Link::ROOT, meter)?);
    let (mut candidates, mut best) = (Vec::new(), None);
    while !beam.is_empty() {
        for node in beam.drain(..) {
            let so_far = table.link(node).cost;
            space.position.load(table.key(node));
            if so_far + space.position.needed() as u32 >= ceiling {
                continue;
            } else if space.position.needed() == 0 {
                (ceiling, best) = (so_far, Some(table.plan(node)));
                continue;
            }
            meter.reserve(&mut candidates, 4 * space.position.blocks().len())?;
            let take = |push, cost, rest| {
                let cost = so_far + cost;
                candidates.push((Estimate::UNIT * cost + rest, cost, node, push));
            };
            estimate.rate_pushes(space, take, meter)?;
        }
        meter.spend(4 * candidates.len())?;
        // Many of the best are the same position, or lost.
        let keep = 3 * width + 8;
        if candidates.len() > keep {
            candidates.select_nth_unstable_by_key(keep, |it| (it.0, it.2, it.3.from, it.3.to));
            candidates.truncate(keep);
        }
        candidates.sort_unstable();
        for (_, cost, parent, push) in candidates.drain(..) {
            if beam.len() < width {
                space.position.load(table.key(parent));
                beam.extend(space.enter(&mut table, Link::new(parent, push, cost), aim, meter)?);
            }
        }
    }
    Ok(best)
}
