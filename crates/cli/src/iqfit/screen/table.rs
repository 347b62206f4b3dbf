//! A challenge in play: its inputs, and its page.

use iqfit_core::{
    Action, Attempt, Board, Cell, Colour, HintStage, Mark, Origin, Placement, Save, Scene, Session,
};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    keys::{self, GIVENS, HINT},
    view::{Focus, Picture, Target, View},
};
use crate::screen::{Flow, Heading, Input, Key, Message, Table};

const WELCOME: &str = "Fill the board with all ten pieces; those in [brackets] are given. Pick a \
    piece with its letter, Tab or a click. A right click turns and flips it.";

const WELCOME_BACK: &str = "Those in [brackets] are given, and the rest are yours to move. C checks \
    them for mistakes, and H gives a hint.";

const ASK_FOR_GIVENS: &str = "Which pieces did the challenge give? Press their letters or click them, \
    and they get [brackets]. The others are yours to move, and C then finds the wrong one.";

pub(super) struct Tabletop {
    session: Session,
    /// The welcome shows until the board changes.
    is_new: bool,
    /// What the mouse button went down on, while it is down.
    pressed: Option<Target>,
    /// While the player says which pieces were given, those named so far.
    givens: Option<Board>,
    view: View,
}

impl Table for Tabletop {
    type Save = Save;

    fn new(attempt: Attempt) -> Tabletop {
        let mut table = Tabletop {
            session: Session::new(attempt),
            is_new: true,
            pressed: None,
            givens: None,
            view: View::default(),
        };
        table.answer_requests();
        table
    }

    fn attempt(&self) -> &Attempt {
        self.session.attempt()
    }

    fn handle(&mut self, input: Input) -> Flow {
        if let Some(givens) = self.givens {
            return self.choose_givens(givens, &input);
        }
        let (before, is_showing) = (
            self.session.game().board(),
            self.session.slideshow().is_some(),
        );
        match input {
            Input::Escape if is_showing => self.session.apply(Action::Cancel),
            Input::Click(_) if is_showing => self.session.apply(Action::NextScene),
            Input::Erase | Input::RightClick if is_showing => {
                self.session.apply(Action::PreviousScene);
            }
            Input::Point(_) | Input::Release(_) if is_showing => {}
            HINT if self.session.hint_stage() == Some(HintStage::Placement) => {
                self.session.apply(Action::Explain);
            }
            GIVENS if self.is_own_board() && !is_showing => self.givens = Some(Board::EMPTY),
            Input::Escape if self.session.hand().piece.is_none() => return Flow::Menu,
            Input::Enter if self.attempt().is_won() => return Flow::NextPuzzle,
            Input::Point(at) | Input::Click(at) | Input::Release(at) => {
                self.use_mouse(&input, self.view.target_at(at));
            }
            _ => keys::action(&input)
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
        match self.session.slideshow() {
            Some(_) => keys::IN_SLIDESHOW,
            None if self.givens.is_some() => keys::CHOOSING_GIVENS,
            None if self.attempt().is_won() => keys::WHEN_WON,
            None if self.is_own_board() => keys::ON_OWN_BOARD,
            None => keys::IN_PLAY,
        }
    }

    fn draw(&mut self, save: &Save, area: Rect, buffer: &mut Buffer) {
        let (session, game) = (&self.session, self.session.game());
        let mut picture = Picture {
            board: game.board(),
            givens: self.givens.unwrap_or(game.challenge()),
            tray_flip: session.tray_flip(),
            focus: Focus::Hand(session.hand(), session.marked()),
            messages: [session.situation().map(Message::from), self.advice(save)],
        };
        if self.givens.is_some() {
            picture.focus = Focus::Nothing;
            picture.messages = [Some(Message::plain(ASK_FOR_GIVENS)), None];
        } else if let Some(show) = session.slideshow() {
            let place = format!("Picture {} of {}", show.number(), show.count());
            (picture.board, picture.focus) = (show.scene().board, Focus::Proof(show.scene()));
            picture.messages[0] = Some(Message::Good(place + &key_to(show.scene())));
        } else if self.attempt().is_won() {
            picture.focus = Focus::Won;
        }
        self.view = View::draw(&picture, area, buffer);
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

    /// Whether the board is the player's own, so that only the player knows its givens.
    fn is_own_board(&self) -> bool {
        let attempt = self.attempt();
        matches!(attempt.origin, Origin::Own | Origin::Listed { .. })
            && attempt.game.board() != Board::EMPTY
            && !attempt.is_won()
    }

    fn choose_givens(&mut self, givens: Board, input: &Input) -> Flow {
        let board = self.session.game().board();
        let named = match *input {
            Input::Letter(letter) => Colour::from_letter(letter),
            Input::Click(at) => match self.view.target_at(at) {
                Some(Target::Cell(cell)) => board.placement_at(cell).map(Placement::colour),
                _ => None,
            },
            Input::Enter => {
                let mut attempt = Attempt::laid_out(board, |colour| givens.contains(colour));
                attempt.hinted = self.attempt().hinted;
                *self = Tabletop::new(attempt);
                // The lobby starts it, so that an unfinished game of these givens is not replaced.
                return Flow::NextPuzzle;
            }
            _ => None,
        };
        let is_given = |colour| givens.contains(colour) != (Some(colour) == named);
        self.givens = (*input != Input::Escape).then(|| board.keeping(is_given));
        Flow::Stay
    }

    /// The session's message, with the key that leads on from it.
    fn advice(&self, save: &Save) -> Option<Message> {
        let (session, challenge) = (&self.session, self.session.game().challenge());
        if self.attempt().is_won() {
            let best = save.best(challenge)?.summary(challenge);
            return Some(Message::Plain(format!("Your best: {best}.")));
        }
        let Some(message) = session.message() else {
            let has_own_pieces = self.is_own_board() && session.game().board() != challenge;
            let welcome = if has_own_pieces {
                WELCOME_BACK
            } else {
                WELCOME
            };
            return self.is_new.then(|| Message::plain(welcome));
        };
        Some(match (message.into(), session.hint_stage()) {
            (message, _) if session.slideshow().is_some() => message,
            (Message::Plain(hint), Some(stage)) => {
                let more = match stage {
                    HintStage::Where => "H names the piece.",
                    HintStage::Piece => "H shows how it lies.",
                    HintStage::Placement => "Enter places it, and H shows why.",
                };
                Message::Plain(format!("{hint} {more}"))
            }
            (Message::Bad(fault), _) if self.is_own_board() && challenge.solve().is_none() => {
                Message::Bad(format!("{fault} If some pieces are your own, press V."))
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

/// What the marks of a scene mean.
fn key_to(scene: &Scene) -> String {
    let meanings = [
        (Mark::Laid, "   (g) put down"),
        (Mark::Need, "   ? in question"),
        (Mark::Rival, "   + its ways reach here"),
        (Mark::Pocket, "   ! cannot be filled"),
    ];
    let is_used = |mark| {
        Cell::ALL
            .into_iter()
            .any(|cell| scene.mark(cell) == Some(mark))
    };
    let letter = scene
        .laid
        .last()
        .map_or('g', |piece| piece.colour().letter());
    let used = meanings.into_iter().filter(|&(mark, _)| is_used(mark));
    String::from_iter(used.map(|(_, meaning)| meaning)).replace("(g)", &format!("({letter})"))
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
