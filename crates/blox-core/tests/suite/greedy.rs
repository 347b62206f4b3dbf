//! A player who never plans, to show that difficulty is more than size.

use std::collections::{HashSet, VecDeque};

use blox_core::{Cell, Direction, Outcome, State, Status, Tile};

/// Whether always sinking the block that takes the fewest moves, touching no other, wins.
pub fn greedy_player_wins(mut state: State) -> bool {
    while let Some(next) = sink_nearest_block(&state) {
        state = next;
    }
    state.status() == Status::Won
}

fn sink_nearest_block(start: &State) -> Option<State> {
    let mut queue = VecDeque::from([(start.clone(), None::<Cell>)]);
    let mut seen = HashSet::new();
    while let Some((state, in_hand)) = queue.pop_front() {
        for direction in Direction::ALL {
            let ahead = state.player().step(direction)?;
            let behind = ahead.step(direction).unwrap_or(ahead);
            let is_push = state.tile(ahead) == Tile::Block;
            let is_other = in_hand.is_some_and(|block| block != ahead);
            if is_push && (is_other || state.tile(behind) == Tile::Block) {
                continue;
            }
            let mut next = state.clone();
            let in_hand = if is_push { Some(behind) } else { in_hand };
            match next.move_player(direction) {
                Outcome::Filled => return Some(next),
                Outcome::Moved { .. } if seen.insert((next.clone(), in_hand)) => {
                    queue.push_back((next, in_hand));
                }
                _ => {}
            }
        }
    }
    None
}
