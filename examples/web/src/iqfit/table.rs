//! A session on screen: the board, the tray, and the piece in hand.

use iqfit_core::{
    Action, Answer, Board, Cell, Colour, HintStage, Orientation, Placement, Request, Session,
};
use sycamore::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use super::{
    facing_north, laid,
    layout::{self, Layout},
    paint, silhouette, theme,
};
use crate::{browser, task::Task};

/// Where the piece in hand is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    InTray,
    OnBoard,
    /// With its grip at this point.
    Dragged((f32, f32)),
}

#[derive(Clone, Copy)]
pub struct Table {
    session: Signal<Session>,
    pub held: Signal<Held>,
    pub svg: NodeRef,
    /// Keeps the attempt, after each change to it.
    keep: fn(&Session),
}

impl Table {
    pub fn new(session: Session, keep: fn(&Session)) -> Table {
        let table = Table {
            session: create_signal(session),
            held: create_signal(Held::OnBoard),
            svg: create_node_ref(),
            keep,
        };
        browser::worker::answer(
            move || table.read(|session| session.requests().collect()),
            Task::IqfitSearch,
            move |request, answer| table.receive(request, answer),
        );
        table
    }

    fn receive(self, request: &Request, answer: Answer) {
        self.change(|session| session.receive(request, answer));
        // The last stage of a hint lays the piece in hand where it belongs.
        let is_laid = self.read(Session::hint_stage) == Some(HintStage::Placement);
        if is_laid && self.held.get() == Held::InTray {
            self.held.set(Held::OnBoard);
        }
    }

    pub fn read<T>(self, part: impl FnOnce(&Session) -> T) -> T {
        self.session.with(part)
    }

    /// A part of the session, as a signal that changes only when that part does.
    pub fn watch<T: PartialEq>(self, part: impl Fn(&Session) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.read(&part))
    }

    pub fn change(self, change: impl FnOnce(&mut Session)) {
        let before = self.read(|session| session.attempt().clone());
        self.session.update(change);
        let session = self.session.get_clone();
        if *session.attempt() != before {
            (self.keep)(&session);
        }
    }

    pub fn apply(self, action: Action) {
        self.change(|session| session.apply(action));
    }

    /// The picture, with a slot in the tray for each of these pieces.
    pub fn view(self, pieces: Vec<Colour>) -> View {
        let layout = Layout::new(pieces);
        let (whole, tray) = (layout.view_box(), self.tray(&layout));
        let view_box = self.watch(move |session| match session.attempt().is_won() {
            true => Layout::new(Vec::new()).view_box(),
            false => whole.clone(),
        });
        let (board, marks, hand) = (self.board(), self.marks(), self.hand());
        let (svg, press) = (self.svg, create_signal(None));
        let down = move |event: PointerEvent| {
            let point = browser::point_in(svg, &event).filter(|_| event.button() == 0);
            if let Some(point) = point.filter(|_| event.is_primary()) {
                browser::capture(svg, &event);
                press.set(self.press(&layout, point, event.pointer_type() == "touch"));
            }
        };
        let moved = move |event: PointerEvent| {
            let point = browser::point_in(svg, &event).filter(|_| event.is_primary());
            if let (Some(press), Some(point)) = (press.get(), point) {
                self.drag(press, point);
            }
        };
        let up = move |event: PointerEvent| {
            if let Some(press) = event.is_primary().then(|| press.take()).flatten() {
                self.release(press);
            }
        };
        let right_click = move |event: MouseEvent| {
            event.prevent_default();
            // A finger that rests on a piece asks for the menu too, but with no button.
            if event.button() == 2 {
                self.apply(Action::TurnOrFlip);
            }
        };
        view! {
            svg(
                r#ref=svg, class="table", viewBox=view_box.get_clone(), tabindex="0",
                "role"="application", aria-label=self.read(describe),
                on:pointerdown=down, on:pointermove=moved, on:pointerup=up, on:pointercancel=up,
                on:contextmenu=right_click,
            ) { (board) (tray) (marks) (hand) }
        }
    }

    fn board(self) -> View {
        let board = self.watch(shown_board);
        let givens = self.watch(|session| session.game().challenge());
        let [width, height] = [layout::WIDTH, layout::BOARD_HEIGHT].map(|it| it.to_string());
        let placed = board.map(|board| Vec::from_iter(board.placements()));
        let class = move |it: Placement| {
            if givens.get().contains(it.colour()) {
                "given"
            } else {
                "placed"
            }
        };
        view! {
            (paint(&Board::EMPTY.drawing(theme())))
            g(class="coordinates") { (coordinates()) }
            clipPath(id="inside") { rect(width=width, height=height, rx="38") }
            path(class="plate", d=givens.get().filled().border().to_string())
            Keyed(list=placed, key=|it| *it, view=move |it| view! { g(class=class(it)) { (laid(it)) } })
        }
    }

    fn tray(self, layout: &Layout) -> Vec<View> {
        let slot = |(place, &colour): (usize, &Colour)| {
            let (x, y) = layout.slot(place);
            let [corner, side] = [-0.47, 0.94].map(|it| (it * layout.slot_size()).to_string());
            let (left, width, layout) = (corner.clone(), side.clone(), layout.clone());
            let in_hand = self.watch(move |it| {
                it.hand()
                    .piece
                    .filter(|piece| piece.colour == colour && it.slideshow().is_none())
            });
            let waiting = self.watch(move |session| {
                let is_waiting = !shown_board(session).contains(colour);
                is_waiting.then(|| facing_north(colour, session.tray_flip()))
            });
            let shown = create_selector(move || in_hand.get().or(waiting.get()));
            let class = move || match (in_hand.get(), self.held.get()) {
                (None, _) => "slot",
                (_, Held::InTray) => "slot chosen",
                _ => "slot chosen away",
            };
            view! {
                g(class=class, transform=format!("translate({x} {y})"), data-piece=colour.name()) {
                    rect(x=left, y=corner, width=width, height=side, rx="28")
                    (shown.get().map(|piece| with_other_side(piece, layout.fit(piece))))
                }
            }
        };
        layout.pieces.iter().enumerate().map(slot).collect()
    }

    /// The cursor, or the piece in hand with the place where it would land.
    fn hand(self) -> View {
        let hand = self.watch(Session::hand);
        let piece = self.watch(|session| session.hand().piece);
        let fits = self.watch(fits);
        let transform = move || match self.held.get() {
            Held::Dragged(grip) => piece.get().map(|piece| layout::held_at(piece, grip)),
            _ => hand.get().placement().map(|it| layout::laid_at(it.corner)),
        };
        let landing = create_selector(move || match self.held.get() {
            Held::InTray => None,
            Held::Dragged(grip) if !layout::is_near_board(grip) => None,
            _ => hand.get().placement()?.cells(),
        });
        let landing_class = move || {
            if fits.get() {
                "landing"
            } else {
                "landing blocked"
            }
        };
        let class = move || match self.held.get() {
            Held::InTray => "hand hidden",
            Held::OnBoard => "hand hovering",
            Held::Dragged(_) => "hand",
        };
        let cursor =
            create_selector(move || piece.get().is_none().then(|| hand.get().cursor.into()));
        let is_hidden = self.watch(|it| it.slideshow().is_some() || it.attempt().is_won());
        view! {
            g(display=is_hidden.get().then_some("none")) {
                (cursor.get().map(|cell| silhouette("cursor", cell)))
                (landing.get().map(|cells| silhouette(landing_class(), cells)))
                g(class=class, transform=transform) {
                    g { (piece.get().map(|piece| paint(&piece.drawing(theme())))) }
                }
            }
        }
    }
}

