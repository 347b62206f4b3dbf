//! The position that a search works on, and the packed form in which it is stored.

use alloc::{vec, vec::Vec};

use super::floor::{Floor, PerSpot, Spot, WALL};
use crate::{
    rules::{Direction, State, Tile},
    solver::Obstacle,
};

/// One block taken from one place to another, by any number of pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MacroPush {
    pub(crate) from: Spot,
    pub(crate) to: Spot,
    /// The direction of the last push.
    pub(crate) last: Direction,
    /// Whether this is one push. If that moves a row, its first block is taken to jump to the end.
    pub(crate) single: bool,
}

impl MacroPush {
    pub(crate) fn moves_row(self, floor: &Floor) -> bool {
        self.single && floor.ahead(self.from, self.last) != self.to
    }

    /// Whether the next push takes the same block on, so that the two make one macro push.
    pub(crate) fn is_continued_by(self, next: Self, floor: &Floor) -> bool {
        self.to == next.from && !self.moves_row(floor) && !next.moves_row(floor)
    }

    /// From where this starts to where the other ends.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self {
            from: self.from,
            single: false,
            ..other
        }
    }

    #[inline]
    pub(crate) fn player_after(self, floor: &Floor) -> Spot {
        match self.single {
            true => self.from,
            false => floor.behind(self.to, self.last),
        }
    }
}

/// What [`Position::undo`] needs.
#[derive(Clone, Copy)]
pub(crate) struct Undo {
    push: MacroPush,
    player: Spot,
}

const HOLES_PER_WORD: usize = u16::BITS as usize;

#[derive(Clone)]
pub(crate) struct Position<'a> {
    pub(crate) floor: &'a Floor,
    pub(crate) tiles: PerSpot<Tile>,
    /// The packed form: the player, then a bit for each filled hole, then the blocks in falling
    /// order with a [`WALL`] for each that has sunk.
    key: Vec<u16>,
    /// The holes that the key has bits for.
    holes: &'a [Spot],
    first_block: usize,
    blocks_left: usize,
    holes_left: usize,
}

impl<'a> Position<'a> {
    pub(crate) fn of(state: &State, floor: &'a Floor) -> Self {
        let first_block = 1 + floor.holes.len().div_ceil(HOLES_PER_WORD);
        let mut key = vec![0; first_block];
        key[0] = floor.spot(state.player());
        key.extend(state.blocks().map(|block| floor.spot(block)));
        key[first_block..].reverse();
        let mut tiles = floor.table(Tile::Wall);
        for spot in floor.spots() {
            tiles[spot] = state.grid().get(floor.cell(spot));
        }
        let mut position = Self {
            floor,
            tiles,
            key,
            holes: &floor.holes,
            first_block,
            blocks_left: state.blocks_left(),
            holes_left: state.holes_left(),
        };
        for &hole in &floor.holes {
            if position.tiles[hole] != Tile::Hole {
                position.flip_hole(hole);
            }
        }
        position
    }

    /// An empty floor with no holes, ready to load keys of a player and so many blocks.
    pub(crate) fn bare(floor: &'a Floor, blocks: usize) -> Self {
        let mut tiles = floor.table(Tile::Floor);
        tiles[WALL] = Tile::Wall;
        Self {
            floor,
            tiles,
            key: vec![WALL; 1 + blocks],
            holes: &[],
            first_block: 1,
            blocks_left: 0,
            holes_left: 0,
        }
    }

    #[inline]
    pub(crate) fn key(&self) -> &[u16] {
        &self.key
    }

    /// Becomes the position that had this key.
    pub(crate) fn load(&mut self, key: &[u16]) {
        for &block in &self.key[self.first_block..][..self.blocks_left] {
            self.tiles[block] = Tile::Floor;
        }
        self.key.copy_from_slice(key);
        let mut filled = 0;
        for (number, &hole) in self.holes.iter().enumerate() {
            let is_filled = key[1 + number / HOLES_PER_WORD] >> (number % HOLES_PER_WORD) & 1 == 1;
            self.tiles[hole] = if is_filled { Tile::Floor } else { Tile::Hole };
            filled += usize::from(is_filled);
        }
        self.holes_left = self.holes.len() - filled;
        self.blocks_left = key[self.first_block..].partition_point(|&block| block != WALL);
        for &block in &key[self.first_block..][..self.blocks_left] {
            self.tiles[block] = Tile::Block;
        }
    }

