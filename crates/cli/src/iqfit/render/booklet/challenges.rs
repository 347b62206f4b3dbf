//! The pages of challenges, and the pages of their solutions.

use anyhow::bail;
use iqfit_core::{Board, Drawing, Level, Orientation, Theme, Uniqueness};

use super::{MARGIN, Paper, TOP};
use crate::iqfit::render::pdf::{Face, INK, Page, Picture, WHITE, can_show};

/// So many figures to a page, each so wide. These fit both sizes of paper.
struct Grid {
    columns: usize,
    rows: usize,
    width: f32,
}

const CHALLENGES: Grid = Grid {
    columns: 2,
    rows: 3,
    width: 236.0,
};
const SOLUTIONS: Grid = Grid {
    columns: 3,
    rows: 6,
    width: 157.0,
};

const MAX_TITLE: usize = 24;
/// The side of the box to tick.
const TICK_BOX: f32 = 16.0;
/// The size of a cell in the pieces left to place, where there is room.
const SMALL_CELL: f32 = 11.5;

pub struct Challenge {
    pub(super) level: Level,
    number: usize,
    title: String,
    board: Board,
    solution: Board,
    has_several_solutions: bool,
}

impl Challenge {
    /// Fails on a board that has no solution, which nobody should be handed.
    pub fn new(number: usize, title: &str, board: Board) -> anyhow::Result<Challenge> {
        let (solution, has_several_solutions, rating) = match (board.solve_unique(), board.rate()) {
            (Uniqueness::One(only), Ok(rating)) => (only, false, rating),
            (Uniqueness::Several(first, _), Ok(rating)) => (first, true, rating),
            _ => bail!("challenge {number}, {board}, has no solution; `iqfit solve` says why"),
        };
        Ok(Challenge {
            level: rating.level(),
            number,
            title: shortened(title),
            board,
            solution,
            has_several_solutions,
        })
    }

    /// Draws a band in the level's colour, and a board below it. Returns where that ends.
    fn draw(&self, page: &mut Page, [x, y]: [f32; 2], width: f32, board: Board) -> f32 {
        let (colour, size) = (self.level.rgb(), width / 20.0);
        let mut caption = format!("{}  {}  {}", self.number, self.level, self.title)
            .trim_end()
            .to_owned();
        if self.has_several_solutions {
            caption += "  (several solutions)";
        }
        page.rectangle([x, y], [width, 1.3 * size], colour, colour);
        let font = Face::Bold.sized(size).coloured(colour.contrast());
        let font = font.fitted(&caption, width - size);
        page.text([x + size / 2.0, y + size], font, &caption);

        let tray = Board::EMPTY.drawing(Theme::Light).frame;
        let (scale, top) = (width / tray.width, y + 1.6 * size);
        let (corner, cell) = (
            [x - tray.x * scale, top - tray.y * scale],
            Drawing::CELL * scale,
        );
        page.picture(corner, cell, Picture::Tray);
        for placement in board.placements() {
            let x = corner[0] + cell * f32::from(placement.corner.column());
            let y = corner[1] + cell * f32::from(placement.corner.row());
            page.picture([x, y], cell, Picture::Piece(placement.orientation));
        }
        top + tray.height * scale
    }
}

/// As much of a list's label as a caption has room and letters for.
fn shortened(title: &str) -> String {
    let shown = |(place, found)| match found {
        _ if place == MAX_TITLE => '…',
        _ if can_show(found) => found,
        _ => '?',
    };
    title
        .chars()
        .take(MAX_TITLE + 1)
        .enumerate()
        .map(shown)
        .collect()
}

pub fn pages(paper: Paper, title: &str, challenges: &[Challenge]) -> Vec<Page> {
    CHALLENGES.pages(paper, title, challenges, draw_challenge)
}

pub fn solution_pages(paper: Paper, challenges: &[Challenge]) -> Vec<Page> {
    SOLUTIONS.pages(paper, "Solutions", challenges, draw_solution)
}

fn draw_challenge(challenge: &Challenge, page: &mut Page, [x, y]: [f32; 2]) {
    let (board, width) = (challenge.board, CHALLENGES.width);
    let y = challenge.draw(page, [x, y], width, board) + 5.0;
    // Each stands upright on its single flip, which says nothing of how it will lie.
    let cell = SMALL_CELL.min(width / (2.5 * board.unplaced().count() as f32));
    for (place, colour) in board.unplaced().enumerate() {
        let piece = Picture::Piece(Orientation::from(colour).turned());
        page.picture([x + 2.5 * cell * place as f32, y], cell, piece);
    }
    let (right, y) = (x + width - TICK_BOX, y + 4.0 * SMALL_CELL + 2.0);
    page.rectangle([right, y], [TICK_BOX; 2], WHITE, INK);
    page.text([right - 24.0, y + 11.0], Face::Plain.sized(8.0), "Done");
    page.text(
        [x, y + 11.0],
        Face::Typewriter.sized(7.5),
        &board.to_string(),
    );
}

fn draw_solution(challenge: &Challenge, page: &mut Page, [x, y]: [f32; 2]) {
    let y = challenge.draw(page, [x, y], SOLUTIONS.width, challenge.solution);
    let font = Face::Typewriter.sized(6.2);
    page.text([x, y + 8.0], font, &challenge.solution.to_string());
}

impl Grid {
    /// Has `draw` put each challenge on a page, given its top-left corner.
    fn pages(
        &self,
        paper: Paper,
        heading: &str,
        challenges: &[Challenge],
        draw: fn(&Challenge, &mut Page, [f32; 2]),
    ) -> Vec<Page> {
        let across = (paper.width() - self.width) / (self.columns - 1) as f32;
        let down = (paper.bottom() - TOP) / self.rows as f32;
        let page = |challenges: &[Challenge]| {
            let mut page = paper.headed(heading);
            for (place, challenge) in challenges.iter().enumerate() {
                let x = MARGIN + across * (place % self.columns) as f32;
                let y = TOP + down * (place / self.columns) as f32;
                draw(challenge, &mut page, [x, y]);
            }
            page
        };
        challenges
            .chunks(self.columns * self.rows)
            .map(page)
            .collect()
    }
}
