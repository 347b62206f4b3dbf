//! Walls and holes that the generator is still working on, and random changes to them.

use super::dice::Dice;
use crate::{
    analysis::rating::room::{Cells, Room},
    rules::Direction::{self, Down, Left, Right, Up},
};

/// The rectangle that every design stays in.
const FRAME: Room = Room::empty(10, 8);

/// A room and its holes. Where the blocks go is found by playing backwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Design {
    /// Every cell but the walls.
    pub(crate) open: Cells,
    pub(crate) holes: Cells,
}

impl Design {
    /// A small random cave with this many holes.
    pub(crate) fn carve(holes: usize, dice: &mut Dice<'_>) -> Self {
        let cells = 16 + dice.below(8) as u32;
        let open = dice.cell(FRAME.open);
        let mut design = Self { open, holes: 0 };
        while design.open.count_ones() < cells {
            design.dig(dice);
            design.dig_square(dice);
        }
        design.holes = dice.cells(design.open, holes);
        design
    }

    pub(crate) fn hole_count(&self) -> usize {
        self.holes.count_ones() as usize
    }

    pub(crate) fn room(&self) -> Room {
        FRAME.part(self.open)
    }

    /// A few random changes to a design whose hardest solution goes over the `used` cells.
    /// Gives `None` if they cut a hole off.
    pub(crate) fn changed(mut self, used: Cells, dice: &mut Dice<'_>) -> Option<Self> {
        // Walling up the rest keeps that solution, and leaves fewer positions to go through.
        if dice.below(2) == 0 {
            self.open = used;
        }
        for _ in 0..=dice.below(3) {
            match dice.below(9) {
                0 | 1 => self.open &= !dice.cell(used & !self.holes),
                2 | 3 => self.dig_square(dice),
                4 => self.dig(dice),
                _ => self.move_hole(dice),
            }
        }
        self.open = self.room().region(dice.cell(self.holes), 0);
        (self.holes & !self.open == 0).then_some(self)
    }

    /// The design with one more hole, on or beside the `used` cells.
    pub(crate) fn with_another_hole(mut self, used: Cells, dice: &mut Dice<'_>) -> Self {
        self.put_hole(around(used), dice);
        self
    }

    fn dig(&mut self, dice: &mut Dice<'_>) {
        self.open |= dice.cell(around(self.open) & !self.open);
    }

    /// Clears two cells by two, which is the least room that a block can be turned in.
    fn dig_square(&mut self, dice: &mut Dice<'_>) {
        let mut square = dice.cell(around(self.open));
        for axis in [[Left, Right], [Up, Down]] {
            square |= FRAME.step(square, dice.pick(&axis));
        }
        self.open |= square;
    }

    fn move_hole(&mut self, dice: &mut Dice<'_>) {
        let hole = dice.cell(self.holes);
        self.holes ^= hole;
        let places = [
            around(hole),
            around(self.holes),
            self.open,
            around(self.open) & !self.open,
        ];
        if !self.put_hole(dice.pick(&places), dice) {
            self.holes |= hole;
        }
    }

    fn put_hole(&mut self, places: Cells, dice: &mut Dice<'_>) -> bool {
        let hole = dice.cell(places & !self.holes);
        self.holes |= hole;
        self.open |= hole;
        hole != 0
    }
}

/// The cells of the frame that are next to one of these.
fn around(cells: Cells) -> Cells {
    let steps = Direction::ALL.map(|way| FRAME.step(cells, way));
    steps.into_iter().fold(0, |all, step| all | step)
}