    #[inline]
    pub(crate) fn player(&self) -> Spot {
        self.key[0]
    }

    #[inline]
    pub(crate) fn place_player(&mut self, spot: Spot) {
        self.key[0] = spot;
    }

    #[inline]
    pub(crate) fn blocks(&self) -> &[Spot] {
        &self.key[self.first_block..][..self.blocks_left]
    }

    #[inline]
    pub(crate) fn holes(&self) -> impl Iterator<Item = Spot> {
        let holes = self.holes.iter().copied();
        holes.filter(|&hole| self.tiles[hole] == Tile::Hole)
    }

    /// How many more blocks must sink; none when the game is won.
    #[inline]
    pub(crate) fn needed(&self) -> usize {
        self.blocks_left.min(self.holes_left)
    }

    #[inline]
    pub(crate) fn spare_blocks(&self) -> usize {
        self.blocks_left - self.needed()
    }

    #[inline]
    pub(crate) fn spare_holes(&self) -> usize {
        self.holes_left - self.needed()
    }

    /// The simplest reason that too few blocks match holes, given those that match none at all.
    pub(crate) fn obstacle(
        &self,
        mut stuck_blocks: impl Iterator<Item = Spot>,
        mut unreached_holes: impl Iterator<Item = Spot>,
    ) -> Obstacle {
        if let Some(block) = stuck_blocks.nth(self.spare_blocks()) {
            return Obstacle::StuckBlock(self.floor.cell(block));
        }
        match unreached_holes.nth(self.spare_holes()) {
            Some(hole) => Obstacle::UnreachableHole(self.floor.cell(hole)),
            None => Obstacle::NoPairing,
        }
    }

    /// Whether a block can be pushed onto this spot.
    #[inline]
    pub(crate) fn takes_block(&self, spot: Spot) -> bool {
        matches!(self.tiles[spot], Tile::Floor | Tile::Hole)
    }

    /// One push of a block, unless something ahead stops it.
    #[inline]
    pub(crate) fn push(&self, block: Spot, direction: Direction) -> Option<MacroPush> {
        let mut to = self.floor.ahead(block, direction);
        while self.floor.rules.multi_push() && self.tiles[to] == Tile::Block {
            to = self.floor.ahead(to, direction);
        }
        self.takes_block(to).then_some(MacroPush {
            from: block,
            to,
            last: direction,
            single: true,
        })
    }

    #[inline]
    pub(crate) fn apply(&mut self, push: MacroPush) -> Undo {
        let player = self.player();
        if self.tiles[push.to] == Tile::Hole {
            self.tiles[push.to] = Tile::Floor;
            self.flip_hole(push.to);
            self.remove(push.from);
            self.holes_left -= 1;
        } else {
            self.tiles[push.from] = Tile::Floor;
            self.tiles[push.to] = Tile::Block;
            self.replace_block(push.from, push.to);
        }
        self.place_player(push.player_after(self.floor));
        Undo { push, player }
    }

    #[inline]
    pub(crate) fn undo(&mut self, Undo { push, player }: Undo) {
        if self.tiles[push.to] == Tile::Block {
            self.tiles[push.to] = Tile::Floor;
            self.replace_block(push.to, push.from);
        } else {
            self.tiles[push.to] = Tile::Hole;
            self.flip_hole(push.to);
            self.blocks_left += 1;
            self.holes_left += 1;
            self.replace_block(WALL, push.from);
        }
        self.tiles[push.from] = Tile::Block;
        self.place_player(player);
    }

    #[inline]
    pub(crate) fn remove(&mut self, block: Spot) {
        self.tiles[block] = Tile::Floor;
        self.replace_block(block, WALL);
        self.blocks_left -= 1;
    }

    #[inline]
    fn flip_hole(&mut self, hole: Spot) {
        let number = self.floor.hole_number(hole);
        self.key[1 + number / HOLES_PER_WORD] ^= 1 << (number % HOLES_PER_WORD);
    }

    #[inline]
    fn replace_block(&mut self, old: Spot, new: Spot) {
        let blocks = &mut self.key[self.first_block..][..self.blocks_left];
        let mut place = blocks.partition_point(|&block| block > old);
        while place > 0 && blocks[place - 1] < new {
            blocks[place] = blocks[place - 1];
            place -= 1;
        }
        while place + 1 < blocks.len() && blocks[place + 1] > new {
            blocks[place] = blocks[place + 1];
            place += 1;
        }
        blocks[place] = new;
    }
}
