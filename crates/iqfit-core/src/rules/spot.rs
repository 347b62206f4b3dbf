//! Placements that lie on the board, numbered so that everything about one is a table lookup.

use super::{Cell, CellSet, Colour, Flip, Orientation, Placement};

/// A placement on the board. The `slot` numbers it among its piece's: flip, direction, corner.
///
/// Two pieces that can have the same shape have the same slot when they cover the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub colour: Colour,
    pub slot: u8,
}

/// No placement has this slot, so it stands for a piece that is off the board.
pub(crate) const UNPLACED: u8 = u8::MAX;

/// No orientation has more corners than this.
const CORNERS: usize = 32;

struct Tables {
    cells: [CellSet; Spot::LIMIT],
    corners: [Cell; Spot::LIMIT],
    ascii: [[u8; 4]; Spot::LIMIT],
    half_turns: [u8; Spot::LIMIT],
}

static TABLES: Tables = {
    let mut tables = Tables {
        cells: [CellSet::EMPTY; Spot::LIMIT],
        corners: [Cell::ALL[0]; Spot::LIMIT],
        ascii: [[0; 4]; Spot::LIMIT],
        half_turns: [UNPLACED; Spot::LIMIT],
    };
    const_for!(orientation in 0..Orientation::ALL.len() => const_for!(corner in 0..Cell::ALL.len() => {
        let placement = Orientation::ALL[orientation].at(Cell::ALL[corner]);
        if let (Some(spot), Some(cells)) = (Spot::of(placement), placement.cells()) {
            assert!(spot.slot != UNPLACED && tables.cells[spot.index()].is_empty());
            tables.cells[spot.index()] = cells;
            tables.corners[spot.index()] = placement.corner;
            tables.ascii[spot.index()] = placement.to_ascii();
            tables.half_turns[spot.index()] = Spot::of(half_turn(placement)).unwrap().slot;
        }
    }));
    tables
};

impl Spot {
    /// Every [`Spot::index`] is below this.
    pub const LIMIT: usize = Colour::ALL.len() << u8::BITS;

    /// `None` if the placement hangs over the edge.
    pub const fn of(placement: Placement) -> Option<Spot> {
        if placement.cells().is_none() {
            return None;
        }
        let Placement {
            orientation,
            corner,
        } = placement;
        let rows = Cell::ROWS + 1 - orientation.height();
        let first_slot = (orientation.index() * CORNERS) as u8;
        let slot = first_slot + corner.column() * rows + corner.row();
        Some(Spot {
            colour: orientation.colour,
            slot,
        })
    }

    /// The placement that has this as the first of its cells, if that lies on the board.
    pub const fn starting_at(first: Cell, orientation: Orientation) -> Option<Spot> {
        let inset = orientation.shape().bits().trailing_zeros() as usize;
        if (first.row() as usize) < inset {
            return None;
        }
        Spot::of(orientation.at(Cell::ALL[first.index() - inset]))
    }

    /// Every placement of a piece.
    pub fn all_of(colour: Colour) -> impl Iterator<Item = Spot> {
        let slots = (0..UNPLACED).map(move |slot| Spot { colour, slot });
        slots.filter(|spot| !spot.cells().is_empty())
    }

    /// The placement of a piece that covers exactly these cells.
    pub fn covering(colour: Colour, cells: CellSet) -> Option<Spot> {
        let first = cells.first()?;
        let ways = Orientation::ALL.len() / Colour::ALL.len();
        let mut orientations = Orientation::ALL[colour as usize * ways..].iter().take(ways);
        orientations.find_map(|orientation| {
            Spot::starting_at(first, *orientation).filter(|spot| spot.cells() == cells)
        })
    }

    /// The spot with an index below [`Spot::LIMIT`]. It may be one with no cells.
    pub const fn from_index(index: usize) -> Spot {
        Spot {
            colour: Colour::ALL[index >> u8::BITS],
            slot: index as u8,
        }
    }

    pub const fn index(self) -> usize {
        (self.colour as usize) << u8::BITS | self.slot as usize
    }

    /// Empty for [`UNPLACED`].
    pub const fn cells(self) -> CellSet {
        TABLES.cells[self.index()]
    }

    pub const fn ascii(self) -> [u8; 4] {
        TABLES.ascii[self.index()]
    }

    pub const fn flip(self) -> Flip {
        Flip::ALL[self.slot as usize / (4 * CORNERS)]
    }

    pub const fn placement(self) -> Placement {
        Orientation::ALL[self.index() / CORNERS].at(TABLES.corners[self.index()])
    }

    /// Where the piece lies after a half turn of the board. An unplaced piece stays unplaced.
    pub const fn half_turn(self) -> Spot {
        let slot = TABLES.half_turns[self.index()];
        Spot { slot, ..self }
    }
}

/// The same for a placement that lies on the board.
const fn half_turn(placement: Placement) -> Placement {
    let Placement {
        orientation,
        corner,
    } = placement;
    let column = Cell::COLUMNS - orientation.width() - corner.column();
    let row = Cell::ROWS - orientation.height() - corner.row();
    orientation
        .turned()
        .turned()
        .at(Cell::new(column, row).unwrap())
}
