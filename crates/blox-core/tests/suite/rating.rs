//! What a rating measures.

use std::collections::{HashSet, VecDeque};

use blox_core::{Budget, Direction, Level, Outcome, RateError, Rating, Rules, State, Status};
use proptest::prelude::*;

use crate::maps::{cases, levels, rules, walled};

fn rate(level: &Level) -> Rating {
    level.start(Rules::SinglePush).rate(Budget::new()).unwrap()
}

#[test]
fn a_block_in_a_corridor_rates_lowest() {
    let rating = rate(&walled("P*    O"));
    assert_eq!(
        (rating.switches(), rating.away_pushes(), rating.gates()),
        (0, 0, 0)
    );
    assert_eq!(rating.score(), 1);
}

#[test]
fn a_push_away_from_the_hole_counts() {
    assert_eq!(rate(&walled("OP*   |XXX   ")).away_pushes(), 2);
}

#[test]
fn holes_that_open_a_way_count() {
    assert_eq!(rate(&walled("P*O *O *O")).gates(), 2);
}

#[test]
fn size_alone_is_not_difficulty() {
    for rows in [3, 10, 40] {
        let lanes = vec![" * O "; rows].join("|     |");
        let rating = rate(&walled(&format!("P    |{lanes}")));
        assert!(rating.score() < 15, "{rows} rows: {rating:?}");
    }
}

#[test]
fn an_unsolvable_level_has_no_rating() {
    let rated = walled("PO *").start(Rules::SinglePush).rate(Budget::new());
    assert!(matches!(rated, Err(RateError::Unsolvable(_))));
}

/// The fewest switches of block that win, by trying every move.
fn fewest_switches(start: State) -> Option<usize> {
    let (mut queue, mut seen) = (VecDeque::from([(0, start, None)]), HashSet::new());
    while let Some((switches, state, in_hand)) = queue.pop_front() {
        if state.status() == Status::Won {
            return Some(switches);
        }
        if !seen.insert((state.clone(), in_hand)) {
            continue;
        }
        for direction in Direction::ALL {
            let mut next = state.clone();
            let outcome = next.move_player(direction);
            let is_switch =
                outcome.is_push() && in_hand.is_some_and(|block| block != next.player());
            let in_hand = match outcome {
                Outcome::Moved { pushed: false } => in_hand,
                Outcome::Moved { pushed: true } => next.player().step(direction),
                Outcome::Filled => None,
                _ => continue,
            };
            if is_switch {
                queue.push_back((switches + 1, next, in_hand));
            } else {
                queue.push_front((switches, next, in_hand));
            }
        }
    }
    None
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn a_rating_has_the_fewest_switches_that_win(level in levels(5, 4), rules in rules()) {
        let mut state = level.start(rules);
        let rating = state.rate(Budget::new()).ok();
        prop_assert_eq!(rating.as_ref().map(Rating::switches), fewest_switches(state.clone()));
        if let Some(rating) = rating {
            state.replay(rating.solution())?;
            prop_assert_eq!(state.status(), Status::Won);
        }
    }
}
