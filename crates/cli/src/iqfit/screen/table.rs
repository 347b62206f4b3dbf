//! The keys and clicks of a challenge in play, and its page.

use iqfit_core::{Action, Attempt, Colour, Direction, HintStage, Save, Session};
use ratatui::{buffer::Buffer, layout::Rect};

use super::view::{Scene, Target, View};
use crate::screen::{Arrow, Flow, Heading, Input, Key, Message, Table};

const TURN: Input = Input::Letter('t');
const FLIP: Input = Input::Letter('f');
const UNDO: Input = Input::Letter('u');
const REDO: Input = Input::Letter('e');
const RESTART: Input = Input::Letter('x');
const HINT: Input = Input::Letter('h');
const CHECK: Input = Input::Letter('c');
const COUNT: Input = Input::Letter('k');

const KEYS: &[Key] = &[
    Key::arrows("move"),
    Key(Input::Tab, "pick"),
    Key(TURN, "turn"),
    Key(FLIP, "flip"),
    Key(Input::Enter, "place or lift"),
    Key(Input::Erase, "take back"),
    Key(UNDO, "undo"),
    Key(REDO, "redo"),
    Key(RESTART, "restart"),
    Key(HINT, "hint"),
    Key(CHECK, "check"),
    Key(COUNT, "count solutions"),
    Key::MENU,
    Key::QUIT,
];
const KEYS_WHEN_WON: &[Key] = &[
    Key(Input::Enter, "next"),
    Key(UNDO, "undo"),
    Key(RESTART, "restart"),
    Key::MENU,
    Key::QUIT,
];

const WELCOME: &str = "Fill the board with all ten pieces; those in [brackets] are given. Pick a \
    piece with its letter, Tab or a click. A right click turns and flips it.";

pub(super) struct Tabletop {
    session: Session,
    /// The welcome shows until the board changes.
    is_new: bool,
    /// What the mouse button went down on, while it is down.
    pressed: Option<Target>,
    view: View,
}

impl Table for Tabletop {
    type Save = Save;

    fn new(attempt: Attempt) -> Tabletop {
        let mut table = Tabletop {
            session: Session::new(attempt),
            is_new: true,
            pressed: None,
            view: View::default(),
        };
        table.answer_requests();
        table
    }

    fn attempt(&self) -> &Attempt {
        self.session.attempt()
    }

    fn handle(&mut self, input: Input) -> Flow {
        let before = self.session.game().board();
        match input {
            Input::Escape if self.session.hand().piece.is_none() => return Flow::Menu,
            Input::Enter if self.attempt().is_won() => return Flow::NextPuzzle,
            Input::Point(at) | Input::Click(at) | Input::Release(at) => {
                self.use_mouse(&input, self.view.target_at(at));
            }
            _ => action(&input)
                .into_iter()
                .for_each(|it| self.session.apply(it)),
        }
        self.answer_requests();
        self.is_new &= self.session.game().board() == before;
        Flow::Stay
    }

    fn heading(&self) -> Heading {
        let count = |count| format!("Solutions left: {count}   ");
        let solutions = self.session.solutions().map_or_else(String::new, count);
        Heading {
            title: self.attempt().origin.to_string(),
            status: format!("{solutions}Moves: {}", self.session.game().move_count()),
        }
    }

    fn keys(&self) -> &'static [Key] {
        if self.attempt().is_won() {
            KEYS_WHEN_WON
        } else {
            KEYS
        }
    }

    fn draw(&mut self, save: &Save, area: Rect, buffer: &mut Buffer) {
        let session = &self.session;
        let scene = Scene {
            game: session.game(),
            hand: session.hand(),
            tray_flip: session.tray_flip(),
            marked: session.marked(),
            messages: [session.situation().map(Message::from), self.advice(save)],
        };
        self.view = View::draw(&scene, area, buffer);
    }

    fn farewell(&self) -> String {
        let challenge = self.session.game().challenge();
        format!("To play this challenge again, or to share it: iqfit play {challenge}")
    }
}

impl Tabletop {
    /// These searches are too quick to be worth a thread.
    fn answer_requests(&mut self) {
        for request in self.session.requests() {
            self.session.receive(&request, request.answer());
        }
    }

    /// The session's message, with the key that leads on from a hint.
    fn advice(&self, save: &Save) -> Option<Message> {
        if self.attempt().is_won() {
            let best = save.best(self.session.game().challenge())?;
            return Some(Message::Plain(format!("Your best: {}.", best.moves)));
        }
        let Some(message) = self.session.message() else {
            return self.is_new.then(|| Message::plain(WELCOME));
        };
        Some(match (message.into(), self.session.hint_stage()) {
            (Message::Plain(hint), Some(stage)) => {
                let more = match stage {
                    HintStage::Where => "H names the piece.",
                    HintStage::Piece => "H shows how it lies.",
                    HintStage::Placement => "Enter places it.",
                };
                Message::Plain(format!("{hint} {more}"))
            }
            (message, _) => message,
        })
    }

    fn use_mouse(&mut self, input: &Input, target: Option<Target>) {
        if let Some(Target::Cell(cell)) = target {
            self.session.apply(Action::Point(cell));
        }
        let (board, is_holding) = (
            self.session.game().board(),
            self.session.hand().piece.is_some(),
        );
        let is_click = matches!(input, Input::Click(_));
        // The end of a drag puts the piece down, on the board or back in the tray.
        let is_drop = matches!(input, Input::Release(_))
            && self.pressed.take().is_some_and(|it| Some(it) != target)
            && is_holding;
        match target.filter(|_| is_click || is_drop) {
            Some(Target::Cell(cell)) if is_holding || board.filled().contains(cell) => {
                self.session.apply(Action::PlaceOrLift);
            }
            Some(Target::Tray(colour)) => {
                self.session.apply(Action::Cancel);
                if is_click && !board.contains(colour) {
                    self.session.apply(Action::Pick(colour));
                }
            }
            _ => {}
        }
        if is_click {
            self.pressed = target;
        }
    }
}

fn action(input: &Input) -> Option<Action> {
    Some(match *input {
        UNDO => Action::Undo,
        REDO => Action::Redo,
        RESTART => Action::Restart,
        HINT => Action::Hint,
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

impl From<iqfit_core::Message> for Message {
    fn from(message: iqfit_core::Message) -> Message {
        match message {
            iqfit_core::Message::Plain(text) => Message::Plain(text),
            iqfit_core::Message::Good(text) => Message::Good(text),
            iqfit_core::Message::Bad(text) => Message::Bad(text),
        }
    }
}
