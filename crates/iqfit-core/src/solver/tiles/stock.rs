//! Which tiles the unplaced pieces can still supply.
//!
//! Laying a shared shape uses up one of two pieces without saying which, so the stock only counts
//! such tiles. It is three bytes of small counters: laying a tile is one addition, and three
//! lookups give the tiles that are left.
//!
//! | Byte | Low bits: one for each piece not yet known to be used | High bits |
//! |---|---|---|
//! | 0 | blue, red, orange, sky | Tiles laid of their two shared shapes |
//! | 1 | green, lime, navy, yellow | The same for theirs |
//! | 2 | indigo, pink | Singles and doubles still to be laid |

use super::tile::{KINDS, Kind, Tile, TileSet, tiles_of_kind};
use crate::rules::{Board, Colour, Flip};

/// The pieces, byte by byte. Those that share a shape must be in the same group.
const GROUPED: [Colour; 10] = {
    use Colour::*;
    [
        Blue, Red, Orange, Sky, Green, Lime, Navy, Yellow, Indigo, Pink,
    ]
};
const GROUP_SIZE: usize = 4;
const GROUPS: usize = GROUPED.len().div_ceil(GROUP_SIZE);

/// A piece's place when the pieces are listed group by group.
pub(in crate::solver) const fn piece_number(colour: Colour) -> usize {
    let mut number = 0;
    while GROUPED[number] as usize != colour as usize {
        number += 1;
    }
    number
}

const fn group_of(colour: Colour) -> usize {
    piece_number(colour) / GROUP_SIZE
}

/// The bit that is set while a piece is not known to be used.
const fn piece_bit(colour: Colour) -> usize {
    8 * group_of(colour) + piece_number(colour) % GROUP_SIZE
}

/// The lowest of the two bits that count the tiles of a shared kind.
const fn shared_bit(kind: usize) -> usize {
    let group = group_of(KINDS[kind].colour);
    assert!(group == group_of(KINDS[kind].twin));
    let mut bit = 8 * group + GROUP_SIZE;
    const_for!(earlier in 0..kind => {
        bit += 2 * (KINDS[earlier].is_shared() && group_of(KINDS[earlier].colour) == group) as usize;
    });
    bit
}

/// The lowest of the three bits that count the pieces still to be laid on a flip.
const fn quota_bit(flip: Flip) -> usize {
    18 + 3 * flip as usize
}

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Stock(pub u32);

impl Stock {
    /// `None` if too many pieces lie on one flip for the ten ever to cover exactly fifty cells.
    #[inline(always)]
    pub fn of(board: Board) -> Option<Stock> {
        let mut stock = 0;
        for (number, colour) in GROUPED.into_iter().enumerate() {
            let bit = 8 * (number / GROUP_SIZE) + number % GROUP_SIZE;
            stock |= u32::from(!board.contains(colour)) << bit;
        }
        for flip in Flip::ALL {
            let quota = flip.per_solution().checked_sub(board.count_flip(flip))?;
            stock |= (quota as u32) << quota_bit(flip);
        }
        Some(Stock(stock))
    }

    #[inline(always)]
    pub fn tiles(self) -> TileSet {
        let lookup = |group: usize| SUPPLIES[group][usize::from(self.0.to_le_bytes()[group])];
        lookup(0) & lookup(1) & lookup(2)
    }

    /// The stock once one of its [`tiles`](Stock::tiles) is laid.
    #[inline(always)]
    pub fn without(self, tile: Tile) -> Stock {
        Stock(self.0.wrapping_add_signed(CHANGES[tile.index()]))
    }

    /// For each group, the subsets of it that may be what is left: bit `n` stands for subset `n`.
    #[inline(always)]
    pub fn subsets(self) -> [u16; GROUPS] {
        [0, 1, 2].map(|group| SUBSETS[group][usize::from(self.0.to_le_bytes()[group])])
    }
}

/// What laying each tile adds to a stock.
static CHANGES: [i32; Tile::COUNT] = {
    let mut changes = [0; Tile::COUNT];
    const_for!(tile in 0..Tile::COUNT => {
        let index = Tile(tile as u8).kind_index();
        let kind = KINDS[index];
        let drawn = if kind.is_shared() { 1 << shared_bit(index) } else { -1 << piece_bit(kind.colour) };
        changes[tile] = drawn - (1 << quota_bit(kind.flip));
    });
    changes
};

/// The subsets that remain of these when one of a kind's pieces is taken from each.
const fn after_drawing(subsets: u16, kind: Kind) -> u16 {
    const HOLDING: [u16; GROUP_SIZE] = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];
    let (own, twin) = (piece_bit(kind.colour) % 8, piece_bit(kind.twin) % 8);
    (subsets & HOLDING[own]) >> (1 << own) | (subsets & HOLDING[twin]) >> (1 << twin)
}

/// [`Stock::subsets`], for each value of each byte.
static SUBSETS: [[u16; 256]; GROUPS] = {
    let mut tables = [[0; 256]; GROUPS];
    const_for!(group in 0..GROUPS => const_for!(value in 0..256 => {
        let size = if group == GROUPS - 1 { GROUPED.len() % GROUP_SIZE } else { GROUP_SIZE };
        tables[group][value] = 1 << (value % (1 << size));
    }));
    const_for!(kind in 0..KINDS.len() => if KINDS[kind].is_shared() {
        let (group, bit) = (shared_bit(kind) / 8, shared_bit(kind) % 8);
        const_for!(value in 0..256 => const_for!(_laid in 0..value >> bit & 0b11 => {
            tables[group][value] = after_drawing(tables[group][value], KINDS[kind]);
        }));
    });
    tables
};

/// For each value of each byte, the tiles that it does not rule out.
static SUPPLIES: [[TileSet; 256]; GROUPS] = {
    let mut tables = [[TileSet::MAX; 256]; GROUPS];
    const_for!(kind in 0..KINDS.len() => {
        let (group, quota) = (group_of(KINDS[kind].colour), quota_bit(KINDS[kind].flip));
        const_for!(value in 0..256 => {
            if after_drawing(SUBSETS[group][value], KINDS[kind]) == 0 {
                tables[group][value] &= !tiles_of_kind(kind);
            }
            if value >> (quota % 8) & 0b111 == 0 {
                tables[quota / 8][value] &= !tiles_of_kind(kind);
            }
        });
    });
    tables
};
