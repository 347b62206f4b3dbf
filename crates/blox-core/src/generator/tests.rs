//! Playing backwards agrees with [`State`](crate::State).

use proptest::prelude::*;

use super::pulls::Pulls;
use crate::{
    analysis::rating::{
        bitboard::Arrangement,
        tests::{bitboard, config, legal_pushes, states, successors},
    },
    rules::Tile,
};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn pulls_take_back_every_push_and_nothing_else(state in states()) {
        let (board, before) = bitboard(&state);
        // Any cell may be a filled hole, also one with a block on it.
        let pulls = Pulls { board, rules: state.rules(), holes: board.floor() };
        for (_, _, after) in legal_pushes(&state) {
            let now = bitboard(&after).1;
            let earlier = successors(&pulls, &now, board.floor() - now.holes);
            let is_start = |(_, it): &(_, Arrangement)| {
                (it.blocks, it.holes) == (before.blocks, before.holes) && it.player.is_subset(before.player)
            };
            prop_assert!(earlier.iter().any(is_start));
            for (push, arrangement) in earlier {
                let mut replayed = board.level(arrangement).start(state.rules());
                prop_assert_eq!(replayed.tile(board.cell(push.block)), Tile::Block);
                replayed.move_player(push.direction);
                prop_assert!(replayed.blocks().eq(after.blocks()) && replayed.holes().eq(after.holes()));
            }
        }
    }
}
