//! The plain techniques: what shows at a glance that a position cannot be finished.

use core::fmt;

use super::{Need, need::Needs, notes::Notes};
use crate::{
    rules::{CellSet, Colour, Flip},
    text::words,
};

/// Why a position plainly cannot be finished, with no piece tried.
///
/// It displays as a clause, such as "green fits nowhere".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum DeadEnd {
    /// None of the pieces left can cover any of these cells.
    Pocket(CellSet),
    /// These cells are cut off, and the pieces left cannot add up to their number.
    Region(CellSet),
    /// This piece fits nowhere.
    NoRoom(Colour),
    /// Too many pieces lie on this flip: every solution has six singles and four doubles.
    TooMany(Flip),
    /// It takes a piece on this flip to meet the need, and enough pieces lie that way already.
    WrongFlip(Need, Flip),
}

impl DeadEnd {
    /// The cells to point at, if any.
    pub fn cells(self) -> CellSet {
        match self {
            DeadEnd::Pocket(cells) | DeadEnd::Region(cells) => cells,
            DeadEnd::WrongFlip(Need::Cell(cell), _) => cell.into(),
            _ => CellSet::EMPTY,
        }
    }
}

impl Notes {
    /// The dead end that is easiest to see, if there is any.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        let needs = self.needs;
        let unmet = needs.unmet_by(&self.ways, needs.fitting());
        let mut regions = needs.cells().regions();
        let walled_in = regions.find(|region| region.is_subset(unmet.cells()));
        let pocket = walled_in.or_else(|| unmet.cells().regions().next());
        (pocket.map(DeadEnd::Pocket))
            .or_else(|| needs.excess_flip().map(DeadEnd::TooMany))
            .or_else(|| needs.impossible_region().map(DeadEnd::Region))
            .or_else(|| unmet.pieces().next().map(DeadEnd::NoRoom))
            .or_else(|| {
                let need = needs.unmet_by(&self.ways, needs.allowed()).iter().next()?;
                let used_up = Flip::ALL.into_iter().find(|&flip| needs.quota(flip) == 0)?;
                Some(DeadEnd::WrongFlip(need, used_up))
            })
    }
}

impl Needs {
    pub fn excess_flip(self) -> Option<Flip> {
        Flip::ALL.into_iter().find(|&flip| self.quota(flip) < 0)
    }
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lying = |flip| match flip {
            Flip::Single => ("six", "one ball"),
            Flip::Double => ("four", "two balls"),
        };
        match *self {
            DeadEnd::Pocket(cells) => write!(f, "no piece can cover {}", words::cells(cells)),
            DeadEnd::Region(cells) => write!(
                f,
                "{} are cut off, and the pieces left cannot add up to {}",
                words::cells(cells),
                cells.len()
            ),
            DeadEnd::NoRoom(piece) => write!(f, "{piece} fits nowhere"),
            DeadEnd::TooMany(flip) => {
                let (quota, balls) = lying(flip);
                write!(
                    f,
                    "too many pieces show {balls} beside the spine, where a solution has exactly {quota}"
                )
            }
            DeadEnd::WrongFlip(need, flip) => {
                let (quota, balls) = lying(flip);
                match need {
                    Need::Cell(cell) => write!(f, "whatever covers {}", words::cell(cell))?,
                    Need::Piece(piece) => write!(f, "wherever {piece} goes, it")?,
                }
                write!(
                    f,
                    " shows {balls} beside its spine, but a solution has just {quota} like that, and they are down"
                )
            }
        }
    }
}
