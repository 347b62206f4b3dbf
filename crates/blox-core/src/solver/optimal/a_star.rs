//! The search for a shortest solution: A* with partial expansion, over whatever bound it is given.
//!
//! A position only stores the children that might win at the total cost now being tried, and is
//! queued again for the cheapest of the others. So hardly a position is stored that is never used.

use super::branching::{Branches, Branching, NEVER};
use crate::solver::{
    Limit,
    meter::Meter,
    stages::Best,
    storage::queue::Queue,
    storage::table::{Link, PositionId, Table},
    workspace::Workspace,
};

pub(super) struct AStar {
    table: Table,
    /// Each node is queued with its cost at the time, which shows when the entry is out of date.
    queue: Queue<u32, (PositionId, u32)>,
    branches: Branches,
}

impl AStar {
    pub(super) fn new(space: &mut Workspace<'_>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        space.restart();
        let mut table = Table::new(space.position.key().len());
        let mut queue = Queue::default();
        if let Some(root) = table.reach(space.position.key(), Link::ROOT, meter)? {
            queue.push(meter.lower_bound as u32, (root, 0), meter)?;
        }
        Ok(Self {
            table,
            queue,
            branches: Branches::default(),
        })
    }

    /// Searches on for this much work, or until the best solution is proved the cheapest. The
    /// bound may differ from one run to the next.
    pub(super) fn run(
        &mut self,
        branching: &mut dyn Branching,
        work: u64,
        best: &mut Best<'_>,
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Self {
            table,
            queue,
            branches,
        } = self;
        let ceiling = meter.best.map_or(NEVER, |best| best as u32);
        let pause = meter.work().saturating_add(work);
        while meter.work() < pause {
            let Some((total, (node, cost))) = queue.pop(meter).filter(|it| it.0 < ceiling) else {
                meter.lower_bound = ceiling as usize;
                break;
            };
            if table.link(node).cost != cost {
                continue;
            }
            meter.lower_bound = meter.lower_bound.max(total as usize);
            space.position.load(table.key(node));
            if space.position.needed() == 0 {
                return best.offer(&table.plan(node), space, meter);
            }
            branches.allow(total - cost);
            branching.branch(space, branches, meter)?;
            if cost + branches.put_off() < ceiling {
                queue.push(cost + branches.put_off(), (node, cost), meter)?;
            }
            for &(push, extra) in &branches.admitted {
                let link = Link::new(node, push, cost + extra);
                if let Some(child) = space.enter(table, link, best.aim, meter)? {
                    queue.push(total, (child, link.cost), meter)?;
                }
            }
        }
        Ok(())
    }
}
