//! Every position that a search has met, each once, with the best way to it.

use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::solver::{Limit, board::position::MacroPush, meter::Meter};

/// A position's number in the table.
pub(crate) type PositionId = u32;

/// How a position was reached.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    /// The position before, and the macro push from it. The root has none.
    pub(crate) from: Option<(PositionId, MacroPush)>,
    pub(crate) cost: u32,
}

impl Link {
    pub(crate) const ROOT: Self = Self {
        from: None,
        cost: 0,
    };

    pub(crate) fn new(parent: PositionId, push: MacroPush, cost: u32) -> Self {
        let from = Some((parent, push));
        Self { from, cost }
    }
}

/// Nodes are kept in pages, so that growth never copies them or holds them twice.
struct Page {
    keys: Vec<u16>,
    links: Vec<Link>,
}

const WORDS_PER_PAGE: usize = 1 << 13;

pub(crate) struct Table {
    pages: Vec<Page>,
    key_len: usize,
    /// A page holds two to this power of nodes.
    page_bits: u32,
    index: HashTable<PositionId>,
}

impl Table {
    pub(crate) fn new(key_len: usize) -> Self {
        Self {
            pages: Vec::new(),
            key_len,
            page_bits: (WORDS_PER_PAGE / key_len).max(1).ilog2(),
            index: HashTable::new(),
        }
    }

    #[inline]
    fn locate(&self, node: PositionId) -> (usize, usize) {
        let place = node & ((1 << self.page_bits) - 1);
        ((node >> self.page_bits) as usize, place as usize)
    }

    #[inline]
    pub(crate) fn key(&self, node: PositionId) -> &[u16] {
        let (page, place) = self.locate(node);
        &self.pages[page].keys[place * self.key_len..][..self.key_len]
    }

    #[inline]
    pub(crate) fn link(&self, node: PositionId) -> Link {
        let (page, place) = self.locate(node);
        self.pages[page].links[place]
    }

    /// Records a position, and returns its node unless it was known.
    #[inline]
    pub(crate) fn add(
        &mut self,
        key: &[u16],
        link: Link,
        meter: &mut Meter<'_>,
    ) -> Result<Option<PositionId>, Limit> {
        match self.find(key, meter)? {
            Some(_) => Ok(None),
            None => self.append(key, link, meter).map(Some),
        }
    }

    /// Records a way to a position, and returns its node unless a way as cheap was known.
    #[inline]
    pub(crate) fn reach(
        &mut self,
        key: &[u16],
        link: Link,
        meter: &mut Meter<'_>,
    ) -> Result<Option<PositionId>, Limit> {
        let Some(node) = self.find(key, meter)? else {
            return self.append(key, link, meter).map(Some);
        };
        let (page, place) = self.locate(node);
        let known = &mut self.pages[page].links[place];
        if known.cost <= link.cost {
            return Ok(None);
        }
        *known = link;
        Ok(Some(node))
    }

    #[inline]
    fn find(&self, key: &[u16], meter: &mut Meter<'_>) -> Result<Option<PositionId>, Limit> {
        meter.spend(40 + key.len() / 4)?;
        let hash = FxBuildHasher.hash_one(key);
        Ok(self
            .index
            .find(hash, |&node| self.key(node) == key)
            .copied())
    }

    fn append(
        &mut self,
        key: &[u16],
        link: Link,
        meter: &mut Meter<'_>,
    ) -> Result<PositionId, Limit> {
        let node = PositionId::try_from(self.index.len()).or(Err(Limit::Memory))?;
        if self.index.len() == self.index.capacity() {
            self.grow_index(meter)?;
        }
        let (page, _) = self.locate(node);
        if page == self.pages.len() {
            let nodes = 1 << self.page_bits;
            meter.claim(nodes * (size_of_val(key) + size_of::<Link>()))?;
            let keys = Vec::with_capacity(nodes * key.len());
            let links = Vec::with_capacity(nodes);
            meter.push(&mut self.pages, Page { keys, links })?;
        }
        self.pages[page].keys.extend_from_slice(key);
        self.pages[page].links.push(link);
        self.enter(node);
        Ok(node)
    }

    #[inline]
    fn enter(&mut self, node: PositionId) {
        let hash = FxBuildHasher.hash_one(self.key(node));
        let no_rehash = |_: &PositionId| unreachable!("the index is grown before it is full");
        self.index.insert_unique(hash, node, no_rehash);
    }

    /// Builds the index anew. Left to itself it would hold both tables at once, and would not
    /// stop for the cancel hook.
    #[cold]
    fn grow_index(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let len = self.index.len();
        let capacity = (2 * len).max(7 << 5);
        // Seven slots in eight are used, and each has a byte of control.
        meter.claim((capacity - len) / 7 * 8 * (size_of::<PositionId>() + 1))?;
        self.index = HashTable::new();
        self.index = HashTable::with_capacity(capacity);
        for node in 0..len as PositionId {
            meter.spend(4 + self.key_len / 8)?;
            self.enter(node);
        }
        Ok(())
    }

    /// The macro pushes that lead from the root to a node.
    pub(crate) fn plan(&self, node: PositionId) -> Vec<MacroPush> {
        let links =
            core::iter::successors(self.link(node).from, |&(parent, _)| self.link(parent).from);
        let mut plan: Vec<_> = links.map(|(_, push)| push).collect();
        plan.reverse();
        plan
    }
}
