//! A position in play, and the rule that moves it on.

pub(super) mod observation;
mod path;

use core::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{Cell, Direction, Grid, Level, Outcome, Rules, Status, Tile};

/// A position in play, with its rules and without a history; [`Game`](crate::Game) adds that.
///
/// It is made for searches and agents. A move never allocates, and hashing takes the same time
/// on any map. A clone copies two bits a cell, and allocates only above 256 cells.
///
/// ```
/// use blox_core::{Direction, Level, Outcome, Rules, Status};
///
/// let level: Level = "XXXXXX\nXP* OX\nXXXXXX".parse()?;
/// let mut state = level.start(Rules::SinglePush);
/// assert_eq!(state.move_player(Direction::Up), Outcome::Blocked);
/// assert_eq!(state.move_player(Direction::Right), Outcome::Moved { pushed: true });
/// assert_eq!(state.move_player(Direction::Right), Outcome::Filled);
/// assert_eq!(state.status(), Status::Won);
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct State {
    // The derived comparison goes in this order, so unequal states part early.
    /// The keys of every block and hole, combined by exclusive or.
    fingerprint: u64,
    player: Cell,
    status: Status,
    rules: Rules,
    blocks_left: u16,
    holes_left: u16,
    grid: Grid,
    level: Level,
}

impl State {
    pub(crate) fn new(level: Level, rules: Rules) -> Self {
        let tally = |tile| {
            let cells = level.grid().find(tile);
            cells.fold((0, 0), |(count, keys), cell| {
                (count + 1, keys ^ key(cell, tile))
            })
        };
        let (blocks_left, block_keys) = tally(Tile::Block);
        let (holes_left, hole_keys) = tally(Tile::Hole);
        Self {
            fingerprint: block_keys ^ hole_keys,
            player: level.player(),
            status: Status::Playing,
            rules,
            blocks_left,
            holes_left,
            grid: level.grid().clone(),
            level,
        }
    }

    /// A start with its player, blocks and open holes replaced, if pushes could have left them so:
    /// as many blocks gone as holes, and nothing changed beyond the player's walls.
    #[cfg(feature = "serde")]
    pub(crate) fn rearranged(
        mut self,
        player: Cell,
        blocks: &[Cell],
        holes: &[Cell],
    ) -> Option<Self> {
        let level = self.level.clone();
        let start = level.grid();
        level.blocks().for_each(|cell| self.take(cell, Tile::Block));
        level.holes().for_each(|cell| self.take(cell, Tile::Hole));
        for (cells, tile) in [(holes, Tile::Hole), (blocks, Tile::Block)] {
            for &cell in cells {
                let fits = tile == Tile::Block || level.tile(cell) == tile;
                (fits && self.tile(cell) == Tile::Floor).then(|| self.put(cell, tile))?;
            }
        }
        let filled = self.holes_left - holes.len() as u16;
        (self.blocks_left.checked_sub(filled)? == blocks.len() as u16).then_some(())?;
        self.blocks_left -= filled;
        self.holes_left -= filled;
        self.player = player;
        self.status = match (self.tile(player), blocks.is_empty() || holes.is_empty()) {
            (Tile::Floor, false) => Status::Playing,
            (Tile::Floor, true) => Status::Won,
            (Tile::Hole, false) => Status::Died,
            _ => return None,
        };
        let reached = level.within_reach();
        let is_untouched = |cell| cell != player && self.grid.get(cell) == start.get(cell);
        let fits = |cell| reached[start.index(cell)] || is_untouched(cell);
        start.cells().all(fits).then_some(self)
    }

    /// Moves the player one cell and tells what happened.
    ///
    /// # Algorithm
    ///
    /// 1. A finished game takes no move.
    /// 2. Look at the cell ahead. A wall blocks the move. The player steps onto floor, or into
    ///    a hole and dies.
    /// 3. Otherwise it holds a block. Look at the cell behind that block or, with multi-push,
    ///    behind the whole straight row of blocks. A wall or a block there blocks the move.
    /// 4. Take the first block off its cell and step there. If the cell behind is floor, put the
    ///    block on it: blocks are alike, so this shifts the whole row. If it is a hole, make it
    ///    floor; the game is won when that leaves no block or no hole.
    ///
    /// At most two cells change, so the time does not depend on the size of the map.
    #[inline(always)]
    pub fn move_player(&mut self, direction: Direction) -> Outcome {
        let (outcome, landing) = self.look(direction);
        let ahead = self.player.neighbour(direction);
        match outcome {
            Outcome::Blocked | Outcome::GameOver => return outcome,
            Outcome::Moved { pushed: false } => {}
            Outcome::Died => self.status = Status::Died,
            Outcome::Moved { pushed: true } => {
                self.take(ahead, Tile::Block);
                self.put(landing, Tile::Block);
            }
            Outcome::Filled => {
                self.take(ahead, Tile::Block);
                self.take(landing, Tile::Hole);
                self.blocks_left -= 1;
                self.holes_left -= 1;
                if self.blocks_left == 0 || self.holes_left == 0 {
                    self.status = Status::Won;
                }
            }
        }
        self.player = ahead;
        outcome
    }

