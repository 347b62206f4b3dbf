//! Families of sets of pieces, with one bit for each of the 1,024 sets.

use crate::rules::{Board, Colour};
use crate::solver::tiles::{
    stock::{Stock, piece_number},
    tile::{KINDS, Tile},
};

/// Some pieces: bit `n` stands for the piece whose [`piece_number`] is `n`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::solver) struct PieceSet(u16);

impl PieceSet {
    pub fn unplaced(board: Board) -> PieceSet {
        PieceSet(
            board
                .unplaced()
                .map(|colour| 1 << piece_number(colour))
                .sum(),
        )
    }

    /// The numbers of the one or two pieces that have this tile.
    #[inline(always)]
    pub fn suppliers(tile: Tile) -> impl Iterator<Item = usize> {
        let [piece, twin] = PIECES[tile.kind_index()];
        [piece, twin]
            .into_iter()
            .take(1 + usize::from(twin != piece))
    }

    #[inline(always)]
    pub const fn without(self, piece: usize) -> PieceSet {
        PieceSet(self.0 & !(1 << piece))
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % PieceSets::CAPACITY
    }
}

/// A family of sets: bit `n` stands for `PieceSet(n)`.
#[derive(Clone, Copy)]
pub(in crate::solver) struct PieceSets([u64; 16]);

/// For the six pieces that are told apart within a word, the sets that lack each.
const LACKING: [u64; 6] = {
    let mut masks = [0; 6];
    const_for!(piece in 0..masks.len() => const_for!(set in 0..64 => {
        masks[piece] |= (!set as u64 >> piece & 1) << set;
    }));
    masks
};

/// For each kind, the numbers of its piece and of that piece's twin.
const PIECES: [[usize; 2]; KINDS.len()] = {
    let mut pieces = [[0; 2]; KINDS.len()];
    const_for!(kind in 0..KINDS.len() => {
        pieces[kind] = [piece_number(KINDS[kind].colour), piece_number(KINDS[kind].twin)];
    });
    pieces
};

impl PieceSets {
    pub const CAPACITY: usize = 1 << Colour::ALL.len();
    pub const NONE: PieceSets = PieceSets([0; 16]);
    /// The family whose one member is the set of no pieces.
    pub const EMPTY_SET: PieceSets = {
        let mut sets = Self::NONE;
        sets.0[0] = 1;
        sets
    };

    /// Adds each of the `smaller` sets, enlarged by a piece that it lacks and that has this tile.
    #[inline(always)]
    pub fn add_with_tile(&mut self, smaller: &PieceSets, tile: Tile) {
        for piece in PieceSet::suppliers(tile) {
            self.add_with_piece(smaller, piece);
        }
    }

    #[inline(always)]
    fn add_with_piece(&mut self, smaller: &PieceSets, piece: usize) {
        if let Some(lacking) = LACKING.get(piece) {
            for (word, source) in self.0.iter_mut().zip(smaller.0) {
                *word |= (source & lacking) << (1 << piece);
            }
        } else {
            let stride = 1 << (piece - LACKING.len());
            let mut holding = stride;
            while holding < self.0.len() {
                self.0[holding] |= smaller.0[(holding - stride) % 16];
                holding = (holding + 1) | stride;
            }
        }
    }

    #[inline(always)]
    pub const fn contains(&self, set: PieceSet) -> bool {
        self.0[set.index() / 64] >> (set.index() % 64) & 1 == 1
    }

    /// Whether one of these sets may be what is left in the stock.
    #[inline(always)]
    pub fn meets(&self, stock: Stock) -> bool {
        let [first, second, last] = stock.subsets();
        // The last group shares no shape, so it has one subset. The second has three at most.
        let others = second & second.wrapping_sub(1);
        let middle = if others == 0 { second } else { others };
        let subsets = [
            second.trailing_zeros(),
            middle.trailing_zeros(),
            (second | 1).ilog2(),
        ];
        let with_first_group = |subset: u32| {
            let start = (subset + 16 * last.trailing_zeros()) as usize * 16;
            (self.0[start / 64 % 16] >> (start % 64)) as u16
        };
        let [low, middle, high] = subsets.map(with_first_group);
        (low | middle | high) & first != 0
    }
}
