//! A game's rules, history and stored form.

mod save;
mod session;

use iqfit_core::{Colour, Game, MoveError, Placement, Status};
use proptest::prelude::*;

use crate::{NINE, board, config, placements, solvable};

#[derive(Clone, Debug)]
enum Action {
    Place(Placement),
    TakeBack(Colour),
    Restart,
    Undo,
    Redo,
}

fn games() -> impl Strategy<Value = Game> {
    let action = prop_oneof![
        20 => placements().prop_map(Action::Place),
        3 => prop::sample::select(Colour::ALL.to_vec()).prop_map(Action::TakeBack),
        1 => Just(Action::Restart),
        2 => Just(Action::Undo),
        1 => Just(Action::Redo),
    ];
    (solvable(0), prop::collection::vec(action, 0..80)).prop_map(|(challenge, actions)| {
        let mut game = Game::new(challenge);
        for action in actions {
            match action {
                Action::Place(placement) => _ = game.place(placement),
                Action::TakeBack(colour) => _ = game.take_back(colour),
                Action::Restart => game.restart(),
                Action::Undo => _ = game.undo(),
                Action::Redo => _ = game.redo(),
            }
        }
        game
    })
}

fn after(challenge: &str, moves: &[&str]) -> Game {
    let mut game = Game::new(board(challenge));
    for placement in moves {
        game.place(placement.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn givens_stay_and_the_players_pieces_move() {
    let mut game = after("n33SS30N", &["b00W", "b01W"]);
    assert_eq!(
        (game.board(), game.move_count()),
        (board("b01Wn33SS30N"), 2)
    );
    assert_eq!(
        game.take_back(Colour::Navy),
        Err(MoveError::Given(Colour::Navy))
    );
    assert_eq!(
        game.place("n70N".parse().unwrap()),
        Err(MoveError::Given(Colour::Navy))
    );
    assert_eq!(
        game.take_back(Colour::Red),
        Err(MoveError::NotPlaced(Colour::Red))
    );
}

#[test]
fn undo_after_a_restart_goes_back_one_step() {
    let mut game = after("n33SS30N", &["b00W", "l03S"]);
    let before = game.board();
    game.restart();
    game.restart();
    assert_eq!((game.board(), game.move_count()), (game.challenge(), 0));
    assert!(game.undo());
    assert_eq!((game.board(), game.move_count()), (before, 2));
}

#[test]
fn any_ten_pieces_win_and_nine_do_not() {
    let challenge = "g82EI63SL02Wn12So40NP60Ss23SY11N";
    assert_eq!(after(challenge, &["b00N", "r52N"]).status(), Status::Won);
    assert_eq!(after(challenge, &["b52N", "r00N"]).status(), Status::Won);
    assert_eq!(after(NINE, &[]).status(), Status::LeftOver(Colour::Navy));
}

#[cfg(feature = "serde")]
#[test]
fn a_game_stored_in_format_1_opens_and_a_false_one_does_not() {
    let stored =
        r#"{"version":1,"challenge":"n33SS30N","history":"b00W -b b01W | l03S","undone":2}"#;
    let game: Game = serde_json::from_str(stored).unwrap();
    assert_eq!(game.board(), board("b01Wn33SS30N"));
    assert_eq!(serde_json::to_string(&game).unwrap(), stored);
    for (part, damage) in [
        (":1", ":2"),
        (":2", ":6"),
        ("-b", "-n"),
        ("l03S", "l33S"),
        ("|", "é"),
    ] {
        assert!(
            serde_json::from_str::<Game>(&stored.replace(part, damage)).is_err(),
            "{damage}"
        );
    }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn undo_leads_back_to_the_givens_and_redo_forward_again(game in games()) {
        let (mut replayed, mut steps) = (game.clone(), 0);
        while replayed.undo() {
            prop_assert!(game.challenge().is_subset(replayed.board()));
            steps += 1;
        }
        prop_assert_eq!(replayed.board(), game.challenge());
        prop_assert!((0..steps).all(|_| replayed.redo()));
        prop_assert_eq!(replayed, game);
    }

    #[cfg(feature = "serde")]
    #[test]
    fn a_game_survives_being_stored(game in games()) {
        let stored = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&stored).unwrap(), game);
    }
}

#[test]
fn a_restart_clears_the_count_even_when_the_board_is_bare_again() {
    let mut game = Game::new("n33SS30N".parse().unwrap());
    let placement = "r01W".parse().unwrap();
    game.place(placement).unwrap();
    game.place(placement).unwrap();
    game.take_back(placement.colour()).unwrap();
    assert!(game.take_back(placement.colour()).is_err());
    assert_eq!(game.move_count(), 2);
    game.restart();
    assert_eq!(game.move_count(), 0);
}
