//! The sixty things that a solution does exactly once: cover each cell, and place each piece.

use core::{fmt, str::FromStr};

use crate::{
    rules::{Board, Cell, CellSet, Colour, Flip, Orientation, Placement, bits::bits, spot::Spot},
    text::{ParseNameError, serde_as_text},
};

/// What a step of reasoning asks about. Its text is the cell's two digits, or the piece's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Need {
    /// What covers this vacant cell?
    Cell(Cell),
    /// Where does this unplaced piece go?
    Piece(Colour),
}

impl Need {
    /// Cells come first, in the order of a [`CellSet`]'s bits.
    pub(super) const fn index(self) -> usize {
        match self {
            Need::Cell(cell) => cell.index(),
            Need::Piece(colour) => FIRST_PIECE + colour as usize,
        }
    }

    fn from_index(index: usize) -> Need {
        match index.checked_sub(FIRST_PIECE) {
            None => Need::Cell(Cell::ALL[index]),
            Some(piece) => Need::Piece(Colour::ALL[piece]),
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Need::Cell(cell) => cell.fmt(f),
            Need::Piece(colour) => colour.letter().fmt(f),
        }
    }
}

impl FromStr for Need {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Need, ParseNameError> {
        let need = text.parse().map(Need::Cell);
        need.or_else(|_| text.parse().map(Need::Piece))
            .map_err(|_| ParseNameError {
                expected: "a cell's two digits or a piece's letter",
            })
    }
}

serde_as_text!(Need);

// A word has a bit for each cell, then for each piece, then for each flip.
const FIRST_PIECE: usize = Cell::ALL.len();
const FIRST_FLIP: usize = FIRST_PIECE + Colour::ALL.len();

/// The pieces with a spine of four, as bits. The others have a spine of three.
const LONG_PIECES: u64 = {
    let mut long = 0;
    const_for!(piece in 0..Colour::ALL.len() => {
        let spine = Orientation::facing_north(Colour::ALL[piece], Flip::Single).width();
        long |= ((spine == 4) as u64) << (FIRST_PIECE + piece);
    });
    long
};

/// A set of needs. Those that a position still has are all that reasoning need know of it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Needs(u64);

impl Needs {
    /// Every [`Need::index`] is below this.
    pub const LIMIT: usize = FIRST_FLIP;

    pub fn of(board: Board) -> Needs {
        let pieces = board
            .unplaced()
            .map(|piece| 1 << Need::Piece(piece).index());
        Needs(board.vacant().bits() | pieces.sum::<u64>())
    }

    /// For vector code. Bit `n` stands for the need whose [`Need::index`] is `n`.
    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn contains(self, need: Need) -> bool {
        self.0 >> need.index() & 1 == 1
    }

    pub const fn cells(self) -> CellSet {
        CellSet::from_bits(self.0)
    }

    pub fn pieces(self) -> impl Iterator<Item = Colour> {
        bits(self.0 >> FIRST_PIECE).map(|piece| Colour::ALL[piece])
    }

    pub const fn piece_count(self) -> usize {
        (self.0 >> FIRST_PIECE).count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Need> {
        bits(self.0).map(Need::from_index)
    }

    /// The [`Need::index`] of each.
    pub fn indices(self) -> impl Iterator<Item = usize> {
        bits(self.0)
    }

    /// What is left to do once this way is played.
    pub const fn after(self, way: Way) -> Needs {
        Needs(self.0 & !way.0)
    }

    /// Those that none of the ways meets which pass the sieve.
    #[inline(always)]
    pub fn unmet_by(self, ways: &[Way], sieve: Sieve) -> Needs {
        // With no branch, the compiler turns this into vector code.
        let if_it_passes = |&way: &Way| if sieve.passes(way) { way.0 } else { 0 };
        Needs(self.0 & !ways.iter().map(if_it_passes).fold(0, |all, one| all | one))
    }

    /// Those that every one of these ways meets.
    pub fn met_by_all(self, ways: &[Way]) -> Needs {
        Needs(ways.iter().fold(self.0, |shared, way| shared & way.0))
    }

    pub const fn without(self, other: Needs) -> Needs {
        Needs(self.0 & !other.0)
    }

    /// How many more pieces must lie on this flip, to fill the vacant cells exactly. It is below
    /// zero when too many already do.
    pub const fn quota(self, flip: Flip) -> i32 {
        let pieces = self.piece_count() as i32;
        let balls_if_all_single = 4 * pieces + (self.0 & LONG_PIECES).count_ones() as i32;
        let doubles = self.cells().len() as i32 - balls_if_all_single;
        match flip {
            Flip::Single => pieces - doubles,
            Flip::Double => doubles,
        }
    }

    /// Passes the ways that fit.
    pub const fn fitting(self) -> Sieve {
        Sieve(!self.0 & ((1 << FIRST_FLIP) - 1))
    }

    /// Passes the ways that fit, and still allow exactly four doubles.
    pub const fn allowed(self) -> Sieve {
        let (singles, doubles) = (self.quota(Flip::Single), self.quota(Flip::Double));
        let no_single = ((singles < 1) | (doubles < 0)) as u64;
        let no_double = ((doubles < 1) | (singles < 0)) as u64;
        Sieve(self.fitting().0 | (no_single | no_double << 1) << FIRST_FLIP)
    }

    /// A vacant region of a size that the pieces cannot add up to.
    #[inline(always)]
    pub fn impossible_region(self) -> Option<CellSet> {
        // Bit n is set if some of the pieces have n balls in all.
        let sizes = bits(self.0 & !CellSet::FULL.bits()).fold(1u64, |sizes, piece| {
            let single = 4 + (LONG_PIECES >> piece & 1);
            sizes | sizes << single | sizes << (single + 1)
        });
        let mut regions = self.cells().regions();
        regions.find(|region| sizes >> region.len() & 1 == 0)
    }
}

/// A placement, as the needs that it meets and the flip that it lies on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Way(u64);

impl Way {
    pub fn of(spot: Spot) -> Way {
        let piece = 1 << Need::Piece(spot.colour).index();
        Way(spot.cells().bits() | piece | 1 << (FIRST_FLIP + spot.flip() as usize))
    }

    pub const fn needs(self) -> Needs {
        Needs(self.0 & ((1 << FIRST_FLIP) - 1))
    }

    pub const fn meets(self, need: Need) -> bool {
        self.needs().contains(need)
    }

    pub fn spot(self) -> Spot {
        let colour = self.needs().pieces().next();
        let spot = colour.and_then(|colour| Spot::covering(colour, self.needs().cells()));
        spot.expect("every way is made from a spot")
    }

    pub fn placement(self) -> Placement {
        self.spot().placement()
    }
}

/// A test of ways in one instruction: the bits that a way must not have.
#[derive(Clone, Copy)]
pub(super) struct Sieve(u64);

impl Sieve {
    pub const fn passes(self, way: Way) -> bool {
        self.0 & way.0 == 0
    }
}
