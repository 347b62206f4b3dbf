//! What inputs mean, and searches as requests.

use std::collections::{HashMap, HashSet, VecDeque};

use blox_core::{
    Action, Attempt, Budget, Cell, Direction, Mark, Message, Notation, Origin, Outcome, Rules,
    Session, State, Zoom,
};
use proptest::prelude::*;

use crate::maps::{cases, levels, rules, walled};

fn session(inside: &str) -> Session {
    let origin = Origin::Own { title: None };
    Session::new(Attempt::new(origin, walled(inside), Rules::SinglePush))
}

fn answer_all(session: &mut Session) {
    while let Some(request) = session.requests().next() {
        session.receive(&request, request.answer(&|| false));
    }
}

/// The position with its marks, without the border and with `|` between rows.
fn marked(session: &Session) -> String {
    let label = |(cell, mark): (Cell, Mark)| (cell, mark.label().unwrap_or('.'));
    let labels = Vec::from_iter(session.marks().into_iter().map(label));
    let map = session
        .state()
        .labelled(Zoom::MIN, Notation::Blox, &labels)
        .to_string();
    let rows = Vec::from_iter(map.lines().map(|row| &row[1..row.len() - 1]));
    rows[1..rows.len() - 1].join("|")
}

fn ask(session: &mut Session, action: Action) -> String {
    session.apply(action);
    answer_all(session);
    session.message().to_string()
}

#[test]
fn a_hint_waits_for_its_search_and_then_comes_in_stages() {
    let mut session = session("P * O");
    session.apply(Action::Hint);
    assert!(session.marks().is_empty() && !session.attempt().hinted);
    answer_all(&mut session);
    assert!(marked(&session) == "P A O" && session.attempt().hinted);
    session.apply(Action::Hint);
    assert!(marked(&session) == "P A B" && session.hint_path().is_empty());
    session.apply(Action::Hint);
    assert_eq!(session.hint_path().len(), 2);
    session.apply(Action::Move(Direction::Right));
    assert_eq!(
        (session.hint_path().len(), session.requests().count()),
        (1, 0)
    );
    session.apply(Action::Move(Direction::Right));
    assert!(marked(&session) == "  PAB" && session.hint_path().is_empty());
}

#[test]
fn a_hint_gives_the_reason_and_marks_what_it_speaks_of() {
    for (inside, reason, marks) in [
        ("P*O *O", "opens the way", "PAB..O"),
        (
            "XXXPX|XXX*X|O*  X|XXX X",
            "lets you get at block C",
            "XXXPX|XXXAX|OC  X|XXXBX",
        ),
        (
            "P *OO| * XX|   XX",
            "hole C lies beyond",
            "P ABC| * XX|   XX",
        ),
    ] {
        let mut session = session(inside);
        session.apply(Action::Hint);
        let said = ask(&mut session, Action::Hint);
        assert!(said.contains(reason), "{inside}: {said}");
        assert_eq!(marked(&session), marks);
    }
}

#[test]
fn only_what_anyone_can_see_is_pointed_out_unasked() {
    let mut plain = session(" *P O|     ");
    plain.apply(Action::Move(Direction::Left));
    assert!(matches!(plain.message(), Message::Bad(_)) && marked(&plain) == "!P  O|     ");

    // Each block could still reach a hole, were it not for the other.
    let mut subtle = session("P* * OO");
    assert!(ask(&mut subtle, Action::Cancel).starts_with("Push the"));
    assert!(ask(&mut subtle, Action::Check).contains("cannot be won"));
    let mut fine = session("P* O");
    assert_eq!(ask(&mut fine, Action::Check), "This map can still be won.");
    assert!(!fine.attempt().hinted);
}

