//! Every bound against the true cost, and the assignment against all permutations.

use alloc::vec::Vec;

use super::{
    assignment::Assignment,
    branching::{Branches, Branching},
    fewest_moves::FewestMoves,
    fewest_pushes::FewestPushes,
    multi_push::{MultiPush, covers::Covers},
};
use crate::{
    rules::{Rules, State, Status},
    solver::{
        Aim, Budget, Solver, Verdict,
        board::{
            distances::{Distances, FAR},
            floor::Spot,
            position::Position,
        },
        truth::{TRUTHS, Truth, after, meter, tables},
        workspace::Workspace,
    },
};

fn under(rules: Rules) -> impl Iterator<Item = &'static Truth> {
    TRUTHS.iter().filter(move |it| it.start().rules() == rules)
}

fn winnable(truth: &Truth, count: usize, aim: Aim) -> impl Iterator<Item = (&State, u32)> {
    truth
        .sample(count)
        .map_while(move |state| Some((state, truth.cost(state, aim)?)))
}

/// Checks what A* relies on: a cheapest win is admitted, or put off no further than its cost.
fn check(truth: &Truth, aim: Aim, branching: &mut dyn Branching) {
    let (mut tables, mut branches) = (tables(truth.start()), Branches::default());
    for (state, least) in winnable(truth, 60, aim) {
        let space = &mut Workspace::new(state, &mut tables);
        for allowance in [least, least - 1, least / 2] {
            branches.allow(allowance);
            branching
                .branch(space, &mut branches, &mut meter())
                .unwrap();
            let totals = branches.admitted.iter().filter_map(|&(push, cost)| {
                Some(cost + truth.cost(&after(state, &[push], space), aim)?)
            });
            let cheapest = totals.min().unwrap_or(u32::MAX);
            let comes_back = (allowance + 1..=least).contains(&branches.put_off());
            assert!(
                cheapest == least || cheapest > least && comes_back,
                "{aim} {allowance} {state:?}"
            );
        }
    }
}

#[test]
fn the_bound_on_pushes_is_true() {
    for truth in under(Rules::SinglePush) {
        let mut tables = tables(truth.start());
        let space = &mut Workspace::new(truth.start(), &mut tables);
        check(
            truth,
            Aim::FewestPushes,
            &mut FewestPushes::new(space, &mut meter()).unwrap(),
        );
    }
}

#[test]
fn the_bound_on_moves_is_true_before_and_after_tuning() {
    for truth in under(Rules::SinglePush) {
        let tables = tables(truth.start());
        let start = Position::of(truth.start(), &tables.floor);
        let mut branching = FewestMoves::new(&start, &mut meter()).unwrap();
        check(truth, Aim::FewestMoves, &mut branching);
        branching.tune(&mut meter()).unwrap();
        check(truth, Aim::FewestMoves, &mut branching);
    }
}

#[test]
fn the_bound_with_multi_push_is_true() {
    for (truth, aim) in
        under(Rules::MultiPush).zip([Aim::FewestPushes, Aim::FewestMoves].repeat(200))
    {
        let mut tables = tables(truth.start());
        check(
            truth,
            aim,
            &mut MultiPush::new(aim, &Workspace::new(truth.start(), &mut tables)),
        );
    }
}

#[test]
fn covers_can_be_played_first_at_the_fewest_pushes() {
    let mut checked = 0;
    for truth in under(Rules::MultiPush) {
        let mut tables = tables(truth.start());
        for (state, least) in winnable(truth, 40, Aim::FewestPushes) {
            let space = &mut Workspace::new(state, &mut tables);
            let Some(mut covers) = Covers::new(space).filter(|_| least <= 12) else {
                continue;
            };
            let mut counts = state.blocks_left()..=least as usize;
            let plan = counts.find_map(|pushes| covers.plan(pushes, &mut meter()).unwrap());
            let plan = plan.unwrap_or_else(|| panic!("{state:?}"));
            assert_eq!(plan.len(), least as usize, "{state:?}");
            assert_eq!(after(state, &plan, space).status(), Status::Won);
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn an_assignment_is_the_cheapest_of_all_permutations() {
    fn cheapest(blocks: &[Spot], holes: &[usize], distances: &Distances) -> i32 {
        let Some((&block, others)) = blocks.split_first().filter(|_| !holes.is_empty()) else {
            return 0;
        };
        let taking = |it: usize| {
            let rest = cheapest(
                others,
                &[&holes[..it], &holes[it + 1..]].concat(),
                distances,
            );
            distances.at(block)[holes[it]] + rest
        };
        let as_spare = (others.len() >= holes.len()).then(|| cheapest(others, holes, distances));
        (0..holes.len())
            .map(taking)
            .chain(as_spare)
            .fold(FAR, i32::min)
    }
    for truth in TRUTHS.iter().filter(|it| it.start().holes_left() < 8) {
        let (floor, meter) = (&tables(truth.start()).floor, &mut meter());
        let distances = Distances::in_pushes(floor, meter).unwrap();
        let mut assignment = Assignment::new(&Position::of(truth.start(), floor), meter).unwrap();
        for position in truth.sample(50).map(|state| Position::of(state, floor)) {
            let holes = Vec::from_iter(position.holes().map(|hole| floor.hole_number(hole)));
            let cost = assignment.pair(&position, &distances, meter).unwrap();
            assert_eq!(
                cost.unwrap_or(FAR),
                cheapest(position.blocks(), &holes, &distances)
            );
        }
    }
}

#[test]
fn a_kept_solver_gives_the_true_verdict_and_optimum_of_every_position() {
    let mut solver = Solver::new();
    for truth in TRUTHS.iter() {
        for (state, aim) in truth.sample(9).zip(Aim::ALL.repeat(9)) {
            match (
                solver.solve(state, aim, Budget::new()).verdict,
                truth.cost(state, aim),
            ) {
                (Verdict::Unsolvable(_), None) => {}
                (Verdict::Solved { moves, optimal }, Some(least)) => {
                    assert_eq!(state.verify(&moves).as_ref(), Ok(&moves));
                    assert!(optimal || aim == Aim::Any);
                    assert!(
                        !optimal || aim.cost(&moves) == least as usize,
                        "{aim} {state:?}"
                    );
                }
                (verdict, least) => panic!("{aim}: {verdict:?}, not {least:?}: {state:?}"),
            }
        }
    }
}
