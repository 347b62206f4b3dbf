//! What NetHack's screen leaves unsaid: rock, doors to nowhere, pits under items, and which `@`
//! is the player.

use alloc::vec::Vec;

use super::layout::Layout;
use crate::{
    rules::{Cell, Direction, Grid},
    text::notation::Glyph,
};

/// Leaves only glyphs that mean what they do in the other notations.
pub(super) fn interpret(layout: &mut Layout<'_>) {
    let find = |wanted| layout.find(move |glyph| glyph == wanted);
    let grid = Grid::solid(layout.size.0, layout.size.1);
    let outside = grid.flood([Cell::new(0, 0)], |cell| layout.get(cell) == Glyph::Rock);
    // Rock within the walls is solid, and so is that behind a door in the outer wall.
    let is_solid = |&cell: &Cell| {
        !outside[grid.index(cell)]
            || cell
                .neighbours()
                .any(|next| layout.get(next) == Glyph::Door)
    };
    let walls: Vec<_> = find(Glyph::Rock).filter(is_solid).collect();
    let pits: Vec<_> = find(Glyph::Covered)
        .filter(|&cell| hides_a_pit(layout, cell))
        .collect();
    let bystanders = bystanders(layout, &grid);
    bystanders
        .into_iter()
        .for_each(|cell| layout.set(cell, Glyph::Floor));
    walls
        .into_iter()
        .for_each(|cell| layout.set(cell, Glyph::Wall));
    pits.into_iter()
        .for_each(|cell| layout.set(cell, Glyph::Hole));
}

/// Humans and elves are `@` too. If just one stands where the boulders are, the rest are those.
fn bystanders(layout: &Layout<'_>, grid: &Grid) -> Vec<Cell> {
    let is_ground = |cell| {
        matches!(
            layout.get(cell),
            Glyph::Floor | Glyph::Block | Glyph::Player | Glyph::Covered
        )
    };
    let among_boulders = grid.flood(layout.find(|glyph| glyph == Glyph::Block), is_ground);
    let (near, far): (Vec<_>, Vec<_>) = layout
        .find(Glyph::is_player)
        .partition(|&cell| among_boulders[grid.index(cell)]);
    if near.len() == 1 { far } else { Vec::new() }
}

/// A corridor of pits fills from its end, so a covered cell between two open ones is open too.
fn hides_a_pit(layout: &Layout<'_>, cell: Cell) -> bool {
    let is_wall = |way| layout.get(cell.neighbour(way)) == Glyph::Wall;
    let leads_to_a_pit = |way| {
        let mut next = cell.neighbour(way);
        while layout.get(next) == Glyph::Covered {
            next = next.neighbour(way);
        }
        layout.get(next) == Glyph::Hole
    };
    let (walls, ways): (Vec<_>, Vec<_>) = Direction::ALL.into_iter().partition(|&way| is_wall(way));
    walls.len() == 2 && ways.into_iter().all(leads_to_a_pit)
}