/// Whether the piece in hand can be placed where it is.
pub fn fits(session: &Session) -> bool {
    let placement = session.hand().placement();
    placement.is_some_and(|it| session.game().preview(it).is_ok())
}

fn shown_board(session: &Session) -> Board {
    session
        .slideshow()
        .map_or(session.game().board(), |show| show.scene().board)
}

/// The numbers by which hints name the columns and rows.
fn coordinates() -> Vec<View> {
    const OUTSIDE: f32 = -37.0;
    let number = |x: f32, y: f32, number: u8| {
        let [x, y, number] = [x, y, number.into()].map(|it| it.to_string());
        view! { text(x=x, y=y) { (number) } }
    };
    let top = Cell::ALL.into_iter().filter(|cell| cell.row() == 0);
    let left = Cell::ALL.into_iter().filter(|cell| cell.column() == 0);
    let columns = top.map(|cell| number(cell.centre().x, OUTSIDE, cell.column()));
    let rows = left.map(|cell| number(OUTSIDE, cell.centre().y, cell.row()));
    columns.chain(rows).collect()
}

/// A piece in the tray, with rings where its other side has balls.
fn with_other_side(piece: Orientation, transform: String) -> View {
    let gained = piece.flipped().shape() & !piece.shape();
    let ring = |cell: Cell| silhouette("other-side", cell.into());
    let rings: Vec<View> = gained.iter().map(ring).collect();
    view! { g(transform=transform) { (rings) (paint(&piece.drawing(theme()))) } }
}

/// What a screen reader says of the picture.
fn describe(session: &Session) -> String {
    let (board, cursor) = (session.game().board(), session.hand().cursor);
    let under = board
        .placement_at(cursor)
        .map_or("empty", |it| it.colour().name());
    let left = Vec::from_iter(board.unplaced().map(Colour::name)).join(", ");
    format!(
        "The board. The cursor is at {}: {under}. Left to place: {left}.",
        cursor.in_words()
    )
}
