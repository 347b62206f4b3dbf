//! The solver against a search that tries every move and prunes nothing.

use std::collections::{HashSet, VecDeque};

use blox_core::{Aim, Budget, Direction, Level, Moves, State, Status, Verdict};
use proptest::prelude::*;

use crate::maps::{cases, rules};

/// The least cost of a win.
fn exhaustive(start: &State, aim: Aim) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((state, cost)) = queue.pop_front() {
        if state.status() == Status::Won {
            return Some(cost);
        }
        if !seen.insert(state.clone()) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = state.clone();
            let outcome = next.move_player(direction);
            if aim == Aim::FewestPushes && !outcome.is_push() {
                queue.push_front((next, cost));
            } else {
                queue.push_back((next, cost + 1));
            }
        }
    }
    None
}

pub fn assert_wins(start: &State, moves: &Moves) {
    let mut state = start.clone();
    assert_eq!(state.replay(moves).as_ref(), Ok(moves));
    assert_eq!(state.status(), Status::Won);
}

/// Small rooms with inner walls, and with blocks or holes to spare as often as not. Few blocks
/// start by the border, or most rooms would be lost at a glance.
fn rooms() -> impl Strategy<Value = Level> {
    let sizes = (3..=6_usize, 3..=4_usize);
    let counts = (1..=4_usize, 1..=4_usize, 0..=3_usize, any::<bool>());
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 24);
    (sizes, counts, picks).prop_map(|((width, height), (blocks, holes, walls, even), picks)| {
        let mut rows = vec![vec!['X'; width + 2]; height + 2];
        let mut free: Vec<_> = (1..=width)
            .flat_map(|column| (1..=height).map(move |row| (column, row)))
            .collect();
        free.iter()
            .for_each(|&(column, row)| rows[row][column] = ' ');
        let holes = if even { blocks } else { holes };
        let things = ["*".repeat(blocks), "O".repeat(holes), "X".repeat(walls)].join("");
        for (thing, picks) in things
            .chars()
            .take(free.len() - 1)
            .chain(['P'])
            .zip(picks.chunks(2))
        {
            let is_inner = |&place: &usize| {
                let (column, row) = free[place];
                (2..width).contains(&column) && (2..height).contains(&row)
            };
            let [first, second] = [0, 1].map(|pick| picks[pick].index(free.len()));
            let inner = Some(second).filter(|place| thing == '*' && is_inner(place));
            let (column, row) = free.swap_remove(inner.unwrap_or(first));
            rows[row][column] = thing;
        }
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        rows.join("\n").parse().unwrap()
    })
}

/// Rooms at the start or a few moves in, under either rule.
fn positions() -> impl Strategy<Value = State> {
    let opening = prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..3);
    (rooms(), rules(), opening).prop_map(|(level, rules, opening)| {
        let mut state = level.start(rules);
        for direction in opening {
            state.move_player(direction);
        }
        state
    })
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn verdicts_agree_with_exhaustive_search(state in positions()) {
        for aim in Aim::ALL {
            match (state.solve(aim, Budget::new()).verdict, exhaustive(&state, aim)) {
                (Verdict::Unsolvable(_), None) => {}
                (Verdict::Solved { moves, optimal }, Some(least)) => {
                    assert_wins(&state, &moves);
                    prop_assert!(optimal || aim == Aim::Any);
                    prop_assert!(!optimal || aim.cost(&moves) == least, "{aim}: {moves}, {least}");
                }
                (verdict, least) => panic!("{aim}: {verdict:?}, but the least is {least:?}"),
            }
        }
    }

    #[test]
    fn a_search_cut_short_says_nothing_false(
        state in positions(),
        aim in prop::sample::select(&Aim::ALL[..]),
        nodes in 0..40_u64,
    ) {
        let verdict = state.solve(aim, Budget::new().with_nodes(nodes)).verdict;
        let least = exhaustive(&state, aim);
        if let Some(moves) = verdict.moves() {
            assert_wins(&state, moves);
        }
        match verdict {
            Verdict::Solved { moves, optimal } => {
                prop_assert!(!optimal || Some(aim.cost(&moves)) == least);
            }
            Verdict::Unsolvable(_) => prop_assert_eq!(least, None),
            Verdict::Unknown { lower_bound, .. } => {
                prop_assert!(least.is_none_or(|least| lower_bound <= least));
            }
        }
    }
}
