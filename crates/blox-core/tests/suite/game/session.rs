//! What inputs mean, and searches as requests.

use blox_core::{Action, Attempt, Cell, Direction, Message, Origin, Rules, Session};

use crate::maps::walled;

fn session(inside: &str) -> Session {
    let origin = Origin::Own { title: None };
    Session::new(Attempt::new(origin, walled(inside), Rules::SinglePush))
}

fn answer_all(session: &mut Session) {
    while let Some(request) = session.requests().next() {
        session.receive(&request, request.answer(&|| false));
    }
}

#[test]
fn a_hint_waits_for_its_search_and_stays_up_while_it_is_followed() {
    let mut session = session("P  * O");
    session.apply(Action::Hint);
    assert!(session.hint_path().is_empty() && !session.attempt().hinted);
    answer_all(&mut session);
    assert!(session.hint_path().len() == 3 && session.attempt().hinted);
    session.apply(Action::Move(Direction::Right));
    assert_eq!(
        (session.hint_path().len(), session.requests().count()),
        (2, 0)
    );
    session.apply(Action::Move(Direction::Left));
    assert!(session.hint_path().is_empty());
}

#[test]
fn an_answer_about_an_earlier_position_is_ignored() {
    let mut session = session(" *P O|     ");
    session.apply(Action::Move(Direction::Left));
    session.apply(Action::Hint);
    let request = session.requests().next().unwrap();
    let mut patient = session.clone();
    patient.receive(&request, request.answer(&|| false));
    assert!(matches!(patient.message(), Message::Bad(text) if text.contains("Undo 1 move,")));
    session.apply(Action::Undo);
    session.receive(&request, request.answer(&|| false));
    assert!(matches!(session.message(), Message::Plain(_)));
}

#[test]
fn a_replay_wins_nothing_and_a_win_carries_par() {
    let mut session = session("P *O");
    session.apply(Action::Watch);
    answer_all(&mut session);
    (0..3).for_each(|_| session.apply(Action::Tick));
    assert_eq!(
        (
            session.state().blocks_left(),
            session.replay().unwrap().pace()
        ),
        (0, None)
    );
    session.apply(Action::Cancel);
    assert_eq!(session.state().blocks_left(), 1);
    session.apply(Action::Click(Cell::new(2, 1)));
    session.apply(Action::Click(Cell::new(3, 1)));
    assert_eq!(
        (session.attempt().is_won(), session.attempt().par),
        (true, Some(2))
    );
}

#[test]
fn the_goal_counts_spare_blocks() {
    let goal = "Fill every hole; 2 blocks are spare. Do not fall in.";
    assert_eq!(session("**P*O").message(), Message::Plain(goal.into()));
}
