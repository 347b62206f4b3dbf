//! One form for all the ways to draw a puzzle.

use crate::rules::{Cell, Level, Moves, Symmetry, Tile};

/// A level in its canonical form, and the way back to the level as it was drawn.
///
/// Two levels have equal [`Canonical::level`]s when they differ only by a [`Symmetry`], by the
/// wall around them, or by floor that the player can never reach. Blocks and holes that are walled
/// off stay, since they count towards the win. For a position in play, see
/// [`State::to_level`](crate::State::to_level).
///
/// ```
/// use blox_core::Level;
///
/// let across: Level = "XXXXX\nXP*OX\nXXXXX".parse()?;
/// let upwards: Level = "XXXXX\nXOX X\nX*XXX\nXPX\nXXX".parse()?;
/// let canonical = upwards.canonical();
/// assert_eq!(canonical.level(), across.canonical().level());
/// assert_eq!(canonical.original_cell(canonical.level().player()), Some(upwards.player()));
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Canonical {
    level: Level,
    /// Leads from the canonical level to the original's way round.
    back: Symmetry,
    /// The top left corner of the part of the original that was kept.
    corner: Cell,
}

impl Canonical {
    /// The canonical level: a rectangle with one layer of border, and wall wherever nothing goes.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where a cell of the canonical level lies in the original, if it is on the map.
    pub fn original_cell(&self, cell: Cell) -> Option<Cell> {
        let turned = cell.transformed(self.back, &self.level)?;
        Some(turned.plus(self.corner))
    }

    /// Moves in the canonical level, as moves in the original.
    pub fn original_moves(&self, moves: &Moves) -> Moves {
        moves.transformed(self.back)
    }
}

impl Level {
    /// The form that this level shares with every other drawing of the same puzzle.
    pub fn canonical(&self) -> Canonical {
        let (core, corner) = self.cropped();
        let images = Symmetry::ALL.map(|symmetry| (core.transformed(symmetry), symmetry));
        // Any fixed order would do; this one prefers maps that are wider than high.
        let (level, symmetry) = images
            .iter()
            .min_by_key(|(image, _)| (image.height(), image.player(), image.grid()))
            .unwrap_or(&images[0]);
        Canonical {
            level: level.clone(),
            back: symmetry.inverse(),
            corner,
        }
    }

    /// The cells that matter, in the smallest walled rectangle, and where its top left corner was.
    fn cropped(&self) -> (Self, Cell) {
        let grid = self.grid();
        let reached = self.within_reach();
        let matters = |cell| reached[grid.index(cell)] || grid.get(cell).is_block_or_hole();
        let (inner_corner, (width, height)) =
            Cell::bounds(grid.cells().filter(|&cell| matters(cell)));
        let corner = inner_corner.minus(Cell::new(1, 1));
        let player = self.player().minus(corner);
        let tile = |cell: Cell| match cell.plus(corner) {
            cell if matters(cell) => grid.get(cell),
            _ => Tile::Wall,
        };
        let size = (width + 2, height + 2);
        (Self::from_tiles(size, player, tile), corner)
    }
}
