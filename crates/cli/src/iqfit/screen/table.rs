//! What each key and click does to a challenge in play.

use iqfit_core::{
    Board, Cell, CellSet, Colour, Direction, Flip, HintError, HintStage, MoveError, Orientation,
    Status,
};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    hand::Hand,
    remarks,
    saved::{Record, Saved},
    view::{Scene, Target, View},
};
use crate::screen::{Flow, Heading, Input, Key, Message, Table};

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
    saved: Saved,
    hand: Hand,
    /// The side that the pieces in the tray show.
    tray_flip: Flip,
    /// How much of the hint for this board has been told.
    hint_stage: Option<HintStage>,
    /// The cell that a hint is about, or the pieces that the check found.
    marked: CellSet,
    /// How many solutions are left, if the player wants to know.
    solutions: Option<usize>,
    message: Option<Message>,
    /// What the mouse button went down on, while it is down.
    pressed: Option<Target>,
    view: View,
}

impl Table for Tabletop {
    type Game = Saved;
    type Record = Record;

    fn new(saved: Saved) -> Tabletop {
        let cursor = saved.game.board().vacant().first().unwrap_or(Cell::ALL[0]);
        let message = match saved.game.challenge().obstacle() {
            Some(obstacle) => Message::Bad(format!("This has no solution: {obstacle}.")),
            None => Message::plain(WELCOME),
        };
        let piece = None;
        Tabletop {
            saved,
            hand: Hand { cursor, piece },
            tray_flip: Flip::Single,
            hint_stage: None,
            marked: CellSet::EMPTY,
            solutions: None,
            message: Some(message),
            pressed: None,
            view: View::default(),
        }
    }

    fn game(&self) -> &Saved {
        &self.saved
    }

    fn is_won(&self) -> bool {
        self.saved.game.status() == Status::Won
    }

    fn note_win(&self, record: &mut Record) {
        record.note_win(&self.saved.game);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let before = self.board();
        match input {
            Input::Escape if self.hand.piece.is_none() => return Flow::Menu,
            Input::Enter if self.is_won() => return Flow::NextPuzzle,
            UNDO => self.travel(iqfit_core::Game::undo, "There is nothing to undo."),
            REDO => self.travel(iqfit_core::Game::redo, "There is nothing to redo."),
            RESTART => self.saved.game.restart(),
            _ if self.is_won() => {}
            HINT => self.hint(),
            CHECK => {
                let (message, wrong) = remarks::check(&self.saved.game);
                (self.message, self.marked) = (Some(message), wrong);
            }
            COUNT => self.solutions = self.solutions.xor(Some(before.count_solutions())),
            other => self.use_hand(&other),
        }
        let board = self.board();
        if board != before {
            (self.hint_stage, self.marked, self.message) = (None, CellSet::EMPTY, None);
            self.solutions = self.solutions.map(|_| board.count_solutions());
            self.hand.piece.take_if(|it| board.contains(it.colour));
        }
        Flow::Stay
    }

    fn heading(&self) -> Heading {
        let count = |count| format!("Solutions left: {count}   ");
        let solutions = self.solutions.map_or_else(String::new, count);
        Heading {
            title: self.saved.origin.to_string(),
            status: format!("{solutions}Moves: {}", self.saved.game.move_count()),
        }
    }

    fn keys(&self) -> &'static [Key] {
        if self.is_won() { KEYS_WHEN_WON } else { KEYS }
    }

    fn draw(&mut self, record: &Record, area: Rect, buffer: &mut Buffer) {
        let advice = self.message.clone().filter(|_| !self.is_won());
        let scene = Scene {
            game: &self.saved.game,
            hand: self.hand,
            tray_flip: self.tray_flip,
            marked: self.marked,
            messages: [
                remarks::situation(&self.saved.game, self.hand.placement(), record),
                advice,
            ],
        };
        self.view = View::draw(&scene, area, buffer);
    }

    fn farewell(&self) -> String {
        let challenge = self.saved.game.challenge();
        format!("To play this challenge again, or to share it: iqfit play {challenge}")
    }
}

impl Tabletop {
    fn board(&self) -> Board {
        self.saved.game.board()
    }

    fn travel(&mut self, step: fn(&mut iqfit_core::Game) -> bool, excuse: &str) {
        if !step(&mut self.saved.game) {
            self.message = Some(Message::plain(excuse));
        }
    }

