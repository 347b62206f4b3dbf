//! IQFit as an exact cover problem for the dancing links of `exact-covers`.

use std::{collections::HashMap, ops::ControlFlow};

use exact_covers::{DlSolver, Solver};
use iqfit_core::{Board, Cell, Colour, Placement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Item {
    Cell(Cell),
    Piece(Colour),
}

/// What is left of a challenge. Making this is not timed, which favours the peer.
pub struct Problem {
    givens: Board,
    items: Vec<Item>,
    options: Vec<Vec<Item>>,
    placements: HashMap<Vec<Item>, Placement>,
}

impl Problem {
    pub fn new(givens: Board) -> Problem {
        let cells = || givens.vacant().iter();
        let items = cells()
            .map(Item::Cell)
            .chain(givens.unplaced().map(Item::Piece));
        let mut fitting: Vec<Placement> = cells().flat_map(|cell| givens.viable(cell)).collect();
        fitting.sort();
        fitting.dedup();
        let option = |placement: &Placement| -> Vec<Item> {
            let cells = placement.cells().unwrap_or_default().iter().map(Item::Cell);
            cells.chain([Item::Piece(placement.colour())]).collect()
        };
        Problem {
            givens,
            items: items.collect(),
            options: fitting.iter().map(option).collect(),
            placements: fitting
                .iter()
                .map(|placement| (option(placement), *placement))
                .collect(),
        }
    }

    /// Up to `wanted` solutions.
    pub fn solve(&self, wanted: usize) -> Vec<Board> {
        let mut solver: DlSolver<Item, ()> = DlSolver::new(&self.items, &[]);
        for option in &self.options {
            solver.add_option(option, []);
        }
        let (mut found, mut option) = (Vec::new(), Vec::new());
        solver.solve(|mut solution| {
            let mut board = self.givens;
            while solution.next(&mut option) {
                let mut items: Vec<Item> = option.iter().map(|(item, _)| **item).collect();
                items.sort();
                board
                    .place(self.placements[&items])
                    .expect("a cover has no overlap");
            }
            found.push(board);
            if found.len() < wanted {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        found
    }
}
