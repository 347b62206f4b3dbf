//! The walls and holes of a room that is being made, and random changes to them.

use super::{dice::Dice, floor_plan::RoomPlan};
use crate::{
    analysis::rating::cell_set::CellSet,
    rules::Direction::{Down, Left, Right, Up},
};

/// A room without its blocks. Where those go is found by playing backwards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    /// Every cell but the walls.
    pub(super) floor: CellSet,
    pub(super) holes: CellSet,
}

impl Layout {
    /// A random room of about this much floor, with this many of the plan's holes.
    pub(super) fn random(plan: &RoomPlan, floor: usize, holes: usize, dice: &mut Dice) -> Self {
        let first_hole = plan.row.first().copied().unwrap_or_default();
        let ends = (plan.frame.around(first_hole) & plan.area) | plan.entrance;
        let mut layout = Self {
            floor: dice.cell(if ends.is_empty() { plan.area } else { ends }),
            holes: CellSet::EMPTY,
        };
        let is_done = |made: CellSet| made.len() >= floor && ends.is_subset(made);
        while !is_done(layout.floor) && !layout.edge(plan).is_empty() {
            layout.dig(plan, dice);
            layout.dig_square(plan, dice);
        }
        (0..holes).fold(layout, |it, _| it.with_another_hole(plan, it.floor, dice))
    }

    /// This layout with a few random changes, unless they cut something off. Its hardest solution
    /// goes over the `covered` cells.
    pub(super) fn changed(
        mut self,
        plan: &RoomPlan,
        covered: CellSet,
        dice: &mut Dice,
    ) -> Option<Self> {
        // Walling up other cells keeps that solution, and leaves fewer positions to go through.
        match dice.below(4) {
            0 => self.floor = covered,
            1 => self.floor = covered | (plan.frame.around(covered) & self.floor),
            _ => {}
        }
        for _ in 0..=dice.below(3) {
            match dice.below(if plan.row.is_empty() { 9 } else { 5 }) {
                0 | 1 => self.floor -= dice.cell(covered - self.holes),
                2 | 3 => self.dig_square(plan, dice),
                4 => self.dig(plan, dice),
                _ => self.move_hole(plan, dice),
            }
        }
        let board = plan.frame.within(self.floor);
        self.floor = board.region(dice.cell(self.holes), CellSet::EMPTY);
        (self.holes | plan.entrance)
            .is_subset(self.floor)
            .then_some(self)
    }

    /// This layout with the next hole of the plan's row, or else with one beside the `near` cells.
    pub(super) fn with_another_hole(
        mut self,
        plan: &RoomPlan,
        near: CellSet,
        dice: &mut Dice,
    ) -> Self {
        let hole = match plan.row.get(self.holes.len()) {
            Some(&hole) => hole,
            None => self.place_for_hole(plan, plan.frame.around(near), dice),
        };
        self.holes |= hole;
        self.floor |= hole;
        self
    }

    fn place_for_hole(&self, plan: &RoomPlan, among: CellSet, dice: &mut Dice) -> CellSet {
        dice.cell((among & plan.area) - self.holes - plan.entrance)
    }

    /// The walls next to the floor that may be dug away.
    fn edge(&self, plan: &RoomPlan) -> CellSet {
        (plan.frame.around(self.floor) & plan.area) - self.floor
    }

    fn dig(&mut self, plan: &RoomPlan, dice: &mut Dice) {
        self.floor |= dice.cell(self.edge(plan));
    }

    /// Clears two cells by two, which is the least room that a block can be turned in.
    fn dig_square(&mut self, plan: &RoomPlan, dice: &mut Dice) {
        let area = plan.frame.within(plan.area);
        let mut square = dice.cell(area.around(self.floor));
        for axis in [[Left, Right], [Up, Down]] {
            square |= area.step(square, dice.pick(&axis));
        }
        self.floor |= square;
    }

    fn move_hole(&mut self, plan: &RoomPlan, dice: &mut Dice) {
        let old = dice.cell(self.holes);
        let places = [
            plan.frame.around(old),
            plan.frame.around(self.holes - old),
            self.floor,
            self.edge(plan),
        ];
        let new = self.place_for_hole(plan, dice.pick(&places), dice);
        if !new.is_empty() {
            self.holes = (self.holes - old) | new;
            self.floor |= new;
        }
    }
}
