//! The tuned count of steps against a plain one, on every instruction set that this processor has.

use alloc::vec::Vec;

use proptest::{prelude::*, test_runner::RngSeed};

use super::steps::Player;
use crate::{
    generator::Generator,
    rules::{Board, Colour, reach::unreachable_cells, spot::Spot},
    solver::instruction_sets,
};

/// The plain reference: list the placements for each cell and each piece, and choose among them.
fn options(board: Board) -> Vec<Board> {
    let fitting: Vec<Spot> = board.fitting().collect();
    let those = |keep: &dyn Fn(&Spot) -> bool| -> Vec<Board> {
        let kept = fitting.iter().copied().filter(keep);
        kept.map(|spot| board.with(spot)).collect()
    };
    let cells = board
        .vacant()
        .iter()
        .map(|cell| those(&|spot| spot.cells().contains(cell)));
    let pieces = board
        .unplaced()
        .map(|piece| those(&|spot| spot.colour == piece));
    let all = cells.chain(pieces.filter(|places| places.len() < 2));
    all.min_by_key(Vec::len).unwrap_or_default()
}

fn steps_to_refute(board: Board) -> usize {
    match unreachable_cells(board.vacant().bits()) {
        0 => {
            1 + options(board)
                .into_iter()
                .map(steps_to_refute)
                .sum::<usize>()
        }
        _ => 1,
    }
}

fn fewest_steps(board: Board) -> usize {
    let (right, wrong): (Vec<_>, Vec<_>) = options(board)
        .into_iter()
        .partition(|next| next.solve().is_some());
    let rest = right.into_iter().map(|next| 1 + fewest_steps(next)).min();
    wrong.into_iter().map(steps_to_refute).sum::<usize>() + rest.unwrap_or(0)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_instruction_set_agrees_with_the_reference(
        seed: u64,
        kept in prop::sample::subsequence(Colour::ALL.to_vec(), 2..=6),
    ) {
        let solution = Generator::new(seed).generate_minimal().solution;
        let board = kept.into_iter().map(|piece| solution.spot(piece)).fold(Board::EMPTY, Board::with);
        let expected = fewest_steps(board);
        for instructions in instruction_sets() {
            let player = Player::new(instructions, board.count_solutions_up_to(2) == 1);
            prop_assert_eq!(player.steps(board, solution), expected);
        }
    }
}
