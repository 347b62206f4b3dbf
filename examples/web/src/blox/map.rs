//! A session's map on screen, and what taps and swipes on it mean.

use blox_core::{Action, Cell, Direction, Drawing, Mark, Move, Session, Tile, Zoom};
use sycamore::prelude::*;
use web_sys::PointerEvent;

use super::{
    FRAME, cell_at, layers, marks,
    motion::{self, Frame},
    moved_to, theme,
};
use crate::browser;

/// How many pixels a pointer moves before a press is a swipe.
const SWIPE: i32 = 24;
const DOT: &str = "M39 50a11 11 0 1 0 22 0 11 11 0 1 0-22 0";
/// For each of `Direction::ALL`.
const ARROWS: [&str; 4] = [
    "M58 32L40 50l18 18",
    "M32 58l18-18 18 18",
    "M42 32l18 18-18 18",
    "M32 42l18 18 18-18",
];

pub fn map(
    session: ReadSignal<Session>,
    zoom: ReadSignal<Zoom>,
    svg: NodeRef,
    apply: impl Fn(Action) + Copy + 'static,
) -> View {
    let (level, rules) = session.with(|it| (it.game().level().clone(), it.game().rules()));
    let frame = motion::follow(
        level.start(rules),
        create_selector(move || session.with(moves_shown)),
    );
    let player = create_selector(move || frame.with(|it| it.state.player()));
    let status = create_selector(move || frame.with(|it| it.state.status()));
    let holes = Vec::from_iter(level.holes().map(|cell| hole(frame, cell)));
    let blocks = Vec::from_iter((0..level.blocks().count()).map(|index| block(frame, index)));
    let hint =
        create_selector(move || session.with(|it| (it.state().player(), it.hint_path().to_vec())));
    let marked = create_selector(move || session.with(Session::marks));
    let view_box = level.backdrop(theme()).frame.to_string();

    // Zooming about the player keeps them in view, and leaves no edge to scroll to.
    let (camera, scale) = (create_node_ref(), move || zoom.get().get());
    let camera_style = move || {
        let [x, y] = [player.get().column(), player.get().row()]
            .map(|it| (f32::from(it) + 0.5) * Drawing::CELL);
        format!(
            "transform: scale({}); transform-origin: {x}px {y}px",
            scale()
        )
    };

    // Where the pointer went down. A swipe makes one step, however long, since one more could kill.
    let press = create_signal(None);
    let down = move |event: PointerEvent| {
        browser::capture(svg, &event);
        press.set((event.button() == 0).then(|| position(&event)));
    };
    let moved = move |event: PointerEvent| {
        if let Some(direction) = press.get().and_then(|from| swipe(from, position(&event))) {
            press.set(None);
            apply(Action::Move(direction));
        }
    };
    let up = move |event: PointerEvent| {
        let point = press.take().and_then(|_| browser::point_in(camera, &event));
        point
            .and_then(cell_at)
            .map(Action::Click)
            .into_iter()
            .for_each(apply);
    };
    view! {
        svg(
            r#ref=svg, class="map", viewBox=view_box, tabindex="0",
            "role"="application", aria-label=session.with(describe),
            on:pointerdown=down, on:pointermove=moved, on:pointerup=up,
        ) {
            g(r#ref=camera, class="camera", style=camera_style) {
                (layers(&level.backdrop(theme())))
                (holes)
                (blocks)
                g(class="sprite", style=moved_to(player.get())) { (layers(&status.get().drawing(theme()))) }
                (Vec::from_iter(marked.get_clone().into_iter().map(mark)))
                (arrows(hint.get_clone()))
            }
        }
    }
}

/// The moves from the start of the level to the position on screen.
fn moves_shown(session: &Session) -> Vec<Direction> {
    let replayed = session
        .replay()
        .map_or(&[][..], |it| &it.moves()[..it.shown()]);
    let replayed = replayed.iter().map(|step| step.direction);
    session
        .game()
        .moves()
        .directions()
        .chain(replayed)
        .collect()
}

fn hole(frame: ReadSignal<Frame>, cell: Cell) -> View {
    let is_open = create_selector(move || frame.with(|it| it.state.tile(cell) == Tile::Hole));
    view! {
        g(style=moved_to(cell)) {
            g(class=if is_open.get() { "hole" } else { "hole filled" }) {
                (layers(&Tile::Hole.drawing(theme())))
            }
        }
    }
}

fn block(frame: ReadSignal<Frame>, index: usize) -> View {
    let block = create_selector(move || frame.with(|it| it.blocks[index]));
    view! {
        g(class="sprite", style=moved_to(block.get().cell)) {
            g(class=if block.get().is_sunk { "block sunk" } else { "block" }) {
                (layers(&Tile::Block.drawing(theme())))
            }
        }
    }
}

/// A mark, with the letter by which the message names it.
fn mark((cell, mark): (Cell, Mark)) -> View {
    let (class, strokes) = match mark {
        Mark::Destination => ("destination", DOT),
        Mark::Opened => ("opened", FRAME),
        Mark::Stuck => ("ring stuck", FRAME),
        _ => ("ring", FRAME),
    };
    let badge = mark.label().map(|letter| {
        view! {
            g(class="badge", style=moved_to(cell)) {
                circle(cx="16", cy="16", r="25")
                text(x="16", y="16") { (letter.to_string()) }
            }
        }
    });
    (marks(class, strokes, [cell]), badge).into()
}

/// Each cell on the way shows where to go from it, and the block where it is to be pushed.
fn arrows((mut cell, path): (Cell, Vec<Move>)) -> Vec<View> {
    let arrow = |(place, step): (usize, &Move)| {
        cell = cell.step(step.direction).unwrap_or(cell);
        let onward = path.get(place + 1).unwrap_or(step).direction;
        marks(
            if step.push { "arrow push" } else { "arrow" },
            ARROWS[onward as usize],
            [cell],
        )
    };
    path.iter().enumerate().map(arrow).collect()
}

fn position(event: &PointerEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

fn swipe(from: (i32, i32), to: (i32, i32)) -> Option<Direction> {
    let progress = |direction: &Direction| {
        let (across, down) = direction.offset();
        i32::from(across) * (to.0 - from.0) + i32::from(down) * (to.1 - from.1)
    };
    Direction::ALL
        .into_iter()
        .max_by_key(progress)
        .filter(|it| progress(it) >= SWIPE)
}

/// What a screen reader says of the picture.
fn describe(session: &Session) -> String {
    let state = session.state();
    let list = |cells: &mut dyn Iterator<Item = Cell>| {
        Vec::from_iter(cells.map(|it| it.to_string())).join("; ")
    };
    let beside = |direction: Direction| {
        let tile = state.player().step(direction).map(|cell| state.tile(cell));
        format!("{}: {:?}", direction.name(), tile.unwrap_or(Tile::Outside))
    };
    format!(
        "The map, by column and row. You are at {}. {}. Blocks: {}. Holes: {}.",
        state.player(),
        Direction::ALL.map(beside).join(", "),
        list(&mut state.blocks()),
        list(&mut state.holes()),
    )
}
