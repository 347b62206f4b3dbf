//! Histories: counts, undo, redo, restart and storing.

mod save;
mod session;

use blox_core::{Direction, Game, Outcome, Rules, State, Status};
use proptest::{prelude::*, sample::select};

use crate::maps::{cases, levels, rules, walled};

#[derive(Clone, Copy, Debug)]
enum Action {
    Move(Direction),
    Undo,
    Redo,
    Restart,
    Quit,
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        16 => select(Direction::ALL.as_slice()).prop_map(Action::Move),
        4 => Just(Action::Undo),
        2 => Just(Action::Redo),
        1 => select(&[Action::Restart, Action::Quit]),
    ];
    prop::collection::vec(action, 0..120)
}

fn act(game: &mut Game, action: Action) {
    match action {
        Action::Move(direction) => _ = game.move_player(direction),
        Action::Undo => _ = game.undo(),
        Action::Redo => _ = game.redo(),
        Action::Restart => game.restart(),
        Action::Quit => game.quit(),
    }
}

fn snapshot(game: &Game) -> (State, Status, usize, usize) {
    (
        game.state().clone(),
        game.status(),
        game.move_count(),
        game.push_count(),
    )
}

fn played(row: &str, moves: &str) -> Game {
    let mut game = Game::new(walled(row), Rules::SinglePush);
    game.replay(&moves.parse().unwrap()).unwrap();
    game
}

#[test]
fn undo_after_a_death_brings_the_player_back() {
    let mut game = played("O P* O", "l");
    assert_eq!(game.move_player(Direction::Left), Outcome::Died);
    assert!(game.undo());
    assert_eq!(snapshot(&game), snapshot(&played("O P* O", "l")));
    assert!(game.redo());
    assert_eq!(game.status(), Status::Died);
}

#[test]
fn undo_after_a_restart_goes_back_one_step() {
    let mut game = played("P *  O", "rRR");
    let before = snapshot(&game);
    game.restart();
    game.restart();
    assert_eq!(snapshot(&game), snapshot(&played("P *  O", "")));
    assert!(game.undo());
    assert_eq!(snapshot(&game), before);
}

#[test]
fn quitting_loses_and_ends_the_game() {
    let mut game = played("P *O", "r");
    game.quit();
    assert_eq!(game.status(), Status::Quit);
    assert_eq!(game.move_player(Direction::Right), Outcome::GameOver);
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn undo_and_redo_walk_a_list_of_snapshots(level in levels(7, 5), rules in rules(), actions in actions()) {
        let mut game = Game::new(level, rules);
        let (mut list, mut place) = (vec![snapshot(&game)], 0_usize);
        for action in actions {
            act(&mut game, action);
            match action {
                Action::Undo => place = place.saturating_sub(1),
                Action::Redo => place = (place + 1).min(list.len() - 1),
                _ if snapshot(&game) != list[place] => {
                    place += 1;
                    list.splice(place.., [snapshot(&game)]);
                }
                _ => {}
            }
            prop_assert_eq!(&snapshot(&game), &list[place]);
        }
        for earlier in list[..place].iter().rev() {
            prop_assert!(game.undo());
            prop_assert_eq!(&snapshot(&game), earlier);
        }
        prop_assert!(!game.undo());
    }

    #[test]
    fn the_moves_lead_to_the_position(level in levels(7, 5), rules in rules(), actions in actions()) {
        let mut game = Game::new(level.clone(), rules);
        actions.into_iter().for_each(|action| act(&mut game, action));
        let (mut state, moves) = (level.start(rules), game.moves());
        prop_assert_eq!(state.replay(&moves).is_err(), state.status() == Status::Died);
        prop_assert_eq!(&state, game.state());
        prop_assert_eq!((moves.len(), moves.pushes()), (game.move_count(), game.push_count()));
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_game_is_stored_as_its_text_and_checked_on_reading() {
        let mut game = played("P * O", "rR");
        game.restart();
        game.undo();
        let stored = json!({
            "version": 1,
            "level": "XXXXXXX\nXP * OX\nXXXXXXX",
            "rules": "single-push",
            "history": "rR|",
            "undone": 1,
        });
        assert_eq!(json!(game), stored);
        for (field, value, complaint) in [
            ("version", json!(2), "format 2"),
            ("level", json!("XXX\nXPX\nXXX"), "no block"),
            ("history", json!("ru"), "step 2"),
            ("undone", json!(4), "more steps are undone"),
        ] {
            let mut damaged = stored.clone();
            damaged[field] = value;
            let error = serde_json::from_value::<Game>(damaged).unwrap_err();
            assert!(error.to_string().contains(complaint), "{error}");
        }
    }

    proptest! {
        #![proptest_config(cases(300))]

        #[test]
        fn a_stored_game_keeps_its_whole_history(level in levels(7, 5), rules in rules(), actions in actions()) {
            let mut game = Game::new(level, rules);
            actions.into_iter().for_each(|action| act(&mut game, action));
            prop_assert_eq!(serde_json::from_value::<Game>(json!(game))?, game);
        }
    }
}
