//! The cover: the title, the rules, the key to the letters, and the levels inside.

use iqfit_core::{Colour, Level, Orientation};

use super::{Challenge, MARGIN, Paper};
use crate::iqfit::render::pdf::{Face, Font, Page, Picture};

const RULES: [&str; 6] = [
    "1.  Put pieces on the board just as the challenge shows. These must stay where they are.",
    "2.  Fit in the other pieces. You can see them under the challenge.",
    "3.  Turn a piece any way you like. Roll it over, and one ball or two will stick out at its side.",
    "4.  No piece may lie on top of another, or hang over the edge.",
    "5.  You win when all ten pieces are in and every hole is covered. Tick the box!",
    "Stuck? Start with the hole that is hardest to cover. The solutions are at the back.",
];
const KEY: &str =
    "Each piece has a letter: small when one ball sticks out, and a capital when two do.";

const TITLE: Font = Face::Bold.sized(38.0);
const HEADING: Font = Face::Bold.sized(16.0);
const TEXT: Font = Face::Plain.sized(12.0);
const LINE: f32 = 19.0;
/// The size of a cell in the key.
const CELL: f32 = 21.0;

pub fn page(paper: Paper, title: &str, challenges: &[Challenge]) -> Page {
    let (mut page, width) = (paper.blank(), paper.width());
    let lines = title_lines(title, width);
    let fitted = lines.iter().map(|line| TITLE.fitted(line, width));
    let font = fitted.fold(
        TITLE,
        |least, it| if it.size < least.size { it } else { least },
    );
    for (line, from_last) in lines.iter().rev().zip([0.0, 1.15]) {
        page.text([MARGIN, MARGIN + 76.0 - from_last * font.size], font, line);
    }
    add_levels(&mut page, MARGIN + 96.0, width, challenges);
    let owner = format!("This booklet belongs to  {}", "_".repeat(36));
    page.text([MARGIN, MARGIN + 170.0], TEXT, &owner);

    let mut y = MARGIN + 210.0;
    for (heading, lines) in [("How to play", &RULES[..]), ("The pieces", &[KEY])] {
        page.text([MARGIN, y], HEADING, heading);
        for line in lines {
            y += LINE;
            page.text([MARGIN, y + 3.0], TEXT, line);
        }
        y += 2.0 * LINE;
    }
    for (place, colour) in Colour::ALL.into_iter().enumerate() {
        let x = MARGIN + (width - 4.0 * CELL) / 4.0 * (place % 5) as f32;
        let y = y + 6.4 * CELL * (place / 5) as f32;
        let name = format!("{} is {colour}", colour.letter());
        page.text([x, y], Face::Bold.sized(TEXT.size), &name);
        let single = Orientation::from(colour);
        for (piece, down) in [(single, 0.4), (single.flipped(), 2.8)] {
            page.picture([x, y + down * CELL], CELL, Picture::Piece(piece));
        }
    }
    page
}

/// The title whole if it fits, or else broken at the space nearest to its middle.
fn title_lines(title: &str, width: f32) -> Vec<&str> {
    let spaces = title.match_indices(' ').map(|(place, _)| place);
    match spaces.min_by_key(|place| place.abs_diff(title.len() / 2)) {
        Some(place) if TITLE.room_for(title) > width => vec![&title[..place], &title[place + 1..]],
        _ => vec![title],
    }
}

/// A band in the colours of the levels that the booklet has, with the number of each.
fn add_levels(page: &mut Page, y: f32, width: f32, challenges: &[Challenge]) {
    let count = |level| challenges.iter().filter(|it| it.level == level).count();
    let levels = Vec::from_iter(Level::ALL.into_iter().filter(|&level| count(level) > 0));
    let across = width / levels.len() as f32;
    for (place, level) in levels.into_iter().enumerate() {
        let (x, colour) = (MARGIN + across * place as f32, level.rgb());
        page.rectangle([x, y], [across, 40.0], colour, colour);
        let amount = match count(level) {
            1 => "1 challenge".into(),
            count => format!("{count} challenges"),
        };
        let [bold, plain] = [Face::Bold.sized(14.0), Face::Plain.sized(10.0)];
        for (font, text, down) in [(bold, level.name(), 18.0), (plain, &amount, 32.0)] {
            page.text([x + 8.0, y + down], font.coloured(colour.contrast()), text);
        }
    }
}
