//! Hints, the notice that a game is lost, the way back, and par.

use blox_core::{
    Aim, Budget, Direction, Game, Generator, Hint, HintError, Limit, Obstacle, Outlook, Preset,
    Rules, Status, Tile, WayBack,
};
use proptest::prelude::*;

use crate::maps::{cases, directions, levels, rules, walled};

#[test]
fn hints_after_the_first_need_no_search_even_after_a_stroll() {
    let level = Generator::new(3)
        .generate(Preset::Hard, Rules::SinglePush)
        .level;
    let mut game = Game::new(level.clone(), Rules::SinglePush);
    let nothing = Budget::new().with_nodes(0);
    assert_eq!(game.hint(nothing), Err(HintError::Unknown(Limit::Nodes)));
    game.hint(Budget::new()).unwrap();
    while game.status() == Status::Playing {
        let stroll = level.cells().find_map(|cell| game.state().path_to(cell));
        game.replay(&stroll.unwrap()).unwrap();
        let Ok(Hint { moves, .. }) = game.hint(nothing) else {
            panic!("no hint for {:?}", game.state());
        };
        game.replay(&moves).unwrap();
    }
    assert_eq!(game.hint(nothing), Err(HintError::Solved));
}

#[test]
fn a_death_is_one_undo_from_a_winnable_position() {
    let mut game = Game::new(walled("O  P*O"), Rules::SinglePush);
    game.replay(&"lll".parse().unwrap()).unwrap_err();
    assert_eq!(
        game.hint(Budget::QUICK),
        Err(HintError::Unsolvable(Obstacle::Died))
    );
    assert_eq!(game.way_back(Budget::QUICK), Some(1));
}

#[test]
fn par_is_for_the_whole_level() {
    let mut game = Game::new(walled("P * O"), Rules::SinglePush);
    game.replay(&"rr".parse().unwrap()).unwrap();
    assert_eq!(game.par(Budget::QUICK).unwrap().moves, 3);
    assert_eq!(game.state().par(Budget::QUICK).unwrap().moves, 1);
    assert_eq!(
        walled("P O*").start(Rules::SinglePush).par(Budget::QUICK),
        None
    );
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn following_hints_wins_unless_the_game_is_lost(level in levels(5, 4), rules in rules()) {
        let mut game = Game::new(level, rules);
        let is_lost = game.state().obstacle(Budget::new()).is_some();
        while let Ok(Hint { block, direction, moves, .. }) = game.hint(Budget::new()) {
            prop_assert_eq!(game.state().tile(block), Tile::Block);
            prop_assert_eq!(game.replay(&moves)?.pushes(), 1);
            prop_assert_eq!(moves.directions().last(), Some(direction));
            prop_assert_eq!(game.state().player(), block);
        }
        prop_assert_eq!(game.status() != Status::Won, is_lost);
    }

    #[test]
    fn the_way_back_is_the_fewest_undos(level in levels(5, 4), rules in rules(), ways in directions()) {
        let mut game = Game::new(level, rules);
        ways.into_iter().for_each(|way| _ = game.move_player(way));
        let way_back = game.way_back(Budget::new());
        let fewest = (0..=game.move_count()).find(|&undos| {
            (undos == 0 || game.undo()) && game.state().solve(Aim::Any, Budget::new()).verdict.moves().is_some()
        });
        prop_assert_eq!(way_back, fewest);
    }
}

/// Small budgets run out on some positions of a game and not on others.
#[test]
fn a_budget_that_runs_out_is_never_taken_for_a_lost_position() {
    let (mut exact, mut open) = (0, 0);
    for seed in 0..6 {
        let puzzle = Generator::new(seed).generate(Preset::Hard, Rules::SinglePush);
        let mut game = Game::new(puzzle.level, Rules::SinglePush);
        let all_but_one = puzzle.solution[..puzzle.solution.len() - 1].iter().copied();
        game.replay(&all_but_one.collect()).unwrap();
        let hole = game.state().holes().next().unwrap();
        let (walk, step) = (Direction::ALL.into_iter())
            .find_map(|way| Some((game.state().path_to(hole.step(way.opposite())?)?, way)))
            .unwrap();
        game.replay(&walk).unwrap();
        game.move_player(step);
        for nodes in (0..16).map(|power| (1 << power) - 1) {
            let budget = Budget::new().with_nodes(nodes);
            let mut before = game.clone();
            before.undo();
            let is_in_budget = before.state().decide(budget).verdict.moves().is_some();
            match game.outlook(budget) {
                Outlook::Lost(Obstacle::Died, WayBack::Exactly(1)) => exact += 1,
                Outlook::Lost(Obstacle::Died, WayBack::AtLeast(1)) if !is_in_budget => open += 1,
                other => panic!("seed {seed}, {nodes} nodes: {other:?}"),
            }
        }
    }
    assert!(exact > 0 && open > 0);
}
