//! No proof may call a position lost that exhaustive search can win, and each must find some.

use alloc::vec::Vec;

use proptest::{collection::vec, prelude::*, strategy::ValueTree, test_runner::TestRunner};

use rustc_hash::FxBuildHasher;

use super::{
    corral::Corrals,
    lone_blocks::{Depth, LoneBlocks},
    matching::Matching,
    pi_corral::PiCorrals,
};
use crate::{
    rules::{Cell, Direction, Level, Rules, State, Tile},
    solver::{
        Aim, Budget, Obstacle, Verdict,
        truth::{TRUTHS, after, meter, tables},
        workspace::Workspace,
    },
};

/// Puts a proof to positions that the quickest test lets pass, and counts its finds under each rule.
fn finds(each: usize, mut is_lost: impl FnMut(&State, &mut Workspace<'_>) -> bool) -> [usize; 2] {
    let mut counts = [0; 2];
    for truth in TRUTHS.iter() {
        let mut tables = tables(truth.start());
        // Backwards, so that what is learned from lost positions meets those that can be won.
        for state in Vec::from_iter(truth.sample(each)).into_iter().rev() {
            let space = &mut Workspace::new(state, &mut tables);
            let can_be_won = truth.cost(state, Aim::Any).is_some();
            if space.margin(&mut meter()).unwrap().is_none() {
                assert!(!can_be_won, "{state:?}");
            } else if is_lost(state, space) {
                assert!(!can_be_won, "{state:?}");
                counts[usize::from(state.rules() == Rules::MultiPush)] += 1;
            }
        }
    }
    counts
}

#[test]
fn dead_squares_lose_their_blocks() {
    let counts = finds(100, |state, _| {
        let dead = state.dead_squares();
        let lost = state.blocks().filter(|block| dead.contains(block)).count();
        lost > state.blocks_left().saturating_sub(state.holes_left())
    });
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
}

#[test]
fn a_block_or_hole_that_is_named_could_not_be_helped_by_giving_up_another() {
    let level = "XXXXXXXX\nXXXXX XX\nXOO ** X\nXXXXXPXX\nXXXXXXXX"
        .parse::<Level>()
        .unwrap();
    let state = level.start(Rules::SinglePush);
    assert_eq!(
        state.decide(Budget::new()).verdict,
        Verdict::Unsolvable(Obstacle::Jammed)
    );
    assert_eq!(state.plain_obstacle(), None);

    let mut named = 0;
    for truth in TRUTHS.iter() {
        for state in truth.sample(12) {
            let verdict = state.decide(Budget::new()).verdict;
            if let Verdict::Unsolvable(
                Obstacle::StuckBlock(cell) | Obstacle::UnreachableHole(cell),
            ) = verdict
            {
                assert!(!can_be_cleared(state, cell), "{verdict:?} {state:?}");
                named += 1;
            }
        }
    }
    assert!(named > 500, "{named}");
}

/// Whether any moves at all fill the hole on a cell, or sink the block on it.
fn can_be_cleared(start: &State, cell: Cell) -> bool {
    let (thing, mut seen) = (
        start.tile(cell),
        hashbrown::HashSet::with_hasher(FxBuildHasher),
    );
    let mut waiting = alloc::vec![(start.clone(), cell)];
    while let Some((state, cell)) = waiting.pop() {
        for direction in Direction::ALL {
            let mut next = state.clone();
            let is_push = next.move_player(direction).is_push();
            let ahead = |cell: &Cell| cell.step(direction);
            let row = core::iter::successors(ahead(&state.player()), ahead);
            let is_moved = is_push
                && row
                    .take_while(|&it| state.tile(it) == Tile::Block)
                    .any(|it| it == cell);
            let cell = if is_moved {
                ahead(&cell).unwrap()
            } else {
                cell
            };
            if next.tile(cell) != thing {
                return true;
            } else if seen.insert((next.clone(), cell)) {
                waiting.push((next, cell));
            }
        }
    }
    false
}

#[test]
fn lone_blocks_prove_more_the_closer_they_look() {
    let [quick, thorough] = [Depth::Quick, Depth::Thorough].map(|depth| {
        finds(150, |_, space| {
            let mut game = LoneBlocks::new(space.position.floor);
            let obstacle = game.obstacle(&space.position, space.stuck, depth, &mut meter());
            obstacle.unwrap().is_some()
        })
    });
    assert!(
        (0..2).all(|rule| 500 < quick[rule] && quick[rule] < thorough[rule]),
        "{quick:?} {thorough:?}"
    );
}

#[test]
fn corrals_and_the_patterns_learned_from_them_are_lost() {
    let [single_push, multi_push] = finds(400, |_, space| {
        let (mut corrals, meter) = (Corrals::new(space.position.floor), &mut meter());
        space.measure(meter).unwrap();
        while space.learned_margin(None, meter).unwrap().is_some() {
            if !corrals.learn_from(space, meter).unwrap() {
                return false;
            }
        }
        true
    });
    assert!(
        single_push > 200 && multi_push == 0,
        "{single_push} {multi_push}"
    );
}

#[test]
fn a_pi_corral_keeps_a_solution_with_the_fewest_pushes() {
    let mut narrowed = 0;
    for truth in TRUTHS.iter() {
        let mut tables = tables(truth.start());
        for state in truth.sample(1000) {
            let Some(cost) = truth.cost(state, Aim::FewestPushes) else {
                break;
            };
            let space = &mut Workspace::new(state, &mut tables);
            space.measure(&mut meter()).unwrap();
            let Workspace {
                position,
                walk,
                stuck,
                ..
            } = &*space;
            let (mut corrals, mut pushes) = (PiCorrals::new(position.floor), Vec::new());
            let Some(fence) =
                corrals.fence(position, walk, &stuck.squares, position.spare_blocks())
            else {
                continue;
            };
            walk.list_pushes(position, &mut pushes);
            narrowed += usize::from(pushes.iter().any(|it| !fence.contains(&it.0.from)));
            pushes.retain(|(push, _)| fence.contains(&push.from));
            let costs = pushes.iter().filter_map(|&(push, _)| {
                truth.cost(&after(state, &[push], space), Aim::FewestPushes)
            });
            assert_eq!(costs.min(), Some(cost - 1), "{state:?}");
        }
    }
    assert!(narrowed > 200, "{narrowed}");
}

#[test]
fn a_matching_is_as_large_as_the_best_of_all_choices() {
    fn largest(seekers: &[u64], partners: &[usize]) -> usize {
        let Some((&groups, others)) = seekers.split_first() else {
            return 0;
        };
        let open = (0..partners.len()).filter(|&it| groups >> partners[it] & 1 == 1);
        let taking =
            |it: usize| 1 + largest(others, &[&partners[..it], &partners[it + 1..]].concat());
        open.map(taking).fold(largest(others, partners), usize::max)
    }
    let sparse = (0..64_u64, 0..64_u64).prop_map(|(a, b)| a & b);
    let (cases, mut runner) = (
        (vec(sparse, 0..8), vec(0..6_usize, 0..8)),
        TestRunner::deterministic(),
    );
    let mut matching = Matching::new();
    for _ in 0..2000 {
        let (seekers, partners) = cases.new_tree(&mut runner).unwrap().current();
        matching.offer(partners.iter().copied());
        seekers.iter().for_each(|&groups| matching.seek(groups));
        assert_eq!(matching.size(), largest(&seekers, &partners));
    }
}
