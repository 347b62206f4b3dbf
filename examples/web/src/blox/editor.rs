//! The page on which a level is painted, and reviewed after each stroke.

use blox_core::{
    Budget, Cell, Direction, Drawing, Level, RateError, Rules, Setup, SetupFault, State, Status,
    Tile,
};
use serde::{Deserialize, Serialize};
use sycamore::prelude::*;
use web_sys::PointerEvent;

use super::{FRAME, cell_at, layers, marks, message, moved_to, multi_push_toggle, picture, theme};
use crate::{
    address::{Address, Map},
    app::App,
    browser::{self, history, worker},
    task::Task,
    widgets::{self, Icon},
};

/// Some seconds of search at most.
const BUDGET: Budget<'static> = Budget::new().with_nodes(5_000_000).with_memory(200 << 20);
const SMALLEST: u8 = 3;
const CROSS: &str = "M38 38l24 24M62 38L38 62";

/// What a worker finds out about a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    dead_squares: Vec<Cell>,
    /// A sentence about a level that can be won, or about why this one may not be.
    verdict: Result<String, String>,
}

impl Review {
    pub fn of(start: &State) -> Review {
        let verdict = match start.rate(BUDGET) {
            Ok(rating) => {
                let about = if rating.is_exact() { "" } else { "about " };
                Ok(format!(
                    "It can be won. Difficulty: {about}{} of 100.",
                    rating.difficulty()
                ))
            }
            Err(RateError::Unsolvable(obstacle)) => Err(format!("It cannot be won: {obstacle}.")),
            Err(unknown) => Err(format!(
                "It is not known whether it can be won, as {unknown}."
            )),
        };
        let dead_squares = start.dead_squares();
        Review {
            dead_squares,
            verdict,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Brush {
    Tile(Tile),
    Player,
}

const BRUSHES: [(Brush, &str); 5] = [
    (Brush::Tile(Tile::Wall), "Wall"),
    (Brush::Tile(Tile::Floor), "Floor"),
    (Brush::Tile(Tile::Block), "Block"),
    (Brush::Tile(Tile::Hole), "Hole"),
    (Brush::Player, "Player"),
];

impl Brush {
    fn drawing(self) -> Drawing {
        match self {
            Brush::Tile(tile) => tile.drawing(theme()),
            Brush::Player => Status::Playing.drawing(theme()),
        }
    }
}

#[derive(Clone, Copy)]
struct Editor {
    setup: Signal<Setup>,
    rules: Signal<Rules>,
    brush: Signal<Brush>,
    cursor: Signal<Cell>,
    /// The setup before each stroke.
    earlier: Signal<Vec<Setup>>,
}

pub fn editor(map: Option<Map>) -> View {
    let app = App::get();
    let editor = Editor {
        setup: create_signal(
            map.as_ref()
                .map_or_else(|| Setup::room(9, 7), |it| (&it.level).into()),
        ),
        rules: create_signal(map.as_ref().map_or(app.rules.get(), |it| it.rules)),
        brush: create_signal(Brush::Tile(Tile::Wall)),
        cursor: create_signal(Cell::new(1, 1)),
        earlier: create_signal(Vec::new()),
    };
    let title = map.and_then(|map| map.title);
    let map = create_selector(move || {
        let (level, rules) = (editor.setup.with(Setup::to_level), editor.rules.get());
        level.map(|level| Map {
            level,
            rules,
            title: title.clone(),
        })
    });
    // A review is kept with its map, so that none is shown for another.
    let last_review = create_signal(None);
    create_effect(move || {
        if let Ok(map) = map.get_clone() {
            history::replace(&Address::Editor(Some(map.clone())).into());
            let task = Task::BloxReview(map.level.clone(), map.rules);
            worker::run(&task, move |review: Review| {
                last_review.set(Some((map, review)));
            });
        }
    });
    let review = create_selector(move || {
        let (reviewed, review) = last_review.get_clone()?;
        (map.get_clone() == Ok(reviewed)).then_some(review)
    });
    let said = move || match (map.get_clone(), review.get_clone().map(|it| it.verdict)) {
        (Err(faults), _) => blox_core::Message::Plain(format!("Not a level yet: {faults}.")),
        (_, None) => blox_core::Message::Plain("Thinking…".into()),
        (_, Some(Ok(good))) => blox_core::Message::Good(good),
        (_, Some(Err(bad))) => blox_core::Message::Bad(bad),
    };
    let marked = View::from(move || {
        let faults = map.get_clone().err().into_iter().flat_map(|it| it.faults);
        let dead = review
            .get_clone()
            .into_iter()
            .flat_map(|it| it.dead_squares);
        (
            marks("fault", FRAME, faults.filter_map(SetupFault::cell)),
            marks("dead", CROSS, dead),
        )
    });
    let can_undo = move || editor.earlier.with(|earlier| !earlier.is_empty());
    let play = move |_| {
        map.get_clone()
            .into_iter()
            .for_each(|map| app.go(Address::BloxGame(map)));
    };
    let header = widgets::header("Draw a level", Address::BloxMenu, widgets::share_button());
    let (canvas, brushes) = (editor.canvas(marked), editor.brushes());
    view! {
        (header)
        main(class="game editor") {
            div(class="stage") { (canvas) }
            aside {
                div(class="messages", role="status") { (message(said())) }
                div(class="tools brushes", role="group", aria-label="Brush") { (brushes) }
                div(class="row") { (editor.size_steppers()) }
                div(class="row") {
                    (widgets::button(Icon::Undo, "Undo", can_undo, move || editor.undo()))
                    (multi_push_toggle(editor.rules))
                    button(class="button primary", disabled=map.with(Result::is_err), on:click=play) {
                        "Play"
                    }
                }
                p(class="note") {
                    "A cross marks a dead square: no block there can reach a hole. "
                    "By keyboard, arrows move, 1 to 5 choose a brush, and Enter paints."
                }
            }
        }
    }
}

impl Editor {
    fn begin_stroke(self) {
        let setup = self.setup.get_clone();
        self.earlier.update(|earlier| earlier.push(setup));
    }

    fn undo(self) {
        self.earlier
            .update(Vec::pop)
            .into_iter()
            .for_each(|it| self.setup.set(it));
    }

    fn paint(self, cell: Cell) {
        let brush = self.brush.get();
        self.setup.update(|setup| match brush {
            Brush::Tile(tile) => setup.set_tile(cell, tile),
            Brush::Player => setup.set_player(Some(cell)),
        });
    }

    fn contains(self, cell: Cell) -> bool {
        self.setup.with(|setup| setup.tile(cell) != Tile::Outside)
    }

    fn take_key(self, key: &str) -> bool {
        let arrow = Direction::ALL
            .into_iter()
            .find(|it| key.strip_prefix("arrow") == Some(it.name()));
        let brush = key
            .parse()
            .ok()
            .and_then(|it: usize| BRUSHES.get(it.checked_sub(1)?));
        match (key, arrow, brush) {
            (_, Some(direction), _) => {
                let next = self
                    .cursor
                    .get()
                    .step(direction)
                    .filter(|&it| self.contains(it));
                next.into_iter().for_each(|cell| self.cursor.set(cell));
            }
            (_, _, Some(&(brush, _))) => self.brush.set(brush),
            ("enter" | " ", ..) => {
                self.begin_stroke();
                self.paint(self.cursor.get());
            }
            ("u", ..) => self.undo(),
            _ => return false,
        }
        true
    }

    fn canvas(self, marked: View) -> View {
        let (svg, is_painting) = (create_node_ref(), create_signal(false));
        browser::on_key(svg, move |key| self.take_key(key));
        let paint = move |event: PointerEvent| {
            let cell = browser::point_in(svg, &event).and_then(cell_at);
            if let Some(cell) = cell.filter(|&it| is_painting.get() && self.contains(it)) {
                self.cursor.set(cell);
                self.paint(cell);
            }
        };
        let down = move |event: PointerEvent| {
            browser::capture(svg, &event);
            is_painting.set(true);
            self.begin_stroke();
            paint(event);
        };
        let up = move |_: PointerEvent| is_painting.set(false);
        let view_box = move || {
            let size = self.setup.with(|it| [it.width(), it.height()]);
            let [width, height] = size.map(|it| f32::from(it) * Drawing::CELL);
            format!("0 0 {width} {height}")
        };
        let name = move || {
            let cursor = self.cursor.get();
            format!(
                "The level. The cursor is at {cursor}: {:?}.",
                self.setup.with(|it| it.tile(cursor))
            )
        };
        let tiles = self
            .setup
            .map(|setup| Vec::from_iter(setup.cells().map(|it| (it, setup.tile(it)))));
        let tile = |(cell, tile): (Cell, Tile)| {
            let shapes = move |tile: Tile| layers(&tile.drawing(theme()));
            view! { g(class="tile", style=moved_to(cell)) { (shapes(Tile::Floor)) (shapes(tile)) } }
        };
        let player =
            |cell| view! { g(style=moved_to(cell)) { (layers(&Brush::Player.drawing())) } };
        view! {
            svg(
                r#ref=svg, class="map", viewBox=view_box, tabindex="0", "role"="application", aria-label=name,
                on:pointerdown=down, on:pointermove=paint, on:pointerup=up, on:pointercancel=up,
            ) {
                Keyed(list=tiles, key=|it| *it, view=tile)
                (self.setup.with(Setup::player).map(player))
                (marked)
                (marks("cursor", FRAME, [self.cursor.get()]))
            }
        }
    }

    fn brushes(self) -> Vec<View> {
        let button = |(brush, name): (Brush, &'static str)| {
            let label = view! { (picture(&brush.drawing())) span { (name) } };
            widgets::toggle(
                label,
                move || self.brush.get() == brush,
                move || self.brush.set(brush),
            )
        };
        BRUSHES.map(button).into()
    }

    fn size_steppers(self) -> Vec<View> {
        let set_width = |setup: &mut Setup, width| setup.resize(width, setup.height());
        let set_height = |setup: &mut Setup, height| setup.resize(setup.width(), height);
        vec![
            self.stepper("Width", ["Narrower", "Wider"], Setup::width, set_width),
            self.stepper("Height", ["Shorter", "Taller"], Setup::height, set_height),
        ]
    }

    fn stepper(
        self,
        name: &'static str,
        [less, more]: [&'static str; 2],
        get: fn(&Setup) -> u8,
        set: fn(&mut Setup, u8),
    ) -> View {
        let step = move |by: i8| {
            self.begin_stroke();
            self.cursor.set(Cell::new(1, 1));
            self.setup.update(|it| {
                set(
                    it,
                    get(it)
                        .saturating_add_signed(by)
                        .clamp(SMALLEST, Level::MAX_SIZE),
                );
            });
        };
        view! {
            div(class="stepper") {
                (widgets::icon_button(Icon::Back, less, move || step(-1)))
                span { (name) " " (self.setup.with(get).to_string()) }
                (widgets::icon_button(Icon::Forward, more, move || step(1)))
            }
        }
    }
}
