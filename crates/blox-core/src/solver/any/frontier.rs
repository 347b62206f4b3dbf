//! The positions that the search has yet to expand, in buckets that take turns.
//!
//! The furthest positions are the best bet, but may be lost in some way that no test has seen. So
//! every bucket gets turns, as in Festival's feature space search, and those that lag get fewer.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::solver::{
    Limit,
    meter::Meter,
    storage::queue::{BYTES_PER_ENTRY, Queue},
    storage::table::PositionId,
};

/// The wait between a bucket's turns. The bucket that leads waits least.
const LEAST_WAIT: usize = 10;
/// More for each block that it has still to sink, beyond the best bucket with no smaller margin.
const WAIT_PER_LAG: usize = 20;
/// More for each spare block that it has lost, beyond the bucket with the widest margin.
const WAIT_PER_LOSS: usize = 30;
/// The wait of the positions that a run of sinks has left behind.
const WAIT_LEFT_BEHIND: u64 = 30;

/// Positions are only compared with those that have come as far, at the same price.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Bucket {
    /// How many more blocks can be lost.
    pub(super) margin: usize,
    /// How many more blocks must sink.
    pub(super) needed: usize,
}

#[derive(Default)]
struct Waiting {
    /// The same positions under each of the two rankings.
    queues: [Queue<i32, PositionId>; 2],
    turns: u64,
}

impl Waiting {
    fn is_empty(&self) -> bool {
        self.queues[0].is_empty()
    }
}

#[derive(Default)]
pub(super) struct Frontier {
    buckets: BTreeMap<Bucket, Waiting>,
    /// Positions from which a block has been sunk, but which have other ways on.
    left_behind: Waiting,
    /// Whether each position has come out already, under the other ranking.
    is_taken: Vec<bool>,
}

impl Frontier {
    /// The lowest rank in a bucket comes out first.
    pub(super) fn add(
        &mut self,
        node: PositionId,
        bucket: Bucket,
        ranks: [i32; 2],
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if !self.buckets.contains_key(&bucket) {
            meter.claim(BYTES_PER_ENTRY)?;
        }
        let queues = &mut self.buckets.entry(bucket).or_default().queues;
        (queues.iter_mut().zip(ranks)).try_for_each(|(queue, rank)| queue.push(rank, node, meter))
    }

    /// Keeps a position from which a block was sunk. Earlier runs of sinks come out before later ones.
    pub(super) fn leave_behind(
        &mut self,
        node: PositionId,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let Waiting { queues, turns } = &mut self.left_behind;
        if let Some(is_taken) = self.is_taken.get_mut(node as usize) {
            *is_taken = false;
        }
        queues[0].push((*turns).try_into().unwrap_or(i32::MAX), node, meter)
    }

    /// A position from the bucket whose turn comes soonest.
    pub(super) fn next(&mut self, meter: &mut Meter<'_>) -> Result<Option<PositionId>, Limit> {
        while let Some(node) = self.pop(meter)? {
            let missing = (node as usize + 1).saturating_sub(self.is_taken.len());
            meter.reserve(&mut self.is_taken, missing)?;
            self.is_taken.resize(self.is_taken.len() + missing, false);
            if !core::mem::replace(&mut self.is_taken[node as usize], true) {
                return Ok(Some(node));
            }
        }
        Ok(None)
    }

    fn pop(&mut self, meter: &mut Meter<'_>) -> Result<Option<PositionId>, Limit> {
        meter.spend(2 * self.buckets.len())?;
        // For each margin, the fewest blocks that any position with that much still needs.
        let mut furthest: Vec<(usize, usize)> = Vec::new();
        let open = self.buckets.iter().rev().filter(|it| !it.1.is_empty());
        for (bucket, _) in open {
            let needed = furthest
                .last()
                .map_or(bucket.needed, |it| it.1.min(bucket.needed));
            furthest.pop_if(|it| it.0 == bucket.margin);
            furthest.push((bucket.margin, needed));
        }
        let wait = |bucket: &Bucket| {
            let (widest, place) = (
                furthest[0].0,
                furthest.partition_point(|it| it.0 > bucket.margin),
            );
            let lag = bucket.needed - furthest[place].1;
            (LEAST_WAIT + WAIT_PER_LAG * lag + WAIT_PER_LOSS * (widest - bucket.margin)) as u64
        };
        let open = self.buckets.iter_mut().filter(|it| !it.1.is_empty());
        let left_behind =
            Some((WAIT_LEFT_BEHIND, &mut self.left_behind)).filter(|it| !it.1.is_empty());
        let waits = open
            .map(|(bucket, waiting)| (wait(bucket), waiting))
            .chain(left_behind);
        let Some((_, due)) = waits.min_by_key(|(wait, waiting)| wait * (waiting.turns + 1)) else {
            return Ok(None);
        };
        due.turns += 1;
        let ranking = usize::from(due.turns % 2 == 0 && !due.queues[1].is_empty());
        Ok(due.queues[ranking].pop(meter).map(|(_, node)| node))
    }
}
