//! The eight ways to turn and mirror a map.

pub(super) mod canonical;

use super::{Cell, Direction, Level, Move, Moves, named_enum};

/// A way to turn or mirror a map. The rules do not notice any of them.
///
/// ```
/// use blox_core::{Level, Moves, Symmetry};
///
/// let level: Level = "XXXXX\nXP*OX\nXXXXX".parse()?;
/// let turn = Symmetry::TurnRight;
/// assert_eq!(level.transformed(turn).to_string(), "XXX\nXPX\nX*X\nXOX\nXXX");
/// assert_eq!("R".parse::<Moves>()?.transformed(turn).to_string(), "D");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity = 0,
    /// Left and right change places.
    MirrorLeftRight = MIRROR_COLUMNS,
    /// Top and bottom change places.
    MirrorTopBottom = MIRROR_ROWS,
    /// A half turn.
    TurnHalf = MIRROR_COLUMNS | MIRROR_ROWS,
    /// Rows become columns: a mirror along the diagonal from the top left.
    Transpose = TRANSPOSE,
    /// A quarter turn clockwise.
    TurnRight = TRANSPOSE | MIRROR_COLUMNS,
    /// A quarter turn anticlockwise.
    TurnLeft = TRANSPOSE | MIRROR_ROWS,
    /// A mirror along the diagonal from the top right.
    AntiTranspose = TRANSPOSE | MIRROR_COLUMNS | MIRROR_ROWS,
}

// Each symmetry is some of these three steps, in this order.
const TRANSPOSE: isize = 4;
const MIRROR_COLUMNS: isize = 1;
const MIRROR_ROWS: isize = 2;

impl Symmetry {
    /// Every symmetry, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::TurnHalf,
        Self::Transpose,
        Self::TurnRight,
        Self::TurnLeft,
        Self::AntiTranspose,
    ];

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        match self {
            Self::TurnRight => Self::TurnLeft,
            Self::TurnLeft => Self::TurnRight,
            other => other,
        }
    }

    /// The text form, such as `turn-right`.
    pub const fn name(self) -> &'static str {
        [
            "identity",
            "mirror-left-right",
            "mirror-top-bottom",
            "turn-half",
            "transpose",
            "turn-right",
            "turn-left",
            "anti-transpose",
        ][self as usize]
    }

    const fn has(self, step: isize) -> bool {
        self as isize & step != 0
    }

    /// A horizontal and a vertical measure, changed over if rows become columns.
    pub(super) fn axes<T>(self, (across, down): (T, T)) -> (T, T) {
        if self.has(TRANSPOSE) {
            (down, across)
        } else {
            (across, down)
        }
    }

    /// Where a cell of a rectangle of this width and height goes.
    pub(super) fn cell(self, cell: Cell, size: (u8, u8)) -> Cell {
        let (column, row) = self.axes((cell.column(), cell.row()));
        let (width, height) = self.axes(size);
        let mirrored = |step, place, length| {
            if self.has(step) {
                length - 1 - place
            } else {
                place
            }
        };
        Cell::new(
            mirrored(MIRROR_COLUMNS, column, width),
            mirrored(MIRROR_ROWS, row, height),
        )
    }
}

named_enum!(Symmetry, "a symmetry, such as turn-right or transpose");

impl Cell {
    /// Where this cell of a level lies once the level is turned or mirrored, if it is on the map.
    pub fn transformed(self, symmetry: Symmetry, level: &Level) -> Option<Self> {
        let grid = level.grid();
        grid.contains(self)
            .then(|| symmetry.cell(self, grid.size()))
    }
}

impl Direction {
    /// This direction on a map that is turned or mirrored.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        let middle = Cell::new(1, 1);
        let image = symmetry.cell(middle.neighbour(self), (3, 3));
        let leads_there = |&way: &Self| middle.neighbour(way) == image;
        Self::ALL.into_iter().find(leads_there).unwrap_or(self)
    }
}

impl Moves {
    /// These moves on a map that is turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let images = Direction::ALL.map(|way| way.transformed(symmetry));
        let image = |step: &Move| Move {
            direction: images[step.direction as usize],
            push: step.push,
        };
        self.iter().map(image).collect()
    }
}

impl Level {
    /// This level, turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let size = symmetry.axes(self.grid().size());
        let source = |cell| symmetry.inverse().cell(cell, size);
        let player = symmetry.cell(self.player(), self.grid().size());
        Self::from_tiles(size, player, |cell| self.tile(source(cell)))
    }
}
