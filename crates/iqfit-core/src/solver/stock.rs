//! Which tiles the unplaced pieces can still supply.
//!
//! Laying a shared shape uses up one of two pieces without saying which. So for each small group
//! of pieces, the stock holds every subset that might be left: one bit a subset, one byte a group.

use super::tiles::{KINDS, Kind, Tile, TileSet, tiles_of_kind};
use crate::rules::{Board, Colour, Flip};

/// The pieces, three to a group. Those that share a shape must be in the same group.
const GROUPED: [Colour; 10] = {
    use Colour::*;
    [
        Blue, Red, Indigo, Orange, Sky, Pink, Green, Lime, Navy, Yellow,
    ]
};
const GROUP_SIZE: usize = 3;

/// The byte after the groups counts the singles and the doubles still to be laid, a nibble each.
const QUOTA_BYTE: usize = GROUPED.len().div_ceil(GROUP_SIZE);

/// A piece's place when the pieces are listed group by group.
pub(super) const fn piece_number(colour: Colour) -> usize {
    let mut number = 0;
    while GROUPED[number] as usize != colour as usize {
        number += 1;
    }
    number
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stock(u64);

impl Stock {
    pub const NONE: Stock = Stock(0);

    /// `None` if too many pieces lie on one flip for the ten ever to cover exactly fifty cells.
    pub fn of(board: Board) -> Option<Stock> {
        let mut bytes = [0; 8];
        for (byte, group) in bytes.iter_mut().zip(GROUPED.chunks(GROUP_SIZE)) {
            let left = group
                .iter()
                .rev()
                .map(|&colour| u8::from(!board.contains(colour)));
            *byte = 1 << left.fold(0, |subset, member| subset << 1 | member);
        }
        for flip in Flip::ALL {
            let quota = flip.per_solution().checked_sub(board.count_flip(flip))?;
            bytes[QUOTA_BYTE] += quota as u8 * quota_unit(flip);
        }
        Some(Stock(u64::from_le_bytes(bytes)))
    }

    /// For each group, the subsets that may be left.
    #[inline(always)]
    pub fn groups(self) -> [u8; QUOTA_BYTE] {
        (self.0 as u32).to_le_bytes()
    }

    #[inline(always)]
    pub fn tiles(self) -> TileSet {
        let lookup = |byte: usize| SUPPLIES[byte][usize::from(self.0.to_le_bytes()[byte])];
        (lookup(0) | lookup(1) | lookup(2) | lookup(3)) & lookup(QUOTA_BYTE)
    }

    #[inline(always)]
    pub fn without(self, tile: Tile) -> Stock {
        let draw = &DRAWS[tile.kind_index()];
        let [first, second] = draw
            .pieces
            .map(|piece| (self.0 & piece.subsets) >> piece.weight);
        Stock((self.0 & draw.others | first | second) - draw.quota)
    }
}

/// How laying a tile of some kind changes a stock.
#[derive(Clone, Copy)]
struct Draw {
    /// The kind's piece, and its twin if it has one.
    pieces: [Member; 2],
    /// The bits outside their group.
    others: u64,
    quota: u64,
}

/// A piece's place in a stock.
#[derive(Clone, Copy)]
struct Member {
    /// The bits of the subsets that hold it.
    subsets: u64,
    /// How far a subset's bit moves down when the piece leaves it.
    weight: u8,
    group: u8,
}

impl Member {
    const NONE: Member = Member {
        subsets: 0,
        weight: 0,
        group: 0,
    };

    const fn of(colour: Colour) -> Member {
        const SUBSETS_HOLDING: [u64; GROUP_SIZE] = [0b1010_1010, 0b1100_1100, 0b1111_0000];
        let (group, place) = (
            piece_number(colour) / GROUP_SIZE,
            piece_number(colour) % GROUP_SIZE,
        );
        let subsets = SUBSETS_HOLDING[place] << (8 * group);
        Member {
            subsets,
            weight: 1 << place,
            group: group as u8,
        }
    }
}

const fn quota_unit(flip: Flip) -> u8 {
    1 << (4 * flip as u8)
}

static DRAWS: [Draw; KINDS.len()] = {
    let mut draws = [Draw {
        pieces: [Member::NONE; 2],
        others: 0,
        quota: 0,
    }; KINDS.len()];
    const_for!(kind in 0..KINDS.len() => {
        let Kind { colour, twin, flip } = KINDS[kind];
        let (piece, twin) = (Member::of(colour), Member::of(twin));
        assert!(piece.group == twin.group);
        draws[kind] = Draw {
            pieces: [piece, if KINDS[kind].is_shared() { twin } else { Member::NONE }],
            others: !(0xff << (8 * piece.group)),
            quota: (quota_unit(flip) as u64) << (8 * QUOTA_BYTE),
        };
    });
    draws
};

/// For each byte of a stock and each value of it, the tiles that it allows.
static SUPPLIES: [[TileSet; 256]; QUOTA_BYTE + 1] = {
    let mut tables = [[0; 256]; QUOTA_BYTE + 1];
    const_for!(kind in 0..KINDS.len() => {
        let [piece, twin] = DRAWS[kind].pieces;
        let needs = piece.subsets | twin.subsets | (DRAWS[kind].quota * 0xf);
        const_for!(byte in 0..tables.len() => const_for!(value in 0..256 => {
            if (value as u64) << (8 * byte) & needs != 0 {
                tables[byte][value] |= tiles_of_kind(kind);
            }
        }));
    });
    tables
};
