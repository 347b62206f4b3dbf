//! What inputs mean, and searches as requests.

use iqfit_core::{
    Action, Attempt, Colour, Direction, Generator, Level, Message, MoveError, NaiveDate, Origin,
    Save, Session,
};

use crate::board;

fn session(challenge: &str) -> Session {
    Session::new(Attempt::new(Origin::Own, board(challenge)))
}

fn play(session: &mut Session, actions: &[Action]) {
    actions.iter().for_each(|&action| session.apply(action));
    for request in session.requests() {
        let answer = request.answer();
        // A web worker gets both as text.
        #[cfg(feature = "serde")]
        assert_eq!(
            serde_json::from_str(&serde_json::to_string(&(&request, &answer)).unwrap()).ok(),
            Some((request.clone(), answer.clone()))
        );
        session.receive(&request, answer);
    }
}

/// A session in which these pieces have been laid out on the usual wizard.
fn stuck(pieces: &str) -> Session {
    let mut attempt = Attempt::new(Origin::Own, board("n33SS30N"));
    attempt.game.lay_out(board(pieces)).unwrap();
    Session::new(attempt)
}

#[test]
fn a_proof_unfolds_scene_by_scene_and_leaves_the_game_alone() {
    let mut session = stuck("empty");
    let before = (session.game().clone(), session.hand());
    play(&mut session, &[Action::Explain]);
    let count = session.slideshow().unwrap().count();
    play(
        &mut session,
        &[
            Action::PreviousScene,
            Action::NextScene,
            Action::Move(Direction::West),
        ],
    );
    assert!(!session.slideshow().unwrap().scene().rivals.is_empty());
    play(&mut session, &vec![Action::PlaceOrLift; count - 1]);
    let last = session.slideshow().unwrap().scene().clone();
    assert_eq!(last.laid, [session.game().hint().unwrap().placement]);
    assert_eq!(session.message(), Some(Message::Plain(last.caption)));
    play(&mut session, &[Action::PlaceOrLift]);
    assert!(session.slideshow().is_none() && session.attempt().hinted);
    assert_eq!((session.game().clone(), session.hand()), before);
}

#[test]
fn why_not_asks_about_the_piece_in_hand_or_else_the_last_one_placed() {
    let mut session = stuck("r01W");
    play(&mut session, &[Action::WhyNot]);
    let asked = |session: &Session| session.slideshow().unwrap().scene().laid[0];
    assert_eq!(asked(&session), "r01W".parse().unwrap());
    play(&mut session, &[Action::Undo]);
    assert!(session.slideshow().is_none() && session.game().move_count() == 0);
    play(&mut session, &[Action::Pick(Colour::Green), Action::WhyNot]);
    assert_eq!(Some(asked(&session)), session.hand().placement());
    play(&mut session, &[Action::Cancel]);
    assert!(session.slideshow().is_none() && session.hand().piece.is_some());

    let mut session = stuck("b00W");
    play(&mut session, &[Action::WhyNot]);
    assert!(matches!(session.message(), Some(Message::Good(_))) && session.attempt().hinted);
}

#[test]
fn peeking_shows_the_next_piece_and_counts_as_a_hint() {
    let mut session = stuck("b00W");
    play(&mut session, &[Action::Peek(true)]);
    assert_eq!(session.ghost(), Some("l03S".parse().unwrap()));
    play(&mut session, &[Action::Peek(false)]);
    assert!(session.ghost().is_none() && session.attempt().hinted);

    let mut session = stuck("r01W");
    play(&mut session, &[Action::Peek(true)]);
    assert!(matches!(session.message(), Some(Message::Bad(_))));
    assert_eq!((session.ghost(), session.requests().count()), (None, 0));
}

#[test]
fn a_board_that_is_laid_out_goes_on_top_of_the_unfinished_game() {
    let mut save = Save::default();
    save.store(stuck("b00W").attempt());
    let mut game = save.resume(stuck("n33Sr01W").attempt().clone()).game;
    assert_eq!(game.board(), board("n33Sr01WS30N"));
    assert_eq!(
        game.lay_out(board("n00N")),
        Err(MoveError::Given(Colour::Navy))
    );
    assert!(game.undo() && game.undo());
    assert_eq!(game.board(), board("b00Wn33SS30N"));
}

