//! The classic game's presets: blocks and holes dropped at random into an open room.

use super::{Preset, Puzzle, dice::Dice};
use crate::{
    analysis::rating::bitboard::{Arrangement, Bitboard},
    rules::{Direction, Rules},
    solver::{Budget, Limit, Meter},
};

/// The first room that can be won.
pub(super) fn generate(
    mut dice: Dice,
    preset: Preset,
    rules: Rules,
    budget: Budget<'_>,
) -> Result<Puzzle, Limit> {
    let (width, height, pairs) = match preset {
        Preset::Easy => (5, 4, 1),
        Preset::Medium => (8, 5, 3),
        Preset::Hard => (10, 8, 10),
    };
    let room = Bitboard::open(width, height);
    let floor = room.floor();
    let middle = room.between(floor, Direction::Left) & room.between(floor, Direction::Up);
    let mut meter = Meter::new(budget);
    // Over nine in ten rooms pass, and the dice are our own, so this ends at once.
    loop {
        meter.spend(floor.len())?;
        let blocks = dice.cells(middle, pairs);
        let holes = dice.cells(middle - blocks, pairs);
        let player = dice.cell(middle - blocks - holes);
        let level = room.level(Arrangement {
            blocks,
            holes,
            player,
        });
        // The caller's budget must not decide which room is passed over, so this has its own.
        if let Ok(rating) = level.start(rules).rate(Budget::QUICK) {
            return Ok(Puzzle::new(level, rules, rating));
        }
    }
}