    fn use_hand(&mut self, input: &Input) {
        match (input, self.hand.piece) {
            (&Input::Arrow(arrow), _) => self.hand.step(arrow),
            (Input::Enter, _) => self.place_or_lift(),
            (Input::Tab | Input::BackTab, _) => self.pick_next(*input == Input::Tab),
            (Input::Escape | Input::Erase, Some(_)) => self.hand.piece = None,
            (Input::Erase, None) => {
                let piece = self.board().placement_at(self.hand.cursor);
                piece.into_iter().for_each(|it| self.pick(it.colour()));
                self.hand.piece = None;
            }
            (&TURN | Input::Scroll(_), Some(piece)) => self.hand.piece = Some(piece.turned()),
            (&FLIP, Some(piece)) => self.hand.piece = Some(piece.flipped()),
            (&FLIP, None) => self.tray_flip = Flip::ALL[1 - self.tray_flip as usize],
            // One button goes through all eight ways.
            (Input::RightClick, Some(piece)) if piece.direction == Direction::West => {
                self.hand.piece = Some(piece.turned().flipped());
            }
            (Input::RightClick, Some(piece)) => self.hand.piece = Some(piece.turned()),
            (&Input::Letter(letter), _) => {
                let colour = Colour::from_letter(letter);
                colour.into_iter().for_each(|colour| self.pick(colour));
            }
            _ => self.use_mouse(input),
        }
    }

    fn use_mouse(&mut self, input: &Input) {
        let (&Input::Point(at) | &Input::Click(at) | &Input::Release(at)) = input else {
            return;
        };
        let target = self.view.target_at(at);
        if let Some(Target::Cell(cell)) = target {
            self.hand.cursor = cell;
        }
        let is_holding = self.hand.piece.is_some();
        let acts = match input {
            Input::Click(_) => true,
            // The end of a drag puts the piece down, on the board or back in the tray.
            Input::Release(_) => {
                self.pressed.take().is_some_and(|it| Some(it) != target) && is_holding
            }
            _ => false,
        };
        match target.filter(|_| acts) {
            Some(Target::Cell(cell)) if is_holding || self.board().filled().contains(cell) => {
                self.place_or_lift();
            }
            Some(Target::Tray(colour)) => {
                let is_click = matches!(input, Input::Click(_));
                self.hand.piece = None;
                if is_click && !self.board().contains(colour) {
                    self.pick(colour);
                }
            }
            _ => {}
        }
        if matches!(input, Input::Click(_)) {
            self.pressed = target;
        }
    }

    fn place_or_lift(&mut self) {
        match (
            self.hand.placement(),
            self.board().placement_at(self.hand.cursor),
        ) {
            // The preview already says why, if it does not fit.
            (Some(placement), _) => _ = self.saved.game.place(placement),
            (None, Some(placed)) => self.pick(placed.colour()),
            (None, None) => self.pick_next(true),
        }
    }

    /// Takes a piece in hand, from the board or from the tray.
    fn pick(&mut self, colour: Colour) {
        match self.saved.game.take_back(colour) {
            Ok(placement) => self.hand = Hand::holding(placement),
            Err(MoveError::Given(_)) => {
                let refusal = format!("The {colour} piece is given, and cannot be moved.");
                self.message = Some(Message::Bad(refusal));
            }
            Err(_) if self.hand.piece.is_some_and(|it| it.colour == colour) => {}
            Err(_) => {
                let flip = self.tray_flip;
                self.hand.piece = Some(Orientation {
                    flip,
                    ..colour.into()
                });
            }
        }
    }

    fn pick_next(&mut self, forwards: bool) {
        let mut tray: Vec<Colour> = self.board().unplaced().collect();
        if !forwards {
            tray.reverse();
        }
        let held = self.hand.piece.map(|piece| piece.colour);
        let place = tray.iter().position(|&colour| Some(colour) == held);
        let next = place.and_then(|place| tray.get(place + 1));
        if let Some(&colour) = next.or(tray.first()) {
            self.pick(colour);
        }
    }

    fn hint(&mut self) {
        let hint = match self.saved.game.hint() {
            Ok(hint) => hint,
            Err(HintError::Unsolvable(obstacle)) => {
                let advice = format!("This cannot be finished: {obstacle}. C finds the mistake.");
                return self.message = Some(Message::Bad(advice));
            }
            Err(_) => return,
        };
        let stage = self
            .hint_stage
            .map_or(HintStage::Where, |it| it.next().unwrap_or(it));
        let more = match stage {
            HintStage::Where => "H names the piece.",
            HintStage::Piece => {
                self.pick(hint.placement.colour());
                "H shows how it lies."
            }
            HintStage::Placement => {
                self.hand = Hand::holding(hint.placement);
                "Enter places it."
            }
        };
        (self.hint_stage, self.marked) = (Some(stage), hint.cell.into());
        self.message = Some(Message::Plain(format!("{} {more}", hint.explain(stage))));
    }
}
