//! The known figures of the puzzle, and its traps.

use std::collections::HashSet;

use iqfit_core::{Board, Cell, CellSet, Flip, Obstacle, Orientation, Placement, Uniqueness};
use sha2::{Digest, Sha256};

use crate::{NINE, board};

fn placements_on_the_board() -> impl Iterator<Item = Placement> {
    let all = Orientation::ALL
        .into_iter()
        .flat_map(|orientation| Cell::ALL.map(|cell| orientation.at(cell)));
    all.filter(|placement| placement.cells().is_some())
}

#[test]
fn there_are_2048_placements_and_viable_finds_them_all() {
    let viable: HashSet<Placement> = Cell::ALL
        .into_iter()
        .flat_map(|cell| Board::EMPTY.viable(cell))
        .collect();
    assert_eq!(viable.len(), 2_048);
    assert_eq!(viable, placements_on_the_board().collect());
}

#[test]
fn the_solutions_have_the_known_number_and_digest() {
    let solutions: Vec<Board> = Board::EMPTY.solutions().collect();
    assert_eq!(
        (solutions.len(), Board::EMPTY.count_solutions()),
        (301_350, 301_350)
    );

    let mut lines: Vec<String> = solutions
        .iter()
        .map(|solution| format!("{solution}\n"))
        .collect();
    lines.sort_unstable();
    assert_eq!(
        format!("{:x}", Sha256::digest(lines.concat())),
        "6c6133ef057a56837a0c4df22c2eca7db412141c1d28d4490b67d077d27222a7"
    );

    let used: HashSet<Placement> = solutions
        .iter()
        .flat_map(|solution| solution.placements())
        .collect();
    assert_eq!(used.len(), 1_748);
}

/// Nine pieces reach fifty balls with one single at most, which keeps this search small.
#[test]
fn nine_pieces_fill_the_board_in_810_ways_and_none_is_a_solution() {
    fn fill(board: Board, singles: usize, starting_at: &[Vec<(Placement, CellSet)>]) -> usize {
        let vacant = board.vacant();
        let Some(cell) = vacant.first() else {
            assert_eq!(
                (board.piece_count(), board.solve(), board.is_complete()),
                (9, None, false)
            );
            return 1;
        };
        let mut count = 0;
        for &(placement, cells) in &starting_at[usize::from(cell.column() * 5 + cell.row())] {
            let (mut next, singles) = (
                board,
                singles + usize::from(placement.orientation.flip == Flip::Single),
            );
            if singles <= 1 && cells.is_subset(vacant) && next.place(placement).is_ok() {
                count += fill(next, singles, starting_at);
            }
        }
        count
    }
    let starting_at = Cell::ALL.map(|cell| {
        let all =
            placements_on_the_board().map(|placement| (placement, placement.cells().unwrap()));
        all.filter(|(_, cells)| cells.first() == Some(cell))
            .collect()
    });
    assert_eq!(fill(Board::EMPTY, 0, &starting_at), 810);
    assert_eq!(
        board(NINE).obstacle(),
        Some(Obstacle::LeftOver("navy".parse().unwrap()))
    );
}

#[test]
fn pieces_with_one_shape_swap_to_give_another_solution() {
    let Uniqueness::Several(first, second) = board("g82EI63SL02Ws23S").solve_unique() else {
        panic!("blue and red can swap");
    };
    let expected = [
        "b52Ng82EI63SL02Wn12So40NP60Sr00Ns23SY11N",
        "b00Ng82EI63SL02Wn12So40NP60Sr52Ns23SY11N",
    ];
    assert_eq!(HashSet::from([first, second]), expected.map(board).into());
}