#[test]
fn hints_asked_for_before_the_answer_comes_still_count() {
    let mut session = session("n33SS30N");
    play(&mut session, &[Action::Hint]);
    assert!(session.hand().piece.is_none() && session.marked().len() == 1);
    play(&mut session, &[Action::Hint, Action::Hint]);
    let hint = session.game().hint().unwrap();
    assert_eq!(session.hand().placement(), Some(hint.placement));
    play(&mut session, &[Action::PlaceOrLift]);
    assert_eq!((session.hint_stage(), session.message()), (None, None));
    assert!(session.attempt().hinted && session.game().move_count() == 1);
}

#[test]
fn an_answer_about_an_earlier_board_is_ignored() {
    let mut session = session("n33SS30N");
    play(
        &mut session,
        &[Action::Pick(Colour::Lime), Action::PlaceOrLift],
    );
    session.apply(Action::Check);
    let request = session.requests().next().unwrap();
    let mut patient = session.clone();
    patient.receive(&request, request.answer());
    assert_eq!(
        patient.message(),
        Some(Message::Bad("Take back lime.".into()))
    );
    session.apply(Action::Undo);
    session.receive(&request, request.answer());
    assert_eq!(session.message(), None);
}

#[test]
fn a_dragged_piece_snaps_to_a_close_place_where_it_fits() {
    let mut session = session("r00N");
    session.apply(Action::Pick(Colour::Green));
    let mut corner_at = |column, row| {
        session.apply(Action::Drag { column, row });
        session.hand().placement().unwrap().corner.to_string()
    };
    assert_eq!(corner_at(4.3, 0.0), "40");
    assert_eq!(corner_at(2.0, 0.0), "10");
    assert_eq!(corner_at(6.4, 2.4), "52");
    assert_eq!(corner_at(99.0, 99.0), "73");
}

#[test]
fn one_button_goes_through_all_eight_ways() {
    let mut session = session("empty");
    session.apply(Action::Pick(Colour::Red));
    let mut ways: Vec<_> = (0..16)
        .map(|_| {
            session.apply(Action::TurnOrFlip);
            session.hand().piece
        })
        .collect();
    ways.sort();
    ways.dedup();
    assert_eq!(ways.len(), 8);
}

#[test]
fn fresh_challenges_are_fair_and_a_day_goes_up_through_its_levels() {
    let mut generator = Generator::new(1);
    for level in Level::ALL {
        let fresh = Origin::Fresh(level).start(&mut generator).unwrap();
        assert!(fresh.game.challenge().is_fair(level.fair_tries()));
    }
    let date = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
    let master = Origin::Daily(Level::Master, date)
        .start(&mut generator)
        .unwrap();
    assert_eq!(
        master.game.challenge(),
        Generator::daily(date, Level::Master).challenge
    );
    assert_eq!(
        master.origin.to_string(),
        "The master challenge of 2027-01-04"
    );
    assert_eq!(master.next(), Some(Origin::Daily(Level::Wizard, date)));
    assert_eq!(
        Attempt::new(master.next().unwrap(), board("empty")).next(),
        None
    );
}

#[test]
fn the_record_tells_par_and_whether_a_hint_was_seen() {
    let (challenge, mut save) = (board("n33SS30N"), Save::default());
    let mut win = |detour: &str, hinted| {
        let mut attempt = Attempt::laid_out(board(detour), |piece| challenge.contains(piece));
        let solution = challenge.solve().unwrap();
        _ = attempt.game.take_back(Colour::Red);
        solution
            .placements()
            .for_each(|piece| _ = attempt.game.place(piece));
        attempt.hinted = hinted;
        save.store(&attempt);
        save.best(challenge).unwrap().summary(challenge)
    };
    assert_eq!(win("n33Sr01WS30N", true), "10 moves, where par is 8");
    assert_eq!(
        win("n33SS30N", false),
        "8 moves, matching par, without hints"
    );
}

#[test]
fn a_hint_points_to_the_check_only_if_there_is_a_piece_to_take_back() {
    for (mut session, is_pointed) in [(stuck("r01W"), true), (session("n00S"), false)] {
        play(&mut session, &[Action::Hint]);
        let Some(Message::Bad(text)) = session.message() else {
            panic!("it cannot be finished");
        };
        assert_eq!(text.contains("The check"), is_pointed);
    }
}

#[test]
fn asking_why_not_ends_the_hint() {
    let mut session = stuck("b00W");
    play(&mut session, &[Action::Hint]);
    play(&mut session, &[Action::WhyNot]);
    assert_eq!(session.hint_stage(), None);
}
