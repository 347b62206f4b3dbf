//! The levels that the solver is timed on.

use blox_core::Level;
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

/// A kind of room, by its size inside the border.
#[derive(Clone, Copy)]
pub struct Rooms {
    pub width: usize,
    pub height: usize,
    pub blocks: usize,
    pub wall_percent: u32,
}

impl Rooms {
    pub const fn open(width: usize, height: usize, blocks: usize) -> Self {
        Self {
            width,
            height,
            blocks,
            wall_percent: 0,
        }
    }

    /// Everything is dropped at random, but not beside a wall. Some cannot be won.
    pub fn random(self, count: usize, seed: u64) -> Vec<Level> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let rooms = std::iter::repeat_with(|| self.room(&mut rng));
        rooms.flatten().take(count).collect()
    }

    fn room(self, rng: &mut ChaCha8Rng) -> Option<Level> {
        let mut rows = vec![vec!['X'; self.width + 2]; self.height + 2];
        let cells = (1..=self.height).flat_map(|row| (1..=self.width).map(move |it| (row, it)));
        for (row, column) in cells.clone() {
            if self.wall_percent == 0 || rng.next_u32() % 100 >= self.wall_percent {
                rows[row][column] = ' ';
            }
        }
        let mut free = Vec::from_iter(cells.filter(|&(row, column)| {
            let across = rows[row][column - 1..=column + 1].iter();
            let around = [&rows[row - 1][column], &rows[row + 1][column]];
            across.chain(around).all(|&tile| tile == ' ')
        }));
        for thing in format!("P{}", "*O".repeat(self.blocks)).chars() {
            let place = (rng.next_u32() as usize).checked_rem(free.len())?;
            let (row, column) = free.swap_remove(place);
            rows[row][column] = thing;
        }
        let lines = Vec::from_iter(rows.iter().map(String::from_iter));
        Some(lines.join("\n").parse().expect("it is a level"))
    }
}

impl std::fmt::Display for Rooms {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}, {} blocks", self.width, self.height, self.blocks)?;
        match self.wall_percent {
            0 => Ok(()),
            percent => write!(f, ", {percent}% walls"),
        }
    }
}
