//! A position: pieces that lie on the board without overlap.

use alloc::vec::Vec;
use core::fmt;

use super::{
    Cell, CellSet, Colour, Flip, Placement, covers,
    spot::{Spot, UNPLACED},
};

/// A valid position, from the empty board to a solution. It is ten bytes, and `Copy`.
///
/// It displays as its placement string, or as `empty`. Parsing forgives: pieces may come in any
/// order, with spaces or commas between them and directions in either case, or as a picture.
/// [`PlacementString`](crate::PlacementString) is the strict reader.
///
/// ```
/// use iqfit_core::{Board, Colour};
///
/// let mut board: Board = "S30n, n33s".parse()?;
/// assert_eq!(board.to_string(), "n33SS30N");
/// assert_eq!(board.picture().to_string().parse(), Ok(board));
///
/// board.place("b00W".parse()?)?;
/// assert!(board.place("r00N".parse()?).is_err());
/// assert_eq!(board.remove(Colour::Blue), Some("b00W".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// Each piece's [`Spot::slot`].
    pub(crate) slots: [u8; Colour::ALL.len()],
}

/// Why a piece cannot go where it was put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum PlaceError {
    /// A ball would be off the board.
    #[error("{} ({}) hangs over the edge of the board", .0.colour(), .0)]
    OffBoard(Placement),
    /// The piece would lie on another.
    #[error("{} ({placement}) overlaps {} ({other}) at {}", placement.colour(), other.colour(), cell.in_words())]
    Overlap {
        /// The placement that was refused.
        placement: Placement,
        /// The piece that was there first.
        other: Placement,
        /// A cell that both cover.
        cell: Cell,
    },
    /// The piece is on the board already.
    #[error("{} is placed twice", .0.colour())]
    AlreadyPlaced(Placement),
}

impl PlaceError {
    /// The placement that was refused.
    pub const fn placement(self) -> Placement {
        match self {
            Self::OffBoard(placement)
            | Self::Overlap { placement, .. }
            | Self::AlreadyPlaced(placement) => placement,
        }
    }
}

impl Board {
    /// The board with no piece on it.
    pub const EMPTY: Board = Board {
        slots: [UNPLACED; Colour::ALL.len()],
    };

    /// The board with these placements, in any order.
    pub fn from_placements(
        placements: impl IntoIterator<Item = Placement>,
    ) -> Result<Board, PlaceError> {
        let mut board = Board::EMPTY;
        placements
            .into_iter()
            .try_for_each(|placement| board.place(placement))?;
        Ok(board)
    }

    /// Puts a piece on the board, or leaves the board as it was and says why not.
    pub fn place(&mut self, placement: Placement) -> Result<(), PlaceError> {
        let spot = Spot::of(placement).ok_or(PlaceError::OffBoard(placement))?;
        if self.contains(spot.colour) {
            return Err(PlaceError::AlreadyPlaced(placement));
        }
        if let Some(cell) = (spot.cells() & self.filled()).first()
            && let Some(other) = self.placement_at(cell)
        {
            return Err(PlaceError::Overlap {
                placement,
                other,
                cell,
            });
        }
        *self = self.with(spot);
        Ok(())
    }

    /// Takes a piece off the board, and returns where it lay.
    pub fn remove(&mut self, colour: Colour) -> Option<Placement> {
        let placement = self.placement(colour);
        *self = self.without(colour);
        placement
    }

    /// Whether this piece is on the board.
    pub const fn contains(self, colour: Colour) -> bool {
        self.slots[colour as usize] != UNPLACED
    }

    /// Where this piece lies.
    pub fn placement(self, colour: Colour) -> Option<Placement> {
        self.contains(colour).then(|| self.spot(colour).placement())
    }

    /// The placement that covers this cell.
    pub fn placement_at(self, cell: Cell) -> Option<Placement> {
        self.spots()
            .find(|spot| spot.cells().contains(cell))
            .map(Spot::placement)
    }

    /// The pieces on the board, in order.
    pub fn placements(self) -> impl Iterator<Item = Placement> {
        self.spots().map(Spot::placement)
    }

