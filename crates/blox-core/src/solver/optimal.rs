//! The search for a shortest solution: A* with partial expansion, over whatever bound it is given.

use alloc::vec::Vec;

use super::{
    Aim, Limit,
    meter::Meter,
    position::Haul,
    queue::Queue,
    tools::Tools,
    tree::{Link, Node, Tree},
};

/// Stands for the cost of a position that cannot be won.
pub(super) const NEVER: u32 = 1 << 28;

/// The ways on from a position that are worth trying now.
pub(super) struct Branches {
    /// The most that a win from the position may cost, for now.
    allowance: u32,
    /// The least bound of what was put off.
    put_off: u32,
    /// Each with its cost. The last is tried first.
    pub(super) hauls: Vec<(Haul, u32)>,
}

impl Branches {
    /// Whether to try now what cannot win at less than this cost. If not, the search comes back.
    #[inline]
    pub(super) fn admits(&mut self, bound: u32) -> bool {
        if bound > self.allowance {
            self.put_off = self.put_off.min(bound);
        }
        bound <= self.allowance
    }

    #[inline]
    pub(super) fn add(&mut self, haul: Haul, cost: u32) {
        self.hauls.push((haul, cost));
    }
}

/// What is particular to one aim: its costs, its lower bound and its choice of branches.
pub(super) trait Guide {
    /// Adds branches from the working position. A cheapest win must start with one of them, or
    /// cost at least some bound that `branches` did not admit.
    fn branch(
        &mut self,
        tools: &mut Tools<'_>,
        branches: &mut Branches,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit>;
}

/// A cheapest plan, or `None` if none is cheaper than the meter's best.
pub(super) fn cheapest(
    aim: Aim,
    guide: &mut dyn Guide,
    tools: &mut Tools<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Haul>>, Limit> {
    let ceiling = meter.best.map_or(NEVER, |best| best as u32);
    let mut tree = Tree::new(tools.position.key().len());
    // Each node is queued with its cost at the time, which shows when the entry is out of date.
    let mut queue = Queue::<u32, (Node, u32)>::default();
    let mut branches = Branches {
        allowance: 0,
        put_off: NEVER,
        hauls: Vec::new(),
    };
    if let Some(root) = tree.reach(tools.position.key(), Link::ROOT, meter)? {
        queue.push(meter.lower_bound as u32, (root, 0), meter)?;
    }
    while let Some((total, (node, cost))) = queue.pop(meter) {
        if tree.link(node).cost != cost {
            continue;
        }
        meter.lower_bound = total as usize;
        tools.position.load(tree.key(node));
        if tools.position.needed() == 0 {
            return Ok(Some(tree.plan(node)));
        }
        (branches.allowance, branches.put_off) = (total - cost, NEVER);
        guide.branch(tools, &mut branches, meter)?;
        if cost + branches.put_off < ceiling {
            queue.push(cost + branches.put_off, (node, cost), meter)?;
        }
        for (haul, extra) in branches.hauls.drain(..) {
            let link = Link::new(node, haul, cost + extra);
            let undo = tools.position.apply(haul);
            if !tools.deadlocks.is_lost_by(&tools.position, haul, meter)? {
                if aim == Aim::FewestPushes {
                    tools.normalise(meter)?;
                }
                if let Some(child) = tree.reach(tools.position.key(), link, meter)? {
                    queue.push(total, (child, link.cost), meter)?;
                }
            }
            tools.position.undo(undo);
        }
    }
    Ok(None)
}
