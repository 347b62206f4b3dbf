//! Uses the atlas to count the challenges that give one, two or three pieces and have exactly one
//! solution: `cargo run --release --example iqfit_census`.

use iqfit_core::{Atlas, Board, PlaceError, Placement};

fn main() -> Result<(), PlaceError> {
    let mut unique = [0; 3];
    count_unique(&Atlas::new(), Board::EMPTY, &mut unique)?;
    for (count, givens) in unique.into_iter().zip(1..) {
        println!("{givens} given: {count}");
    }
    Ok(())
}

/// Counts in `unique[n]` the challenges that add `n + 1` pieces to the board.
fn count_unique(atlas: &Atlas, board: Board, unique: &mut [usize]) -> Result<(), PlaceError> {
    let [with_one_more, with_others @ ..] = unique else {
        return Ok(());
    };
    // Adding pieces in order only reaches each challenge once.
    let last = board.placements().last().map(Placement::colour);
    for (placement, solutions) in atlas.next_placements(board) {
        if Some(placement.colour()) > last {
            *with_one_more += usize::from(solutions == 1);
            let mut next = board;
            next.place(placement)?;
            count_unique(atlas, next, with_others)?;
        }
    }
    Ok(())
}
