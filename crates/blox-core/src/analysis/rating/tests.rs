//! The bitboard gives the same answers as [`State`].

use alloc::vec::Vec;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use super::{
    bitboard::{Arrangement, Bitboard, Push},
    cell_set::CellSet,
    pushes::Pushes,
    search::Successors,
};
use crate::{
    rules::{Cell, Direction, Level, Rules, State},
    solver::Budget,
};

/// Levels with inner walls, up to the last bit of a set and with rows of any length.
pub(crate) fn states() -> impl Strategy<Value = State> {
    let size = select(&[(3, 1), (4, 3), (5, 4), (3, 6), (16, 8), (63, 2)]);
    size.prop_flat_map(|(width, height): (u8, u8)| {
        let area = usize::from(width * height);
        let places = Just(Vec::from_iter(0..area)).prop_shuffle();
        let counts = (1..=3usize, 1..=3usize, 0..=area / 4);
        (places, counts, select(&Rules::ALL)).prop_map(move |(places, counts, rules)| {
            let open = Bitboard::open(width, height);
            let cells = Vec::from_iter(open.floor().singles());
            let mut cells = places.into_iter().map(|place| cells[place]);
            let mut take = |count| CellSet::from_iter(cells.by_ref().take(count));
            let (player, block, hole) = (take(1), take(1), take(1));
            let start = Arrangement {
                player,
                blocks: block | take(counts.0 - 1),
                holes: hole | take(counts.1 - 1),
            };
            let board = open.within(open.floor() - take(counts.2));
            board.level(start).start(rules)
        })
    })
}

/// The bitboard of a position, with the player anywhere in reach.
pub(crate) fn bitboard(state: &State) -> (Bitboard, Arrangement) {
    let (board, _) = Bitboard::of(state.level()).unwrap();
    let (blocks, holes) = (board.set_of(state.blocks()), board.set_of(state.holes()));
    let player = board.region(board.set_of([state.player()]), blocks | holes);
    (
        board,
        Arrangement {
            blocks,
            holes,
            player,
        },
    )
}

/// Every push that [`State`] allows, with the position after it.
pub(crate) fn legal_pushes(state: &State) -> Vec<(Cell, Direction, State)> {
    let pushes = state
        .blocks()
        .flat_map(|block| Direction::ALL.map(|way| (block, way)));
    let after = |(block, way)| {
        let mut after = state.clone();
        after.replay(&state.path_to_push(block, way)?).ok()?;
        Some((block, way, after))
    };
    pushes.filter_map(after).collect()
}

pub(crate) fn successors(
    of: &impl Successors,
    from: &Arrangement,
    movable: CellSet,
) -> Vec<(Push, Arrangement)> {
    let mut found = Vec::new();
    of.each(from, movable, |next| {
        found.push((next.push, next.arrangement));
    });
    found
}

pub(crate) fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_level_survives_the_round_trip(state in states()) {
        let (board, start) = Bitboard::of(state.level()).unwrap();
        let again: Level = board.level(start);
        prop_assert_eq!(&again, state.level());
    }

    #[test]
    fn a_region_is_where_the_player_has_a_path_to(state in states()) {
        let (board, now) = bitboard(&state);
        let reached = state.level().cells().filter(|&cell| state.path_to(cell).is_some());
        prop_assert_eq!(now.player, board.set_of(reached));
    }

    /// The solver also asks which side the player is on, and so knows of more.
    #[test]
    fn dead_squares_are_dead_for_the_solver_too(state in states()) {
        let (board, now) = bitboard(&state);
        let reached = board.region(now.player, CellSet::EMPTY);
        let dead = reached - board.live_squares(now.holes);
        prop_assert!(dead.is_subset(board.set_of(state.dead_squares())));
    }

    #[test]
    fn pushes_are_those_of_a_state_less_some_that_lose(state in states()) {
        let (board, now) = bitboard(&state);
        let mut found = successors(&Pushes::new(board, &now, state.rules()), &now, now.blocks);
        for (block, way, after) in legal_pushes(&state) {
            let is_same = |(push, _): &(Push, _)| (board.cell(push.block), push.direction) == (block, way);
            if let Some(place) = found.iter().position(is_same) {
                let expected = Arrangement { player: board.set_of([after.player()]), ..bitboard(&after).1 };
                prop_assert_eq!(found.swap_remove(place).1, expected);
            } else {
                prop_assert!(after.decide(Budget::QUICK).verdict.moves().is_none(), "{:?}", after);
            }
        }
        prop_assert_eq!(found, []);
    }
}
