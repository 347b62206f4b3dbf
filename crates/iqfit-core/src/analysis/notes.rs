//! A person's pencil notes: what is still to be done, and every placement that still fits.

use alloc::vec::Vec;

use super::need::{Need, Needs, Way};
use crate::rules::Board;

pub(super) struct Notes {
    pub needs: Needs,
    pub ways: Vec<Way>,
}

impl Notes {
    pub fn of(board: Board) -> Notes {
        Notes {
            needs: Needs::of(board),
            ways: board.fitting().map(Way::of).collect(),
        }
    }

    /// The notes once this way is played.
    pub fn after(&self, played: Way) -> Notes {
        let needs = self.needs.after(played);
        let ways = select(&self.ways, |way| needs.fitting().passes(way));
        Notes { needs, ways }
    }

    pub fn meeting(&self, need: Need) -> impl Iterator<Item = Way> {
        self.ways.iter().copied().filter(move |way| way.meets(need))
    }

    /// Of some needs, the first that has the fewest ways.
    pub fn tightest(&self, among: impl Iterator<Item = Need>) -> Option<Need> {
        let counts = counts(&self.ways);
        among.min_by_key(|need| counts[need.index()])
    }
}

/// How many of the ways meet each need, by [`Need::index`].
#[inline(always)]
pub(super) fn counts(ways: &[Way]) -> [usize; Needs::LIMIT] {
    let mut counts = [0; Needs::LIMIT];
    for way in ways {
        way.needs().indices().for_each(|need| counts[need] += 1);
    }
    counts
}

/// A `filter` without its branch, which cannot be predicted here.
#[inline(always)]
pub(super) fn select(ways: &[Way], keep: impl Fn(Way) -> bool) -> Vec<Way> {
    let mut kept = ways.to_vec();
    let mut count = 0;
    for &way in ways {
        kept[count] = way;
        count += usize::from(keep(way));
    }
    kept.truncate(count);
    kept
}
