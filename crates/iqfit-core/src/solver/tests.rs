//! The tuned search against a plain one, on every instruction set that this processor has.

extern crate std;

use std::{vec, vec::Vec};

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    generator::Generator,
    rules::{Cell, Colour, Orientation},
};

/// The plain reference: try every placement on the first vacant cell.
fn reference(board: Board, found: &mut Vec<Board>) {
    let Some(cell) = board.vacant().first() else {
        return found.extend(board.is_complete().then_some(board));
    };
    for orientation in Orientation::ALL {
        let above = orientation.shape().first().unwrap().row();
        let corner = cell
            .row()
            .checked_sub(above)
            .and_then(|row| Cell::new(cell.column(), row));
        let mut next = board;
        if corner.is_some_and(|corner| next.place(orientation.at(corner)).is_ok()) {
            reference(next, found);
        }
    }
}

pub(crate) fn instruction_sets() -> Vec<InstructionSet> {
    let best = instruction_set();
    #[allow(unused_mut, reason = "only x86 has several")]
    let mut all = vec![InstructionSet::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    all.extend(
        [
            best.as_sse4_2().map(InstructionSet::Sse4_2),
            best.as_avx2().map(InstructionSet::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    all
}

/// Some pieces of a solution, and then some placements that fit but may well be wrong.
fn positions() -> impl Strategy<Value = Board> {
    let kept = prop::sample::subsequence(Colour::ALL.to_vec(), 3..=10);
    let strays = prop::collection::vec((0..80usize, 0..50usize), 0..40);
    (any::<u64>(), kept, strays).prop_map(|(seed, kept, strays)| {
        let solution = Generator::new(seed).generate_minimal().solution;
        let mut board = kept.into_iter().fold(Board::EMPTY, |board, colour| {
            board.with(solution.spot(colour))
        });
        for (orientation, corner) in strays {
            _ = board.place(Orientation::ALL[orientation].at(Cell::ALL[corner]));
        }
        board
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_instruction_set_agrees_with_the_reference(board in positions()) {
        let mut expected = Vec::new();
        reference(board, &mut expected);
        expected.sort();
        let usual_order: Vec<Board> = board.solutions().collect();
        for instructions in instruction_sets() {
            let mut found: Vec<Board> = Solutions::new(instructions, board, BatchSize::LARGE).collect();
            prop_assert_eq!(&found, &usual_order);
            found.sort();
            prop_assert_eq!(&found, &expected);
            prop_assert_eq!(board.count_with(instructions), expected.len());
        }
    }
}

#[test]
fn the_region_graph_gives_what_the_search_does_in_the_same_order() {
    for text in ["empty", "b00N", "Y63S", "L41E", "n33S", "n00S"] {
        let givens: Board = text.parse().unwrap();
        let least_colouring = |tiling| Colourings::new(tiling, givens).min();
        let searched: Vec<_> = DepthFirst::new(instruction_set(), givens, BatchSize::SMALL)
            .map(least_colouring)
            .collect();
        let count = givens.solutions().count();
        for instructions in instruction_sets() {
            let listing = Listing::new(
                instructions,
                RegionGraph::new(instructions, givens).unwrap(),
            );
            let listed: Vec<_> = listing.map(least_colouring).collect();
            assert!(listed == searched, "{text} on {instructions:?}");
            assert_eq!(
                givens.count_with(instructions),
                count,
                "{text} on {instructions:?}"
            );
        }
    }
}