    /// What [`State::move_player`] would return, without the move being made.
    #[inline]
    pub fn outcome(&self, direction: Direction) -> Outcome {
        self.look(direction).0
    }

    /// The rule itself: what a move would do, and the farthest cell that it would enter.
    #[inline(always)]
    fn look(&self, direction: Direction) -> (Outcome, Cell) {
        let ahead = self.player.neighbour(direction);
        if self.status != Status::Playing {
            return (Outcome::GameOver, ahead);
        }
        let (tile, is_push, entered) = match self.grid.get(ahead) {
            Tile::Block => {
                let landing = self.landing(ahead, direction);
                (self.grid.get(landing), true, landing)
            }
            tile => (tile, false, ahead),
        };
        let outcome = match tile {
            Tile::Floor => Outcome::Moved { pushed: is_push },
            Tile::Hole if is_push => Outcome::Filled,
            Tile::Hole => Outcome::Died,
            Tile::Wall | Tile::Block | Tile::Outside => Outcome::Blocked,
        };
        (outcome, entered)
    }

    /// The cell that a push of this block would have to enter.
    #[inline]
    pub(crate) fn landing(&self, block: Cell, direction: Direction) -> Cell {
        let mut behind = block.neighbour(direction);
        while self.rules.multi_push() && self.grid.get(behind) == Tile::Block {
            behind = behind.neighbour(direction);
        }
        behind
    }

    /// Takes back the last move, given what it did and the cell that its push entered.
    pub(crate) fn take_back(&mut self, direction: Direction, outcome: Outcome, landing: Cell) {
        if outcome == Outcome::Filled {
            self.put(landing, Tile::Hole);
            self.blocks_left += 1;
            self.holes_left += 1;
        } else if outcome.is_push() {
            self.take(landing, Tile::Block);
        }
        if outcome.is_push() {
            self.put(self.player, Tile::Block);
        }
        self.player = self.player.neighbour(direction.opposite());
        self.status = Status::Playing;
    }

    #[inline]
    fn put(&mut self, cell: Cell, tile: Tile) {
        self.grid.set(cell, tile);
        self.fingerprint ^= key(cell, tile);
    }

    #[inline]
    fn take(&mut self, cell: Cell, tile: Tile) {
        self.grid.set(cell, Tile::Floor);
        self.fingerprint ^= key(cell, tile);
    }

    /// The level that this position came from.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// This position as the start of a level, with every cell where it is, unless the game is over.
    pub fn to_level(&self) -> Option<Level> {
        let level = || Level::from_tiles(self.grid.size(), self.player, |cell| self.tile(cell));
        (self.status == Status::Playing).then(level)
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the game goes on.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// Where the player is: after a death, on the hole.
    #[inline]
    pub fn player(&self) -> Cell {
        self.player
    }

    /// What lies on a cell now. A cell off the map is [`Tile::Outside`].
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.level.tile_on(&self.grid, cell)
    }

    /// The blocks that are left, in reading order.
    pub fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.grid.find(Tile::Block)
    }

    /// The holes that are still open, in reading order.
    pub fn holes(&self) -> impl Iterator<Item = Cell> {
        self.grid.find(Tile::Hole)
    }

    /// How many blocks are left.
    #[inline]
    pub fn blocks_left(&self) -> usize {
        self.blocks_left.into()
    }

    /// How many holes are still open.
    #[inline]
    pub fn holes_left(&self) -> usize {
        self.holes_left.into()
    }

    /// Whether the blocks and holes lie alike, wherever the players are.
    pub(crate) fn has_same_things(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.grid == other.grid
    }

    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }
}

/// A well-mixed number for a tile on a cell; computing it is as quick as a table.
#[inline]
fn key(cell: Cell, tile: Tile) -> u64 {
    let name = u32::from_le_bytes([cell.column(), cell.row(), tile as u8, 0]);
    let spread = u64::from(name).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (spread ^ spread >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.fingerprint ^ key(self.player, Tile::Floor));
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "State({}, {:?}\n{self}\n)", self.rules, self.status)
    }
}