#[test]
fn a_replay_pauses_steps_and_is_never_longer_than_par() {
    let mut session = session("P  *O|     ");
    session.offer_solution(&"rr".parse().unwrap());
    session.offer_solution(&"drruR".parse().unwrap());
    assert_eq!(session.par().unwrap().moves, 5);
    ask(&mut session, Action::Watch);
    assert_eq!(
        (
            session.replay().unwrap().moves().len(),
            session.par().unwrap().moves
        ),
        (3, 3)
    );
    let shown = [
        Action::Tick,
        Action::Pause,
        Action::Tick,
        Action::StepForward,
        Action::StepBack,
        Action::Pause,
        Action::Tick,
    ]
    .map(|action| {
        session.apply(action);
        session.state().player().column() - 1
    });
    assert_eq!(shown, [1, 1, 1, 2, 1, 1, 2]);
}

#[cfg(feature = "serde")]
#[test]
fn requests_and_answers_cross_to_a_worker_and_back() {
    fn crossed<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }
    for (way, expected) in [
        (Direction::Left, "no longer"),
        (Direction::Down, "move 0 of"),
    ] {
        let mut session = session("  *P O|      |      ");
        for action in [Action::Move(way), Action::Move(way), Action::Watch] {
            session.apply(action);
        }
        while let Some(request) = session.requests().next() {
            session.receive(&request, crossed(&crossed(&request).answer(&|| false)));
        }
        assert!(
            session.message().to_string().contains(expected),
            "{}",
            session.message()
        );
    }
}

/// The fewest moves that take one block to each cell while the others stand still.
fn fewest_moves_to_send(start: &State, block: Cell) -> HashMap<Cell, usize> {
    let (mut fewest, mut seen) = (HashMap::new(), HashSet::new());
    let mut queue = VecDeque::from([(start.clone(), block, 0)]);
    while let Some((state, block, moves)) = queue.pop_front() {
        for way in Direction::ALL {
            let (mut next, onward) = (state.clone(), block.step(way).unwrap());
            match next.move_player(way) {
                Outcome::Moved { pushed: false } if seen.insert(next.clone()) => {
                    queue.push_back((next, block, moves + 1));
                }
                outcome if outcome.is_push() && next.player() == block => {
                    fewest.entry(onward).or_insert(moves + 1);
                    if outcome != Outcome::Filled && seen.insert(next.clone()) {
                        queue.push_back((next, onward, moves + 1));
                    }
                }
                _ => {}
            }
        }
    }
    fewest.remove(&block);
    fewest
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn two_clicks_send_a_block_by_the_fewest_moves(level in levels(6, 5)) {
        let start = Session::new(Attempt::new(Origin::Own { title: None }, level.clone(), Rules::SinglePush));
        for block in level.blocks() {
            let mut picked = start.clone();
            picked.apply(Action::Click(block));
            let destinations = picked.marks().into_iter().filter(|&(_, mark)| mark == Mark::Destination);
            let send = |(cell, _)| {
                let mut session = picked.clone();
                session.apply(Action::Click(cell));
                (cell, session.game().move_count())
            };
            prop_assert_eq!(HashMap::from_iter(destinations.map(send)), fewest_moves_to_send(start.state(), block));
        }
    }

    #[test]
    fn following_hints_wins_and_each_names_only_marks_that_are_shown(level in levels(6, 5), rules in rules()) {
        let can_be_won = level.start(rules).decide(Budget::new()).verdict.moves().is_some();
        let mut session = Session::new(Attempt::new(Origin::Own { title: None }, level, rules));
        for _ in 0..if can_be_won { 200 } else { 0 } {
            session.apply(Action::Cancel);
            for _ in 0..3 {
                let said = ask(&mut session, Action::Hint);
                let labels = String::from_iter(session.marks().iter().filter_map(|(_, mark)| mark.label()));
                let mut named = said.split([' ', '.', ',', ':']).filter(|word| ["A", "B", "C"].contains(word));
                prop_assert!(named.all(|label| labels.contains(label)), "{} {}", said, labels);
            }
            let path = session.hint_path().to_vec();
            path.iter().for_each(|step| session.apply(Action::Move(step.direction)));
        }
        prop_assert_eq!(session.attempt().is_won(), can_be_won);
    }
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
