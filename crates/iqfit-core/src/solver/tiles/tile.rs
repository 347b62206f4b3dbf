//! The shapes that the search lays down, and the tables that say which of them fit.
//!
//! Four pairs of pieces share a shape, so the eighty orientations are only 64 *tiles*, of 16
//! *kinds*. The search lays tiles and leaves their colours for later, which halves its work and
//! makes a set of tiles one machine word.

use crate::rules::{Cell, Colour, Direction, Flip, Orientation, bits::bits, spot::Spot};

/// A shape facing any direction, with the one or two pieces that have it.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Kind {
    pub flip: Flip,
    pub colour: Colour,
    /// The other piece with this shape, or `colour` again.
    pub twin: Colour,
}

impl Kind {
    pub const fn is_shared(self) -> bool {
        self.colour as usize != self.twin as usize
    }
}

/// Larger kinds come first: they are the hardest to fit, so trying them early finds solutions sooner.
pub(in crate::solver) const KINDS: [Kind; 16] = {
    let mut kinds = [Kind {
        flip: Flip::Single,
        colour: Colour::Blue,
        twin: Colour::Blue,
    }; 16];
    let mut count = 0;
    const_for!(missing_balls in 0..3 => const_for!(index in 0..Orientation::ALL.len() / 4 => {
        let Orientation { colour, flip, .. } = Orientation::ALL[index * 4];
        let twin = twin_of(colour, flip);
        let balls = Orientation::facing_north(colour, flip).shape().len();
        if balls == 6 - missing_balls && colour as usize <= twin as usize {
            kinds[count] = Kind { flip, colour, twin };
            count += 1;
        }
    }));
    assert!(count == kinds.len());
    kinds
};

const fn twin_of(colour: Colour, flip: Flip) -> Colour {
    let shape = Orientation::facing_north(colour, flip).shape().bits();
    let mut twin = colour;
    const_for!(index in 0..Colour::ALL.len() => {
        let other = Orientation::facing_north(Colour::ALL[index], flip);
        if index != colour as usize && other.shape().bits() == shape {
            twin = other.colour;
        }
    });
    twin
}

/// A kind and a direction: `4 * kind + direction`.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) struct Tile(pub u8);

/// Bit `n` stands for `Tile(n)`.
pub(in crate::solver) type TileSet = u64;

/// The four tiles of `KINDS[kind]`.
pub(in crate::solver) const fn tiles_of_kind(kind: usize) -> TileSet {
    0b1111 << (4 * kind)
}

impl Tile {
    pub const COUNT: usize = TileSet::BITS as usize;

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Tile::COUNT
    }

    #[inline(always)]
    pub const fn kind_index(self) -> usize {
        self.index() / 4
    }

    /// The cells that it covers if its first is `Cell::ALL[first]` and it stays on the board.
    #[inline(always)]
    pub const fn cells(self, first: usize) -> u64 {
        ((FOLLOWING[self.index()] as u64) << 1 | 1) << first
    }

    #[inline(always)]
    pub const fn as_set(self) -> TileSet {
        1 << self.0
    }

    /// The tiles of a set, in order.
    #[inline(always)]
    pub fn each(tiles: TileSet) -> impl Iterator<Item = Tile> {
        bits(tiles).map(|tile| Tile(tile as u8))
    }

    const fn orientation(self) -> Orientation {
        let Kind { colour, flip, .. } = KINDS[self.kind_index()];
        Orientation {
            colour,
            flip,
            direction: Direction::ALL[self.0 as usize % 4],
        }
    }

    /// The placement of the kind's first piece whose first cell is `Cell::ALL[first]`.
    pub const fn spot(self, first: usize) -> Option<Spot> {
        Spot::starting_at(Cell::ALL[first], self.orientation())
    }
}

/// For each tile, which of the sixteen cells after its first it covers. None reaches further.
pub(in crate::solver) const FOLLOWING: [u16; Tile::COUNT] = {
    let mut table = [0; Tile::COUNT];
    const_for!(tile in 0..Tile::COUNT => {
        let shape = Tile(tile as u8).orientation().shape().bits();
        let rest = shape >> shape.trailing_zeros() >> 1;
        assert!(rest >> u16::BITS == 0);
        table[tile] = rest as u16;
    });
    table
};

/// For each byte of those sixteen cells: the tiles that fit when just those cells are vacant.
static FITTING: [[TileSet; 256]; 2] = {
    let mut tables = [[0; 256]; 2];
    const_for!(tile in 0..Tile::COUNT => {
        let rest = FOLLOWING[tile];
        const_for!(byte in 0..2 => const_for!(vacant in 0..256 => {
            let fits = (rest >> (8 * byte)) as u8 & !(vacant as u8) == 0;
            tables[byte][vacant] |= (fits as TileSet) << tile;
        }));
    });
    tables
};

/// A table this long takes any count of trailing zeros, with no check of the index.
pub(in crate::solver) const FIRSTS: usize = u64::BITS as usize + 1;

/// For each cell, the tiles that start there and stay on the board.
static ON_BOARD: [TileSet; FIRSTS] = {
    let mut table = [0; FIRSTS];
    const_for!(first in 0..Cell::ALL.len() => const_for!(tile in 0..Tile::COUNT => {
        table[first] |= (Tile(tile as u8).spot(first).is_some() as TileSet) << tile;
    }));
    table
};

/// The tiles that can cover `first`, the first of the `vacant` cells.
#[inline(always)]
pub(in crate::solver) fn fitting(vacant: u64, first: usize) -> TileSet {
    let [near, far, ..] = vacant.wrapping_shr(first as u32 + 1).to_le_bytes();
    FITTING[0][usize::from(near)] & FITTING[1][usize::from(far)] & ON_BOARD[first]
}
