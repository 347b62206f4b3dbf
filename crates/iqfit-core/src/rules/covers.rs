//! For each cell, every placement that covers it.

use super::{Cell, Colour, Direction, Flip, Orientation, spot::Spot};

/// No cell has more.
const MOST: usize = 342;

struct Covers {
    spots: [Spot; MOST],
    len: usize,
}

/// In the order of their text: capitals first, then by letter, corner and direction's letter.
static COVERS: [Covers; Cell::ALL.len()] = {
    const FLIPS: [Flip; 2] = [Flip::Double, Flip::Single];
    const DIRECTIONS: [Direction; 4] = [
        Direction::East,
        Direction::North,
        Direction::South,
        Direction::West,
    ];
    const NONE: Covers = Covers {
        spots: [Spot::from_index(0); MOST],
        len: 0,
    };
    let mut table = [NONE; Cell::ALL.len()];
    const_for!(letter in 0..20 => const_for!(place in 0..4 * Cell::ALL.len() => {
        let orientation = Orientation {
            colour: Colour::ALL[letter % 10],
            flip: FLIPS[letter / 10],
            direction: DIRECTIONS[place % 4],
        };
        if let Some(spot) = Spot::of(orientation.at(Cell::ALL[place / 4])) {
            let mut cells = spot.cells().bits();
            while cells != 0 {
                let covers = &mut table[cells.trailing_zeros() as usize];
                covers.spots[covers.len] = spot;
                covers.len += 1;
                cells &= cells - 1;
            }
        }
    }));
    table
};

pub(crate) fn of(cell: Cell) -> &'static [Spot] {
    let covers = &COVERS[cell.index()];
    &covers.spots[..covers.len]
}
