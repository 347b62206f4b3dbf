//! The assignment problem: the cheapest way to give blocks holes of their own.
//!
//! This is the Hungarian method. Its prices are the dual variables, which also bound how much one
//! push can change the answer.

use alloc::vec::Vec;

use crate::rules::Tile;
use crate::solver::{
    Limit,
    board::{
        distances::{Distances, FAR},
        floor::Spot,
        position::{MacroPush, Position},
    },
    meter::Meter,
};

const NOBODY: usize = usize::MAX;

/// A least-cost matching by shortest augmenting paths. The rows are whichever of the blocks and
/// the holes must all be used, and the columns are the others.
pub(crate) struct Assignment {
    blocks: Vec<Spot>,
    /// The numbers of the open holes.
    holes: Vec<usize>,
    holes_are_rows: bool,
    costs: Vec<i32>,
    /// No cost is less than the price of its row plus that of its column.
    row_prices: Vec<i32>,
    column_prices: Vec<i32>,
    row_of: Vec<usize>,
    /// Each hole's last price, by number. Neighbouring positions have much the same prices.
    hole_prices: Vec<i32>,
    /// The same, but minus [`FAR`] for each filled hole, so that a whole row can be scanned at once.
    open_prices: Vec<i32>,
    unpaired: Vec<usize>,
    columns: Vec<Column>,
}

/// A column during the search for an augmenting path.
#[derive(Clone, Copy)]
struct Column {
    number: usize,
    distance: i32,
    /// The column before it on the path.
    previous: usize,
}

impl Assignment {
    pub(crate) fn new(position: &Position<'_>, meter: &mut Meter<'_>) -> Result<Self, Limit> {
        let (blocks, holes) = (position.blocks().len(), position.floor.holes.len());
        meter.claim(160 * (blocks + holes) + blocks * holes * size_of::<i32>())?;
        Ok(Self {
            blocks: Vec::new(),
            holes: Vec::new(),
            holes_are_rows: position.spare_blocks() > 0,
            costs: Vec::with_capacity(blocks * holes),
            row_prices: Vec::new(),
            column_prices: Vec::new(),
            row_of: Vec::new(),
            hole_prices: alloc::vec![0; holes],
            open_prices: alloc::vec![0; holes],
            unpaired: Vec::new(),
            columns: Vec::new(),
        })
    }

    /// Takes the blocks and holes of a position, and returns their least cost, if they pair off.
    pub(crate) fn pair(
        &mut self,
        position: &Position<'_>,
        distances: &Distances,
        meter: &mut Meter<'_>,
    ) -> Result<Option<i32>, Limit> {
        self.blocks.clear();
        self.blocks.extend(position.blocks());
        self.holes.clear();
        let holes = position.holes();
        self.holes
            .extend(holes.map(|hole| position.floor.hole_number(hole)));
        self.costs.clear();
        if self.holes_are_rows {
            for &hole in &self.holes {
                let to_hole = |&block: &Spot| distances.at(block)[hole];
                self.costs.extend(self.blocks.iter().map(to_hole));
                meter.spend(self.blocks.len())?;
            }
        } else {
            for &block in &self.blocks {
                let from_block = distances.at(block);
                self.costs
                    .extend(self.holes.iter().map(|&hole| from_block[hole]));
                meter.spend(self.holes.len() / 2)?;
            }
        }
        self.solve(meter)
    }