    /// The pieces that are not on the board, in order.
    pub fn unplaced(self) -> impl Iterator<Item = Colour> {
        Colour::ALL
            .into_iter()
            .filter(move |&colour| !self.contains(colour))
    }

    /// How many pieces are on the board.
    pub fn piece_count(self) -> usize {
        self.slots.iter().filter(|&&slot| slot != UNPLACED).count()
    }

    /// The cells that pieces cover.
    pub fn filled(self) -> CellSet {
        Colour::ALL.iter().fold(CellSet::EMPTY, |cells, &colour| {
            cells | self.spot(colour).cells()
        })
    }

    /// The cells that no piece covers.
    pub fn vacant(self) -> CellSet {
        !self.filled()
    }

    /// Whether all ten pieces are on the board. Nine can fill it too, but that is no solution.
    pub fn is_complete(self) -> bool {
        !self.slots.contains(&UNPLACED)
    }

    /// Whether every piece of this board lies in the same place on `other`.
    pub fn is_subset(self, other: Board) -> bool {
        self.spots().all(|spot| other.spot(spot.colour) == spot)
    }

    /// The position with only some of its pieces.
    #[must_use]
    pub fn keeping(self, keep: impl Fn(Colour) -> bool) -> Board {
        let others = Colour::ALL.into_iter().filter(|&colour| !keep(colour));
        others.fold(self, Board::without)
    }

    /// The position after turning the whole board by half a turn.
    #[must_use]
    pub fn half_turn(self) -> Board {
        let slots = Colour::ALL.map(|colour| self.spot(colour).half_turn().slot);
        Board { slots }
    }

    /// The placements of unplaced pieces that cover a cell and fit, whether or not they lead to a
    /// solution. They come in the order of their text.
    ///
    /// ```
    /// use iqfit_core::Board;
    ///
    /// let board: Board = "b52Ng82EI63SL02Wn12So40NP60Ss23SY11N".parse()?;
    /// assert_eq!(board.viable("00".parse()?), ["r00N".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn viable(self, cell: Cell) -> Vec<Placement> {
        let vacant = self.vacant();
        let fits = |spot: &Spot| !self.contains(spot.colour) & spot.cells().is_subset(vacant);
        covers::of(cell)
            .iter()
            .copied()
            .filter(fits)
            .map(Spot::placement)
            .collect()
    }

    /// How many pieces lie on this flip.
    pub(crate) fn count_flip(self, flip: Flip) -> usize {
        let lies_so = |colour| self.contains(colour) & (self.spot(colour).flip() == flip);
        Colour::ALL.into_iter().map(lies_so).map(usize::from).sum()
    }

    /// Every placement of an unplaced piece that overlaps nothing.
    pub(crate) fn fitting(self) -> impl Iterator<Item = Spot> {
        let vacant = self.vacant();
        self.unplaced()
            .flat_map(Spot::all_of)
            .filter(move |spot| spot.cells().is_subset(vacant))
    }

    /// A spot with no cells if the piece is unplaced.
    pub(crate) const fn spot(self, colour: Colour) -> Spot {
        Spot {
            colour,
            slot: self.slots[colour as usize],
        }
    }

    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        let all = Colour::ALL.into_iter().map(move |colour| self.spot(colour));
        all.filter(|spot| spot.slot != UNPLACED)
    }

    /// The caller knows that the spot fits.
    pub(crate) const fn with(mut self, spot: Spot) -> Board {
        self.slots[spot.colour as usize] = spot.slot;
        self
    }

    pub(crate) const fn without(self, colour: Colour) -> Board {
        self.with(Spot {
            colour,
            slot: UNPLACED,
        })
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::EMPTY
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut codes = [[0; 4]; Colour::ALL.len()];
        let mut count = 0;
        for colour in Colour::ALL {
            codes[count] = self.spot(colour).ascii();
            count += usize::from(self.contains(colour));
        }
        let text = str::from_utf8(codes[..count].as_flattened()).map_err(|_| fmt::Error)?;
        f.pad(if count == 0 { "empty" } else { text })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
