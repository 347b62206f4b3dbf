//! Drawings against the positions that they show.

use alloc::{string::ToString, vec::Vec};

use super::{palette::Paint, *};
use crate::rules::{Direction, Level, Rules, State};

/// The column and row of each loop of this colour.
fn cells_in(paint: Paint, state: &State) -> Vec<(u16, u16)> {
    let mut cells = Vec::new();
    let layers = state.drawing(Theme::Dark).layers;
    for layer in layers.iter().filter(|it| it.fill == paint.rgb(Theme::Dark)) {
        for data in layer.outline.to_string().split('M').skip(1) {
            let mut numbers = data.split(|found: char| !found.is_ascii_digit());
            let mut next = || numbers.next().unwrap().parse::<u16>().unwrap() / 100;
            cells.push((next(), next()));
        }
    }
    cells
}

#[test]
fn a_drawing_follows_the_game() {
    let level: Level = "XXXXXXX\nXP*OO*X\nXXXXXXX".parse().unwrap();
    let mut state = level.start(Rules::SinglePush);
    let things = |state: &State| {
        [Paint::PLAYER, Paint::DEAD_PLAYER, Paint::BLOCK, Paint::HOLE]
            .map(|paint| Vec::from_iter(cells_in(paint, state).iter().map(|cell| cell.0)))
    };
    assert_eq!(things(&state), [&[1][..], &[], &[2, 5], &[3, 4]]);
    state.move_player(Direction::Right);
    assert_eq!(things(&state), [&[2][..], &[], &[5], &[4]]);
    state.move_player(Direction::Right);
    state.move_player(Direction::Right);
    assert_eq!(things(&state), [&[][..], &[4], &[5], &[4]]);
}

#[test]
fn nothing_is_drawn_outside_the_walls() {
    let level: Level = "XXX\nXPX\nX*XXX\nXO  X\nXXXXX".parse().unwrap();
    let state = level.start(Rules::SinglePush);
    let floor = [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)];
    assert_eq!(cells_in(Paint::FLOOR, &state), floor);
    assert_eq!(cells_in(Paint::WALL, &state).len(), 16);
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| level.backdrop(theme));
    assert!(state.drawing(Theme::Dark).layers.starts_with(&dark.layers));
    assert_ne!(light, dark);
}

#[test]
#[cfg(feature = "svg")]
fn a_title_stays_text() {
    let drawing = crate::rules::Tile::Hole.drawing(Theme::Light);
    let image = drawing.svg("</title>&\u{1b}");
    assert!(image.contains("&lt;/title&gt;&amp; ") && !image.contains('\u{1b}'));
    assert_eq!(image.matches("<path").count(), drawing.layers.len());
}
