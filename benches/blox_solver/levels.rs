//! The levels that the solver is timed on.

use blox_core::Level;
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

/// Open rooms of 10 by 8 with everything dropped at random off the edge. A few cannot be won.
pub fn random_rooms(blocks: usize, count: usize, seed: u64) -> Vec<Level> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let room = |_| {
        let mut rows = vec![vec!['X'; 12]; 10];
        rows[1..9].iter_mut().for_each(|row| row[1..11].fill(' '));
        let inner = (2..8).flat_map(|row| (2..10).map(move |column| (row, column)));
        let mut free = Vec::from_iter(inner);
        for thing in format!("P{}", "*O".repeat(blocks)).chars() {
            let (row, column) = free.swap_remove(rng.next_u32() as usize % free.len());
            rows[row][column] = thing;
        }
        level_of(&rows)
    };
    (0..count).map(room).collect()
}

/// A level in all eight ways that mirroring and transposing give.
pub fn images(level: &Level) -> Vec<Level> {
    let text = level.to_string();
    let width = usize::from(level.width());
    let padded = |row| format!("{row:width$}").chars().collect();
    let mut rows: Vec<Vec<char>> = text.lines().map(padded).collect();
    let next = |step| {
        if step % 2 == 0 {
            rows.reverse();
        } else {
            let column = |column| rows.iter().map(|row: &Vec<char>| row[column]).collect();
            rows = (0..rows[0].len()).map(column).collect();
        }
        level_of(&rows)
    };
    (0..8).map(next).collect()
}

fn level_of(rows: &[Vec<char>]) -> Level {
    let lines = Vec::from_iter(rows.iter().map(String::from_iter));
    lines.join("\n").parse().expect("it is a level")
}
