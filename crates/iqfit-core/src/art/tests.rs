//! Outlines against the cells that they stand for, and colours against what can be read.

use alloc::{string::ToString, vec::Vec};

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    analysis::Level,
    rules::{Board, Cell, CellSet, Colour, Orientation},
};

/// Whether filling the outline covers a point. Curves are taken as their chords.
fn covers(outline: &Outline, Point { x, y }: Point) -> bool {
    let (mut start, mut from, mut winding) = (Point { x, y }, Point { x, y }, 0);
    for &segment in outline.segments() {
        let to = match segment {
            Segment::Move(to) => {
                (start, from) = (to, to);
                to
            }
            Segment::Line(to) | Segment::Curve([_, _, to]) => to,
            Segment::Close => start,
        };
        let crossing = from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x);
        if (from.y <= y) != (to.y <= y) && crossing > x {
            winding += if to.y > from.y { 1 } else { -1 };
        }
        from = to;
    }
    winding != 0
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn outlines_hold_their_cells_and_join_only_neighbours(bits in any::<u64>()) {
        let is_in = |cell: &Cell| bits >> cell.index() & 1 == 1;
        let cells = CellSet::from_iter(Cell::ALL.into_iter().filter(is_in));
        let (balls, squares) = (cells.outline(), cells.border());
        for cell in Cell::ALL {
            let at = |x, y| cell.centre().plus(1.0, Point { x, y });
            prop_assert_eq!(covers(&balls, at(0.0, 0.0)), is_in(&cell));
            prop_assert!(!covers(&balls, at(49.0, 49.0)));
            prop_assert_eq!(covers(&squares, at(49.0, 49.0)), is_in(&cell));
            prop_assert_eq!(covers(&squares, at(-49.0, -49.0)), is_in(&cell));
            for (across, down) in [(1, 0), (0, 1)] {
                let next = Cell::new(cell.column() + across, cell.row() + down);
                let between = at(50.0 * f32::from(across), 50.0 * f32::from(down));
                let is_joined = is_in(&cell) && next.as_ref().is_some_and(is_in);
                prop_assert_eq!(covers(&balls, between), is_joined);
            }
        }
    }
}

#[test]
fn an_outline_is_svg_path_data() {
    let square = CellSet::from_iter(Cell::new(1, 0)).border().to_string();
    assert_eq!(square, "M 200.0,100.0L 100.0,100.0L 100.0,0.0L 200.0,0.0Z");
}

#[test]
fn a_piece_fits_its_frame_and_has_a_letter_on_each_ball() {
    let piece = Orientation::from(Colour::Navy).flipped().turned();
    let drawing = piece.drawing(Theme::Dark);
    assert_eq!(drawing.frame.to_string(), "0 0 200 300");
    assert_eq!(drawing.layers[0].outline, piece.shape().outline());
    let on_ball = |label: &&Label| covers(&drawing.layers[0].outline, label.anchor);
    let letters = drawing.labels.iter().filter(on_ball).map(|it| it.letter);
    assert_eq!(Vec::from_iter(letters), ['N'; 5]);
}

#[test]
fn a_board_shows_each_piece_where_it_lies() {
    let board: Board = "n33SS30N".parse().unwrap();
    let layers = board.drawing(Theme::Light).layers;
    for cell in Cell::ALL {
        let at = cell.centre().plus(1.0, Point::new(19.0, 3.0));
        let top = layers.iter().rfind(|it| covers(&it.outline, at)).unwrap();
        let piece = board.placement_at(cell).map(|it| it.colour().rgb());
        assert_eq!(top.fill, piece.unwrap_or(Rgb([255; 3])), "{cell:?}");
    }
}

#[test]
fn letters_have_the_contrast_that_wcag_asks_for() {
    let luminance = |colour: Rgb| {
        let linear = |it: u8| ((f32::from(it) / 255.0 + 0.055) / 1.055).powf(2.4);
        let [red, green, blue] = colour.0.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let levels = Level::ALL.map(Level::rgb);
    for colour in Colour::ALL.map(Colour::rgb).into_iter().chain(levels) {
        let ratio = luminance(colour) / luminance(colour.contrast());
        assert!(ratio.max(1.0 / ratio) >= 4.5, "{colour}: {ratio}");
    }
}
