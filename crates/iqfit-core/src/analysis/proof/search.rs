//! The search for the proof with the fewest tries.
//!
//! To refute a position, pick a need, and refute what follows from each *open* way to meet it: each
//! way that is not plainly wrong. That is an AND/OR tree, and this is branch and bound on its size,
//! with a transposition table. A position takes at least as many tries as its tightest need has
//! open ways, so one survey of each child of a need drops most needs before anything goes deeper.

use alloc::vec::Vec;
use core::{cmp::Reverse, mem};

use fearless_simd::{Level, dispatch};
use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use crate::{
    analysis::{
        Need,
        need::{Needs, Way},
        notes::{Notes, counts, select},
    },
    rules::reach::unreachable_cells,
    solver::instruction_set,
};

/// More tries than any proof has.
pub(super) const NO_LIMIT: usize = 1 << 24;

/// After surveying this many positions, the search settles for the likeliest need in each. The
/// proof is as sound, but may not be the smallest. This bounds the time without a clock.
const MOST_SURVEYS: usize = 4_000;

/// A try is as much to look at as this many ways that are plainly wrong.
const WAYS_PER_TRY: usize = 24;

/// What is known of a position that has no solution.
#[derive(Default)]
struct Entry {
    /// The tries that refute it, or a lower bound until `best` is known.
    tries: usize,
    /// The need to ask about. It stays unknown where no try is needed.
    best: Option<Need>,
    survey: Survey,
}

/// The ways of a position that leave every other need some way to be met.
///
/// A way that is left out here is wrong in every later position too, so those need not test it.
#[derive(Default)]
struct Survey {
    /// The open ways, and after them those that cut off a region of an impossible size. A later
    /// piece can split such a region into sizes that each look possible.
    ways: Vec<Way>,
    open: usize,
}

impl Survey {
    /// `allowed` and `candidates` have only ways that the needs allow: all, and those to test.
    #[inline(always)]
    fn new(needs: Needs, allowed: &[Way], candidates: &[Way]) -> Survey {
        let mut ways = select(
            candidates,
            #[inline(always)]
            |way| {
                let rest = needs.after(way);
                rest.unmet_by(allowed, rest.allowed()).is_empty()
            },
        );
        let mut open = 0;
        for index in 0..ways.len() {
            if needs.after(ways[index]).impossible_region().is_none() {
                ways.swap(open, index);
                open += 1;
            }
        }
        Survey { ways, open }
    }

    fn open(&self) -> &[Way] {
        &self.ways[..self.open]
    }
}

/// A position whose needs are being compared.
struct Frame {
    needs: Needs,
    allowed: Vec<Way>,
    survey: Survey,
}

/// A need, with the open ways to meet it that must be refuted, hardest first.
struct Branch {
    need: Need,
    ways: Vec<Way>,
}

pub(super) struct Search {
    level: Level,
    table: HashMap<Needs, Entry, FxBuildHasher>,
}

impl Search {
    pub fn new() -> Search {
        Search {
            level: instruction_set(),
            table: HashMap::default(),
        }
    }

    /// Whether the search has stopped comparing needs.
    pub fn is_spent(&self) -> bool {
        self.table.len() > MOST_SURVEYS
    }

    /// The ways that are not plainly wrong.
    pub fn open_ways(&self, notes: &Notes) -> Vec<Way> {
        self.frame(notes).survey.open().to_vec()
    }

    /// Of the needs that the `right` ways meet, the one with the least to look at, and its tries.
    /// There is none if each takes more than `limit`. Every solution must have all of `right`.
    pub fn easiest_step(
        &mut self,
        notes: &Notes,
        right: &[Way],
        limit: usize,
    ) -> Option<(Need, usize)> {
        let frame = self.frame(notes);
        let forced = notes
            .needs
            .without(notes.needs.unmet_by(right, notes.needs.fitting()));
        let wrong = select(frame.survey.open(), |way| !right.contains(&way));
        let way_counts = counts(&notes.ways);
        let (mut best, mut most_effort) = (None, usize::MAX);
        for branch in self.branches(frame.needs, forced, &wrong, limit) {
            let ways = way_counts[branch.need.index()];
            let Some(spare) = most_effort.checked_sub(ways) else {
                continue;
            };
            let limit = limit.min(spare / WAYS_PER_TRY);
            let tries = self.refute_all(&frame, &branch.ways, limit);
            if tries <= limit {
                best = Some((branch.need, tries));
                most_effort = tries * WAYS_PER_TRY + ways - 1;
            }
            if self.is_spent() {
                break;
            }
        }
        best
    }

    /// Finds the smallest refutation of the position after a way that is wrong, but not plainly.
    pub fn refute_way(&mut self, notes: &Notes, way: Way) {
        self.refute_all(&self.frame(notes), &[way], NO_LIMIT);
    }

    /// The need that refutes a position, which must be part of a proof that this search has found.
    pub fn refuting_need(&self, notes: &Notes) -> Need {
        let needs = notes.needs;
        let found = self.table.get(&needs).and_then(|entry| entry.best);
        let without_a_try = || {
            let closed = needs.unmet_by(&self.open_ways(notes), needs.fitting());
            notes.tightest(closed.iter())
        };
        found
            .or_else(without_a_try)
            .expect("every position of a proof is refuted")
    }

