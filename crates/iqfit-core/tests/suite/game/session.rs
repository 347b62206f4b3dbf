//! What inputs mean, and searches as requests.

use iqfit_core::{Action, Attempt, Colour, Message, Origin, Session};

use crate::board;

fn session(challenge: &str) -> Session {
    Session::new(Attempt::new(Origin::Own, board(challenge)))
}

fn play(session: &mut Session, actions: &[Action]) {
    actions.iter().for_each(|&action| session.apply(action));
    for request in session.requests() {
        session.receive(&request, request.answer());
    }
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
