//! Counts the tilings of the IQFit board, and how they share out over the top-left corner.

use std::time::Instant;

use iqfit_core::{Board, Colour};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let started = Instant::now();
    let count = Board::EMPTY.count_solutions();
    println!("{count} tilings, counted in {:.1?}", started.elapsed());

    let mut by_colour = Colour::ALL.map(|colour| (colour, 0));
    for placement in Board::EMPTY.viable("00".parse()?) {
        let board = Board::from_placements([placement])?;
        by_colour[placement.colour() as usize].1 += board.count_solutions();
    }
    for (colour, count) in by_colour {
        println!("{count:6} have {colour} in the top-left corner");
    }
    Ok(())
}
