//! The search for a shortest solution: A* with partial expansion, over whatever bound it is given.

use alloc::vec::Vec;

use crate::solver::{
    Aim, Limit,
    board::position::MacroPush,
    meter::Meter,
    queue::Queue,
    table::{Link, Node, Table},
    workspace::Workspace,
};

/// Stands for the cost of a position that cannot be won.
pub(crate) const NEVER: u32 = 1 << 28;

/// The ways on from a position that are worth trying now.
pub(crate) struct Branches {
    /// The most that a win from the position may cost, for now.
    allowance: u32,
    /// The least bound of what was put off.
    put_off: u32,
    /// Each with its cost. The last is tried first.
    pub(crate) pushes: Vec<(MacroPush, u32)>,
}

impl Branches {
    /// Whether to try now what cannot win at less than this cost. If not, the search comes back.
    #[inline]
    pub(crate) fn admits(&mut self, bound: u32) -> bool {
        if bound > self.allowance {
            self.put_off = self.put_off.min(bound);
        }
        bound <= self.allowance
    }

    #[inline]
    pub(crate) fn add(&mut self, push: MacroPush, cost: u32) {
        self.pushes.push((push, cost));
    }
}

/// What is particular to one aim: its costs, its lower bound and its choice of branches.
pub(crate) trait Branching {
    /// Adds branches from the working position. A cheapest win must start with one of them, or
    /// cost at least some bound that `branches` did not admit.
    fn branch(
        &mut self,
        space: &mut Workspace<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit>;
}

/// A cheapest plan, or `None` if none is cheaper than the meter's best.
pub(crate) fn cheapest(
    aim: Aim,
    guide: &mut dyn Branching,
    space: &mut Workspace<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<MacroPush>>, Limit> {
    let ceiling = meter.best.map_or(NEVER, |best| best as u32);
    let mut table = Table::new(space.position.key().len());
    // Each node is queued with its cost at the time, which shows when the entry is out of date.
    let mut queue = Queue::<u32, (Node, u32)>::default();
    let mut branches = Branches {
        allowance: 0,
        put_off: NEVER,
        pushes: Vec::new(),
    };
    if let Some(root) = table.reach(space.position.key(), Link::ROOT, meter)? {
        queue.push(meter.lower_bound as u32, (root, 0), meter)?;
    }
    while let Some((total, (node, cost))) = queue.pop(meter) {
        if table.link(node).cost != cost {
            continue;
        }
        meter.lower_bound = total as usize;
        space.position.load(table.key(node));
        if space.position.needed() == 0 {
            return Ok(Some(table.plan(node)));
        }
        (branches.allowance, branches.put_off) = (total - cost, NEVER);
        guide.branch(space, &mut branches, meter)?;
        if cost + branches.put_off < ceiling {
            queue.push(cost + branches.put_off, (node, cost), meter)?;
        }
        for (push, extra) in branches.pushes.drain(..) {
            let link = Link::new(node, push, cost + extra);
            let undo = space.position.apply(push);
            if !space.stuck.is_lost_by(&space.position, push, meter)? {
                if aim == Aim::FewestPushes {
                    space.normalise(meter)?;
                }
                if let Some(child) = table.reach(space.position.key(), link, meter)? {
                    queue.push(total, (child, link.cost), meter)?;
                }
            }
            space.position.undo(undo);
        }
    }
    Ok(None)
}
