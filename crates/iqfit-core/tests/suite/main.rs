//! The crate's promises, tested through its public API.

mod atlas;
mod figures;
mod game;
mod generator;
mod hints;
mod lists;
mod proofs;
mod solver;
mod text;

use iqfit_core::{Board, Cell, Colour, Generator, Need, Orientation, Placement};
use proptest::{prelude::*, test_runner::RngSeed};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn with(mut board: Board, placement: Placement) -> Board {
    board.place(placement).unwrap();
    board
}

/// The placements that fit and meet a need, sorted.
fn ways(board: Board, need: Need) -> Vec<Placement> {
    let mut ways = match need {
        Need::Cell(cell) => board.viable(cell),
        Need::Piece(colour) => {
            let own = Orientation::ALL
                .into_iter()
                .filter(|way| way.colour == colour);
            let all = own.flat_map(|way| Cell::ALL.map(|corner| way.at(corner)));
            let vacant = board.vacant();
            all.filter(|way| way.cells().is_some_and(|cells| cells.is_subset(vacant)))
                .collect()
        }
    };
    ways.sort();
    ways
}

/// Nine pieces that fill the board, with navy left over.
const NINE: &str = "b00NG70SI82EL02NO03SP52NR43SS40NY11N";

/// Any well-formed placement, on the board or not.
fn placements() -> impl Strategy<Value = Placement> {
    (0..80usize, 0..50usize)
        .prop_map(|(orientation, corner)| Orientation::ALL[orientation].at(Cell::ALL[corner]))
}

/// At least so many pieces of some solution.
fn solvable(fewest: usize) -> impl Strategy<Value = Board> {
    let kept = prop::sample::subsequence(Colour::ALL.to_vec(), fewest..=10);
    (any::<u64>(), kept).prop_map(|(seed, kept)| {
        let solution = Generator::new(seed).generate_minimal().solution;
        Board::from_placements(
            kept.into_iter()
                .filter_map(|colour| solution.placement(colour)),
        )
        .unwrap()
    })
}

/// A solvable position, and the same with more pieces that may well be wrong.
fn played(fewest: usize) -> impl Strategy<Value = (Board, Board)> {
    let strays = prop::collection::vec(placements(), 0..60);
    (solvable(fewest), strays).prop_map(|(givens, strays)| {
        let mut board = givens;
        strays.into_iter().for_each(|stray| _ = board.place(stray));
        (givens, board)
    })
}

fn positions(fewest: usize) -> impl Strategy<Value = Board> {
    played(fewest).prop_map(|(_, board)| board)
}
