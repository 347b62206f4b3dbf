//! A largest bipartite matching, by augmenting paths, with sets of partners as machine words.

use alloc::vec::Vec;

use crate::solver::board::floor::members;

/// A set of groups, one bit each. The members of a group are interchangeable partners.
pub(super) type Groups = u64;
pub(super) const GROUPS: usize = Groups::BITS as usize;

#[derive(Clone)]
pub(super) struct Matching {
    /// How many members of each group have no partner.
    free: [u16; GROUPS],
    with_free: Groups,
    /// Groups from which no path leads to a free partner. More seekers never change that.
    full: Groups,
    /// For each seeker with a partner: the groups that it would take, and the one that it took.
    matched: Vec<(Groups, usize)>,
}

impl Matching {
    pub(super) fn new() -> Self {
        Self {
            free: [0; GROUPS],
            with_free: 0,
            full: 0,
            matched: Vec::new(),
        }
    }

    /// Starts again, with a partner on offer in each of these groups, and returns their set.
    #[inline]
    pub(super) fn offer(&mut self, partners: impl Iterator<Item = usize>) -> Groups {
        (self.free, self.with_free, self.full) = ([0; GROUPS], 0, 0);
        self.matched.clear();
        for group in partners {
            self.free[group] += 1;
            self.with_free |= 1 << group;
        }
        self.with_free
    }

    /// Adds a seeker that would take a partner from any of these groups.
    #[inline]
    pub(super) fn seek(&mut self, groups: Groups) {
        let mut tried = self.full;
        if self.with_free != 0 && groups & !tried != 0 {
            match self.augment(groups, &mut tried) {
                Some(group) => self.matched.push((groups, group)),
                None => self.full = tried,
            }
        }
    }

    pub(super) fn size(&self) -> usize {
        self.matched.len()
    }

    /// Takes a partner from one of these groups, moving other seekers to other groups if it must.
    fn augment(&mut self, groups: Groups, tried: &mut Groups) -> Option<usize> {
        if let Some(group) = members(groups & self.with_free).next() {
            self.free[group] -= 1;
            self.with_free ^= Groups::from(self.free[group] == 0) << group;
            return Some(group);
        }
        let untried = groups & !*tried;
        *tried |= groups;
        for seeker in 0..self.matched.len() {
            let (its_groups, group) = self.matched[seeker];
            if untried >> group & 1 == 1
                && its_groups & !*tried != 0
                && let Some(other) = self.augment(its_groups, tried)
            {
                self.matched[seeker].1 = other;
                return Some(group);
            }
        }
        None
    }
}