    fn frame(&self, notes: &Notes) -> Frame {
        let needs = notes.needs;
        let allowed = select(&notes.ways, |way| needs.allowed().passes(way));
        let survey = dispatch!(self.level, _ => {
            Survey::new(needs, &allowed, &candidates(needs, &allowed))
        });
        Frame {
            needs,
            allowed,
            survey,
        }
    }

    /// Those of the needs `among` that at most `limit` of the `open` ways meet, likeliest first.
    fn branches(&self, needs: Needs, among: Needs, open: &[Way], limit: usize) -> Vec<Branch> {
        let counts = counts(open);
        let tight = among.iter().filter(|need| counts[need.index()] <= limit);
        let mut tight: Vec<Need> = tight.collect();
        let mut weighed: Vec<(Way, usize)> = Vec::new();
        let mut weights = [0; Needs::LIMIT];
        dispatch!(self.level, _ => for &way in open {
            if tight.iter().any(|&need| way.meets(need)) {
                let weight = guess_size(needs.after(way), open);
                way.needs().indices().for_each(|need| weights[need] += weight);
                weighed.push((way, weight));
            }
        });
        weighed.sort_by_key(|&(_, weight)| Reverse(weight));
        tight.sort_by_key(|need| weights[need.index()]);
        let branch = |need: Need| {
            let ways = weighed.iter().map(|&(way, _)| way);
            let ways = ways.filter(|way| way.meets(need)).collect();
            Branch { need, ways }
        };
        tight.into_iter().map(branch).collect()
    }

    /// The tries that refute all these ways, themselves included. A number above `limit` is only a
    /// lower bound.
    fn refute_all(&mut self, frame: &Frame, ways: &[Way], limit: usize) -> usize {
        let mut total = ways.len();
        let mut bounds = Vec::with_capacity(ways.len());
        for &way in ways {
            if total > limit {
                return total;
            }
            let bound = self.lower_bound(frame, frame.needs.after(way));
            bounds.push(bound);
            total += bound;
        }
        for (&way, bound) in ways.iter().zip(bounds) {
            if total > limit {
                return total;
            }
            total -= bound;
            total += self.refute(frame, frame.needs.after(way), limit - total);
        }
        total
    }

    /// Surveys a child of `parent`, unless that is done, and says how many tries it takes at least.
    fn lower_bound(&mut self, parent: &Frame, needs: Needs) -> usize {
        let level = self.level;
        let entry = self.table.entry(needs);
        let entry = entry.or_insert_with(|| dispatch!(level, _ => first_look(parent, needs)));
        entry.tries
    }

    /// The tries that refute a surveyed child of `parent`, or a lower bound above `limit`.
    fn refute(&mut self, parent: &Frame, needs: Needs, limit: usize) -> usize {
        let entry = self.table.entry(needs).or_default();
        let at_least = entry.tries;
        if entry.best.is_some() || at_least == 0 || at_least > limit {
            return at_least;
        }
        let frame = Frame {
            needs,
            allowed: select(&parent.allowed, |way| needs.allowed().passes(way)),
            survey: mem::take(&mut entry.survey),
        };
        let (mut best, mut to_beat, mut pending) = (None, limit + 1, needs);
        for Branch { need, ways } in self.branches(needs, needs, frame.survey.open(), limit) {
            if !pending.contains(need) {
                continue;
            }
            // A need that all these ways meet as well has at least these to refute.
            pending = pending.without(needs.met_by_all(&ways));
            let tries = self.refute_all(&frame, &ways, to_beat - 1);
            if tries < to_beat {
                (best, to_beat) = (Some(need), tries);
            }
            if to_beat <= at_least || self.is_spent() {
                break;
            }
        }
        let (tries, survey) = (to_beat, frame.survey);
        self.table.insert(
            needs,
            Entry {
                tries,
                best,
                survey,
            },
        );
        tries
    }
}

/// Those of the ways that the needs allow, less most of those that leave a pocket.
#[inline(always)]
fn candidates(needs: Needs, ways: &[Way]) -> Vec<Way> {
    let allowed = needs.allowed();
    let ways = select(ways, |way| allowed.passes(way));
    let pockets = |&way: &Way| unreachable_cells(needs.after(way).cells().bits());
    select(&ways, |way| pockets(&way) == 0)
}

#[inline(always)]
fn first_look(parent: &Frame, needs: Needs) -> Entry {
    let sieve = needs.allowed();
    if !needs.unmet_by(&parent.survey.ways, sieve).is_empty() {
        return Entry::default();
    }
    let candidates = candidates(needs, &parent.survey.ways);
    if !needs.unmet_by(&candidates, sieve).is_empty() {
        return Entry::default();
    }
    let allowed = select(&parent.allowed, |way| sieve.passes(way));
    let survey = Survey::new(needs, &allowed, &candidates);
    let counts = counts(survey.open());
    Entry {
        tries: needs.indices().map(|need| counts[need]).min().unwrap_or(0),
        best: None,
        survey,
    }
}

/// A guess at the size of a position's refutation, from the ways that were open before it. It only
/// orders the search.
#[inline(always)]
fn guess_size(needs: Needs, open_before: &[Way]) -> usize {
    /// With this many ways left for each piece, expect about one more try.
    const WAYS_PER_PIECE: usize = 12;
    let (sieve, one_try) = (needs.allowed(), 1 + WAYS_PER_PIECE * needs.piece_count());
    if needs.unmet_by(open_before, sieve).is_empty() {
        one_try + open_before.iter().filter(|&&way| sieve.passes(way)).count()
    } else {
        one_try
    }
}
