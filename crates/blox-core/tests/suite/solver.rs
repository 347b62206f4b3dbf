//! The solver's reasons, budgets and reach.

use std::sync::atomic::{AtomicUsize, Ordering};

use blox_core::{
    Aim, Budget, Cell, Difficulty, Generator, Level, Limit, Obstacle, Preset, Progress, Rules,
    Solver, State, Symmetry, Verdict,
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

/// A hole keeps the player from the side that one block must be pushed from.
#[test]
fn a_room_that_a_hole_makes_unwinnable_is_proved_so_at_once() {
    let barred = "X  X XXXXX|X  * XXXXX|XXO       |      O * |  *  O O  |   O *  O | *  *  *  |  O   O   |    * * O | P        ";
    for rules in Rules::ALL {
        let report = walled(barred)
            .start(rules)
            .decide(Budget::new().with_nodes(500));
        assert!(
            matches!(report.verdict, Verdict::Unsolvable(Obstacle::StuckBlock(_))),
            "{report:?}"
        );
    }
}

#[test]
fn an_optimum_is_the_same_in_every_mirror_image() {
    let mut generator = Generator::new(12);
    let hard = (0..3).map(|_| generator.generate(Preset::Hard, Rules::SinglePush).level);
    let mut levels = Vec::from_iter(hard.map(|level| (level, Aim::FewestPushes)));
    for difficulty in Difficulty::ALL[5..45].iter().step_by(4) {
        let level = generator.generate(*difficulty, Rules::SinglePush).level;
        levels.extend([
            (level.clone(), Aim::FewestPushes),
            (level, Aim::FewestMoves),
        ]);
    }
    for (level, aim) in levels {
        let optimum =
            |rules, symmetry| aim.cost(&solution(&level.transformed(symmetry).start(rules), aim));
        let [single, multi] = Rules::ALL.map(|rules| Symmetry::ALL.map(|it| optimum(rules, it)));
        assert_eq!(
            (single, multi),
            ([single[0]; 8], [multi[0]; 8]),
            "{aim}\n{level}"
        );
        assert!(multi[0] <= single[0]);
    }
}

/// An empty room with the player in a corner, and blocks and holes at these columns and rows.
fn wide_room(size: usize, blocks: [(usize, usize); 2], holes: [(usize, usize); 2]) -> Level {
    let symbol = |cell| match cell {
        (0, 0) => 'P',
        _ if blocks.contains(&cell) => '*',
        _ if holes.contains(&cell) => 'O',
        _ => ' ',
    };
    let row = |row| String::from_iter((0..size).map(|column| symbol((column, row))));
    walled(&Vec::from_iter((0..size).map(row)).join("|"))
}

#[test]
fn multi_push_never_offers_worse_than_single_push_proves_at_once() {
    let level = wide_room(126, [(10, 100), (90, 20)], [(60, 120), (120, 55)]);
    let fewest = solution(&level.start(Rules::SinglePush), Aim::FewestPushes).pushes();
    let report = level
        .start(Rules::MultiPush)
        .solve(Aim::FewestPushes, Budget::new().with_nodes(200_000));
    assert_eq!(
        (report.verdict.moves().unwrap().pushes(), fewest),
        (135, 135)
    );
}

#[test]
fn the_fewest_moves_are_proved_in_a_wide_room() {
    let start = wide_room(50, [(8, 40), (30, 5)], [(35, 44), (45, 30)]).start(Rules::SinglePush);
    let report = start.solve(Aim::FewestMoves, Budget::new().with_nodes(1_000_000));
    assert!(
        matches!(report.verdict, Verdict::Solved { optimal: true, .. }),
        "{report:?}"
    );
}

#[test]
fn improving_gives_the_callers_solution_or_a_better_one_on_any_budget() {
    let start = walled("P      | *  *  |       |  O  O |       ").start(Rules::SinglePush);
    let wandering = "rlrlrDDldRuuurrrDDldR".parse().unwrap();
    let wandering = start.verify(&wandering).unwrap();
    let length = |aim, nodes| {
        let report = start
            .improve(&wandering, aim, Budget::new().with_nodes(nodes))
            .unwrap();
        start.verify(report.verdict.moves().unwrap()).unwrap().len()
    };
    let fewest = solution(&start, Aim::FewestMoves).len();
    assert!(
        fewest < wandering.len() && (0..30).all(|nodes| length(Aim::Any, nodes) <= wandering.len())
    );
    assert_eq!(
        [Aim::Any, Aim::FewestMoves].map(|aim| length(aim, 1 << 20)),
        [fewest; 2]
    );
    assert!(
        start
            .improve(&"rD".parse().unwrap(), Aim::Any, Budget::new())
            .is_err()
    );
}

#[test]
fn a_kept_solver_saves_work_and_follows_a_game_back_and_to_other_levels() {
    let start = lanes(42).start(Rules::SinglePush);
    let mut solver = Solver::new();
    let first = solver.solve(&start, Aim::FewestPushes, Budget::new());
    let again = solver.solve(&start, Aim::FewestPushes, Budget::new());
    assert!(again.verdict == first.verdict && again.nodes < first.nodes);

    let before = walled("P*O *O").start(Rules::SinglePush);
    let mut after = before.clone();
    after.replay(&"R".parse().unwrap()).unwrap();
    for (state, moves) in [(&after, "rrR"), (&before, "RrrR"), (&after, "rrR")] {
        let verdict = solver.decide(state, Budget::new()).verdict;
        assert_eq!(verdict.moves().unwrap().to_string(), moves);
    }
}

#[cfg(feature = "serde")]
#[test]
fn every_kind_of_report_reads_back() {
    let start = |inside| walled(inside).start(Rules::SinglePush);
    let short = |nodes| Budget::new().with_nodes(nodes);
    for report in [
        start("P *O").decide(Budget::new()),
        start("*   |  PO").decide(Budget::new()),
        start("P *O").decide(short(0)),
        lanes(21)
            .start(Rules::SinglePush)
            .solve(Aim::FewestMoves, short(20_000)),
    ] {
        let json = serde_json::to_string(&report).unwrap();
        assert_eq!(
            serde_json::from_str::<blox_core::Report>(&json).unwrap(),
            report
        );
    }
}
