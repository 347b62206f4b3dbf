//! The solver's reasons, budgets and reach.

use std::sync::atomic::{AtomicUsize, Ordering};

use blox_core::{
    Aim, Budget, Cell, Difficulty, Generator, Level, Limit, Obstacle, Preset, Progress, Rules,
    State, Verdict,
};

use crate::{exhaustive::assert_wins, maps::walled};

/// A square room with lanes of blocks and holes: easy to win, and very hard to win in the fewest moves.
fn lanes(size: usize) -> Level {
    let symbol = |row: usize, column: usize| match (row % 3, column % 7) {
        _ if (row, column) == (0, 0) => 'P',
        _ if row + 1 == size || column >= size - size % 7 => ' ',
        (1, 1) => '*',
        (1, 5) => 'O',
        _ => ' ',
    };
    let row = |row| String::from_iter((0..size).map(|column| symbol(row, column)));
    walled(&Vec::from_iter((0..size).map(row)).join("|"))
}

fn solution(start: &State, aim: Aim) -> blox_core::Moves {
    let Verdict::Solved { moves, .. } = start.solve(aim, Budget::new()).verdict else {
        panic!("no solution to\n{start}");
    };
    assert_wins(start, &moves);
    moves
}

#[test]
fn a_simple_reason_is_given_where_there_is_one() {
    for (inside, obstacle) in [
        ("*   |  PO", Obstacle::StuckBlock(Cell::new(1, 1))),
        (
            "P    XO| * * XX|  *O XX|     XX",
            Obstacle::UnreachableHole(Cell::new(7, 1)),
        ),
        ("P* * O|      | O  O |   *  |      ", Obstacle::NoPairing),
        ("PO * O", Obstacle::StuckBlock(Cell::new(4, 1))),
        ("P** OO", Obstacle::StuckBlock(Cell::new(2, 1))),
        ("P* * OO", Obstacle::Exhausted),
    ] {
        let report = walled(inside)
            .start(Rules::SinglePush)
            .solve(Aim::Any, Budget::new());
        assert_eq!(report.verdict, Verdict::Unsolvable(obstacle), "{inside}");
    }
}

#[test]
fn the_largest_map_is_solved_under_both_rules() {
    for rules in Rules::ALL {
        solution(&lanes(126).start(rules), Aim::Any);
    }
    let start = lanes(42).start(Rules::SinglePush);
    let pushes = solution(&start, Aim::FewestPushes).pushes();
    // The holes lie four columns to the right of the blocks.
    assert_eq!(pushes, 4 * start.blocks_left());
}

#[test]
fn each_limit_is_kept_and_named_and_leaves_the_best_so_far() {
    let start = lanes(21).start(Rules::SinglePush);
    let (calls, most_memory) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let tenth_call = |_: Progress| calls.fetch_add(1, Ordering::Relaxed) == 9;
    let watch = |progress: Progress| {
        most_memory.fetch_max(progress.memory, Ordering::Relaxed);
        false
    };
    for (budget, expected) in [
        (Budget::new().with_nodes(20_000), Limit::Nodes),
        (
            Budget::new().with_memory(1 << 20).with_cancel(&watch),
            Limit::Memory,
        ),
        (Budget::new().with_cancel(&tenth_call), Limit::Cancelled),
    ] {
        let report = start.solve(Aim::FewestMoves, budget);
        let Verdict::Unknown {
            limit,
            best: Some(best),
            lower_bound,
        } = report.verdict
        else {
            panic!("{report:?}");
        };
        assert_wins(&start, &best);
        assert_eq!(limit, expected);
        assert!((start.blocks_left()..best.len()).contains(&lower_bound));
        assert!(limit != Limit::Nodes || report.nodes < 20_100);
    }
    assert!((1..=1 << 20).contains(&most_memory.into_inner()));
    assert_eq!(calls.into_inner(), 10);
}

#[test]
fn the_same_budget_gives_the_same_report() {
    let start = lanes(21).start(Rules::MultiPush);
    for aim in Aim::ALL {
        assert_eq!(
            start.solve(aim, Budget::QUICK),
            start.solve(aim, Budget::QUICK)
        );
    }
}

#[test]
fn any_solution_is_not_much_longer_than_the_shortest() {
    let mut generator = Generator::new(4);
    let (mut any, mut shortest) = (0, 0);
    for target in [
        Preset::Medium.into(),
        blox_core::Target::from(Difficulty::ALL[39]),
    ] {
        for _ in 0..20 {
            let start = generator
                .generate(target, Rules::SinglePush)
                .level
                .start(Rules::SinglePush);
            any += solution(&start, Aim::Any).len();
            shortest += solution(&start, Aim::FewestMoves).len();
        }
    }
    assert!(
        shortest <= any && any < shortest * 5 / 4,
        "{any} against {shortest}"
    );
}