    /// Rules out one pair, named as by [`Assignment::pairs`], and returns the least cost without it.
    pub(crate) fn forbid(
        &mut self,
        pair: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<i32>, Limit> {
        self.costs[self.row_of[pair] * self.row_of.len() + pair] = FAR;
        self.solve(meter)
    }

    fn solve(&mut self, meter: &mut Meter<'_>) -> Result<Option<i32>, Limit> {
        let rows = self.blocks.len().min(self.holes.len());
        let columns = self.blocks.len().max(self.holes.len());
        self.column_prices.clear();
        if rows == columns {
            let old_prices = self.holes.iter().map(|&hole| self.hole_prices[hole]);
            let highest = old_prices.clone().max().unwrap_or(0);
            let level = |price: i32| (price - highest).max(-FAR / 64);
            self.column_prices.extend(old_prices.map(level));
        } else {
            // A column that is left over must end with no price.
            self.column_prices.resize(columns, 0);
        }
        self.row_of.clear();
        self.row_of.resize(columns, NOBODY);
        self.row_prices.clear();
        self.unpaired.clear();
        for row in 0..rows {
            meter.spend(columns / 2)?;
            self.take_cheapest(row);
        }
        while let Some(row) = self.unpaired.pop() {
            if !self.augment(row, meter)? {
                return Ok(None);
            }
        }
        let hole_prices = match self.holes_are_rows {
            true => &self.row_prices,
            false => &self.column_prices,
        };
        self.open_prices.fill(-FAR);
        for (&hole, &price) in self.holes.iter().zip(hole_prices) {
            (self.hole_prices[hole], self.open_prices[hole]) = (price, price);
        }
        let prices = self.row_prices.iter().chain(&self.column_prices);
        let total: i64 = prices.map(|&price| i64::from(price)).sum();
        Ok(Some(total.min(FAR.into()) as i32))
    }

    /// Prices a row, and pairs it if one of its cheapest columns is free.
    #[inline]
    fn take_cheapest(&mut self, row: usize) {
        let columns = self.row_of.len();
        let costs = self.costs[row * columns..][..columns].iter();
        let net = costs
            .zip(&self.column_prices)
            .map(|(cost, price)| cost - price);
        let price = net.clone().fold(FAR / 2, i32::min);
        self.row_prices.push(price);
        let mut owners = net.zip(&mut self.row_of);
        match owners.find(|(net, owner)| (*net == price) & (**owner == NOBODY)) {
            Some((_, owner)) => *owner = row,
            None => self.unpaired.push(row),
        }
    }

    /// Pairs one more row by Dijkstra's search for a free column, if any is in reach.
    fn augment(&mut self, start: usize, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let len = self.row_of.len();
        self.columns.clear();
        self.columns.extend((0..len).map(|number| Column {
            number,
            distance: i32::MAX,
            previous: NOBODY,
        }));
        let (mut row, mut settled, mut distance) = (start, 0, 0);
        while row != NOBODY {
            meter.spend(len - settled)?;
            let costs = &self.costs[row * len..][..len];
            let base = distance - self.row_prices[row];
            let mut nearest = (i64::MAX, settled);
            for (column, place) in self.columns[settled..].iter_mut().zip(settled..) {
                let cost = costs[column.number];
                let through = base + cost - self.column_prices[column.number];
                if (through < column.distance) & (cost < FAR) {
                    column.distance = through;
                    column.previous = settled.wrapping_sub(1);
                }
                let is_taken = self.row_of[column.number] != NOBODY;
                let rank = 2 * i64::from(column.distance) + i64::from(is_taken);
                if rank < nearest.0 {
                    nearest = (rank, place);
                }
            }
            self.columns.swap(settled, nearest.1);
            distance = self.columns[settled].distance;
            if distance == i32::MAX {
                return Ok(false);
            }
            row = self.row_of[self.columns[settled].number];
            settled += 1;
        }
        self.row_prices[start] += distance;
        for column in &self.columns[..settled - 1] {
            self.column_prices[column.number] -= distance - column.distance;
            self.row_prices[self.row_of[column.number]] += distance - column.distance;
        }
        let mut place = settled - 1;
        while let Some(column) = self.columns.get(place) {
            let previous = self.columns.get(column.previous);
            self.row_of[column.number] = previous.map_or(start, |it| self.row_of[it.number]);
            place = column.previous;
        }
        Ok(true)
    }

    /// Each pair: a name for it, the block, and the number of its hole.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (usize, Spot, usize)> {
        let owners = self.row_of.iter().enumerate();
        let taken = owners.filter(|&(_, &row)| row != NOBODY);
        taken.map(|(column, &row)| match self.holes_are_rows {
            true => (column, self.blocks[column], self.holes[row]),
            false => (column, self.blocks[row], self.holes[column]),
        })
    }

    /// At least how much a macro push changes the least cost, as the prices show without a new assignment.
    #[inline]
    pub(crate) fn change(
        &self,
        position: &Position<'_>,
        distances: &Distances,
        push: MacroPush,
    ) -> i32 {
        let after = match position.tiles[push.to] {
            Tile::Hole => -self.hole_prices[position.floor.hole_number(push.to)],
            _ => self.price_on(push.to, distances),
        };
        after - self.price_on(push.from, distances)
    }

    /// The highest price that a block on this spot could have, given the prices of the holes.
    #[inline]
    fn price_on(&self, spot: Spot, distances: &Distances) -> i32 {
        let costs = distances.at(spot);
        let net = costs
            .iter()
            .zip(&self.open_prices)
            .map(|(cost, price)| cost - price);
        let as_spare = if self.holes_are_rows { 0 } else { FAR };
        net.fold(as_spare, i32::min)
    }
}
