//! The keys of a challenge in play, and the actions that they stand for.

use iqfit_core::{Action, Colour, Direction};

use crate::screen::{Arrow, Input, Key};

const TURN: Input = Input::Letter('t');
const FLIP: Input = Input::Letter('f');
const UNDO: Input = Input::Letter('u');
const REDO: Input = Input::Letter('e');
const RESTART: Input = Input::Letter('x');
pub(super) const HINT: Input = Input::Letter('h');
const WHY_NOT: Input = Input::Letter('w');
const CHECK: Input = Input::Letter('c');
const COUNT: Input = Input::Letter('k');
pub(super) const GIVENS: Input = Input::Letter('v');

pub(super) const ON_OWN_BOARD: &[Key] = &[
    Key::arrows("move"),
    Key(Input::Tab, "pick"),
    Key(TURN, "turn"),
    Key(FLIP, "flip"),
    Key(Input::Enter, "place"),
    Key(Input::Erase, "remove"),
    Key(UNDO, "undo"),
    Key(REDO, "redo"),
    Key(RESTART, "restart"),
    Key(HINT, "hint"),
    Key(WHY_NOT, "why not?"),
    Key(CHECK, "check"),
    Key(COUNT, "count"),
    Key::MENU,
    Key::QUIT,
    Key(GIVENS, "givens"),
];
/// The givens of our own challenges are known.
pub(super) const IN_PLAY: &[Key] = ON_OWN_BOARD.split_at(ON_OWN_BOARD.len() - 1).0;
pub(super) const WHEN_WON: &[Key] = &[
    Key(Input::Enter, "next"),
    Key(UNDO, "undo"),
    Key(RESTART, "restart"),
    Key::MENU,
    Key::QUIT,
];
pub(super) const IN_SLIDESHOW: &[Key] = &[
    Key(Input::Enter, "next picture"),
    Key(Input::Erase, "previous"),
    Key::arrows("step"),
    Key(Input::Escape, "back to the game"),
    Key::QUIT,
];
pub(super) const CHOOSING_GIVENS: &[Key] = &[
    Key(Input::Enter, "done"),
    Key(Input::Escape, "cancel"),
    Key::QUIT,
];

pub(super) fn action(input: &Input) -> Option<Action> {
    Some(match *input {
        UNDO => Action::Undo,
        REDO => Action::Redo,
        RESTART => Action::Restart,
        HINT => Action::Hint,
        WHY_NOT => Action::WhyNot,
        CHECK => Action::Check,
        COUNT => Action::Count,
        TURN | Input::Scroll(_) => Action::Turn,
        FLIP => Action::Flip,
        Input::RightClick => Action::TurnOrFlip,
        Input::Enter => Action::PlaceOrLift,
        Input::Erase => Action::TakeBack,
        Input::Escape => Action::Cancel,
        Input::Tab => Action::PickNext,
        Input::BackTab => Action::PickPrevious,
        Input::Arrow(Arrow::Up) => Action::Move(Direction::North),
        Input::Arrow(Arrow::Right) => Action::Move(Direction::East),
        Input::Arrow(Arrow::Down) => Action::Move(Direction::South),
        Input::Arrow(Arrow::Left) => Action::Move(Direction::West),
        Input::Letter(letter) => Action::Pick(Colour::from_letter(letter)?),
        _ => return None,
    })
}
