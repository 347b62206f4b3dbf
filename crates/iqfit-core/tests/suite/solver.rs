//! Properties of the search and of placing pieces.

use std::collections::HashSet;

use iqfit_core::{Board, Cell, Orientation, Placement, Uniqueness};
use proptest::prelude::*;

use crate::{config, placements, positions};

#[test]
fn of_two_ways_to_colour_a_tiling_the_same_comes_first_as_ever() {
    let first = crate::board("g82EI63SL02Ws23S").solve().unwrap();
    assert_eq!(
        first.to_string(),
        "b00Ng82EI63SL02Wn12So40NP60Sr52Ns23SY11N"
    );
}

#[test]
fn nodes_keep_counting_on_an_open_board() {
    let mut solutions = Board::EMPTY.solutions();
    let counts = [10, 10_000, 100_000, 100_000].map(|more| {
        solutions.nth(more);
        solutions.nodes()
    });
    assert!(
        counts.is_sorted_by(|before, after| before + 10_000 < *after),
        "{counts:?}"
    );
}

#[test]
fn open_boards_are_rated_by_their_easiest_way() {
    for (text, score, steps) in [("empty", 85, 32), ("Y63S", 91, 66), ("L41E", 145, 4_847)] {
        let rating = crate::board(text).rate().unwrap();
        assert_eq!((rating.score(), rating.steps()), (score, steps), "{text}");
    }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn solutions_are_complete_different_and_keep_the_givens(board in positions(1)) {
        let solutions: Vec<Board> = board.solutions().collect();
        prop_assert_eq!(solutions.iter().collect::<HashSet<_>>().len(), solutions.len());
        for solution in solutions {
            prop_assert_eq!(Board::from_placements(solution.placements()), Ok(solution));
            prop_assert!(solution.is_complete() && solution.vacant().is_empty() && board.is_subset(solution));
        }
    }

    #[test]
    fn viable_lists_what_covers_the_cell_and_fits_in_text_order(board in positions(0), cell in prop::sample::select(&Cell::ALL[..])) {
        let is_viable = |placement: &Placement| {
            placement.cells().is_some_and(|cells| cells.contains(cell)) && { board }.place(*placement).is_ok()
        };
        let all = Orientation::ALL.into_iter().flat_map(|way| Cell::ALL.map(|corner| way.at(corner)));
        let mut expected: Vec<Placement> = all.filter(is_viable).collect();
        expected.sort_by_key(Placement::to_string);
        prop_assert_eq!(board.viable(cell), expected);
    }

    #[test]
    fn every_way_of_asking_agrees(board in positions(1), limit in 0..5usize) {
        let solutions: Vec<Board> = board.solutions().collect();
        prop_assert_eq!(board.solve(), solutions.first().copied());
        prop_assert_eq!(board.count_solutions(), solutions.len());
        prop_assert_eq!(board.count_solutions_up_to(limit), solutions.len().min(limit));
        prop_assert_eq!(board.obstacle().is_some(), solutions.is_empty());
        prop_assert_eq!(board.rate().is_err(), solutions.is_empty());
        let uniqueness = match solutions[..] {
            [] => Uniqueness::None,
            [only] => Uniqueness::One(only),
            [first, second, ..] => Uniqueness::Several(first, second),
        };
        prop_assert_eq!(board.solve_unique(), uniqueness);
    }

    #[test]
    fn a_half_turn_keeps_the_count_and_the_rating(board in positions(1)) {
        let turned = board.half_turn();
        prop_assert_eq!(turned.half_turn(), board);
        prop_assert_eq!(turned.count_solutions(), board.count_solutions());
        prop_assert_eq!(turned.rate().ok(), board.rate().ok());
    }

    #[test]
    fn remove_inverts_place_and_a_refusal_changes_nothing(board in positions(0), placement in placements()) {
        let mut changed = board;
        let fits = changed.place(placement).is_ok();
        if fits {
            prop_assert_eq!(changed.remove(placement.colour()), Some(placement));
        }
        prop_assert_eq!(changed, board);
        for cell in Cell::ALL {
            let covers = placement.cells().is_some_and(|cells| cells.contains(cell));
            prop_assert_eq!(board.viable(cell).contains(&placement), fits && covers);
        }
    }
}
