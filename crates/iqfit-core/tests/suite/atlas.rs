//! The atlas against the search.

use std::{collections::HashMap, sync::LazyLock};

use iqfit_core::{Atlas, Board, Generator};
use proptest::prelude::*;

use crate::{board, config, positions};

static ATLAS: LazyLock<Atlas> = LazyLock::new(Atlas::new);

fn sorted(mut boards: Vec<Board>) -> Vec<Board> {
    boards.sort_unstable();
    boards
}

#[test]
fn it_holds_every_solution() {
    assert_eq!(ATLAS.count_solutions(Board::EMPTY), 301_350);
    assert!(sorted(ATLAS.solutions(Board::EMPTY)) == sorted(Board::EMPTY.solutions().collect()));
}

#[test]
fn random_solutions_come_equally_often() {
    let (position, mut generator) = (board("g82EI63SL02W"), Generator::new(1));
    let count = position.count_solutions();
    assert!(count > 2);
    let mut seen = HashMap::new();
    for _ in 0..1_000 * count {
        *seen
            .entry(ATLAS.random_solution(position, &mut generator))
            .or_insert(0) += 1;
    }
    assert_eq!(seen.len(), count);
    assert!(seen.values().all(|times| (850..1_150).contains(times)));
    assert_eq!(ATLAS.random_solution(board("n00S"), &mut generator), None);
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn it_agrees_with_the_search(board in positions(1)) {
        let expected = sorted(board.solutions().collect());
        prop_assert_eq!(ATLAS.count_solutions(board), expected.len());
        prop_assert_eq!(sorted(ATLAS.solutions(board)), expected);
    }

    #[test]
    fn next_placements_share_out_the_solutions(board in positions(2)) {
        let next = ATLAS.next_placements(board);
        let total: usize = next.iter().map(|&(_, count)| count).sum();
        prop_assert_eq!(total, board.count_solutions() * board.unplaced().count());
        for (placement, count) in next {
            let mut after = board;
            after.place(placement).unwrap();
            prop_assert_eq!(after.count_solutions(), count);
        }
    }
}
