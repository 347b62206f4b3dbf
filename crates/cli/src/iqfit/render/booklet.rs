//! What goes where on the pages of a booklet. Lengths are in points, from a page's top-left corner.

use anyhow::bail;
use iqfit_core::{Board, Cell, Colour, Orientation, Uniqueness};

use super::art::{self, Point, RIM};
use super::pdf::{Face, Item, Page};
use crate::{
    common::progress::Progress,
    iqfit::positions::{NOT_THE_BOOKLET, Position},
};

const MARGIN: f32 = 42.0;
/// Room for the heading above the boards, and for the footer below them.
const HEAD: f32 = 34.0;
const FOOT: f32 = 8.0;
const GUTTER: f32 = 20.0;
/// A centimetre.
const CUT_OUT_CELL: f32 = 28.35;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const fn size(self) -> Point {
        match self {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        }
    }
}

pub struct Booklet<'a> {
    pub title: &'a str,
    pub paper: Paper,
    pub has_our_numbers: bool,
    pub has_cut_outs: bool,
}

/// A board with a caption above it, and its placement string below.
struct Figure {
    caption: String,
    board: Board,
}

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
    caption_size: f32,
}

const CHALLENGES: Grid = Grid {
    columns: 2,
    rows: 4,
    caption_size: 12.0,
};
const SOLUTIONS: Grid = Grid {
    columns: 3,
    rows: 6,
    caption_size: 9.0,
};

impl Booklet<'_> {
    /// Fails on a challenge that has no solution, which nobody should be handed.
    pub fn pages(&self, positions: &[Position], progress: &Progress) -> anyhow::Result<Vec<Page>> {
        let (mut challenges, mut solutions) = (Vec::new(), Vec::new());
        let keeps_numbers = positions.iter().all(|position| position.number.is_some());
        for (position, place) in positions.iter().zip(1..) {
            let number = position.number.filter(|_| keeps_numbers).unwrap_or(place);
            let board = position.board;
            let (solution, remark, rating) = match (board.solve_unique(), board.rate().ok()) {
                (Uniqueness::One(only), Some(rating)) => (only, "", rating),
                (Uniqueness::Several(first, _), Some(rating)) => {
                    (first, "  (several solutions)", rating)
                }
                _ => bail!("challenge {number}, {board}, has no solution; `iqfit solve` says why"),
            };
            challenges.push(Figure {
                caption: format!("{number}  {}{remark}", rating.level()),
                board,
            });
            solutions.push(Figure {
                caption: format!("{number}{remark}"),
                board: solution,
            });
            progress.show(|| format!("{place} of {} rated", positions.len()));
        }
        let mut pages = self.lay_out(self.title, &challenges, CHALLENGES);
        pages.extend(self.has_cut_outs.then(|| self.cut_outs()));
        pages.extend(self.lay_out("Solutions", &solutions, SOLUTIONS));
        pages
            .iter_mut()
            .zip(1..)
            .for_each(|(page, number)| page.push(self.footer(number)));
        Ok(pages)
    }

    fn lay_out(&self, title: &str, figures: &[Figure], grid: Grid) -> Vec<Page> {
        let [width, height] = self.paper.size().map(|side| side - 2.0 * MARGIN);
        let step_x = (width + GUTTER) / grid.columns as f32;
        let step_y = (height - HEAD - FOOT) / grid.rows as f32;
        let cell = (step_x - GUTTER) / (f32::from(Cell::COLUMNS) + 2.0 * RIM);
        let page = |figures: &[Figure]| {
            let mut page = vec![heading(title)];
            for (index, figure) in figures.iter().enumerate() {
                let x = MARGIN + step_x * (index % grid.columns) as f32;
                let y = MARGIN + HEAD + step_y * (index / grid.columns) as f32;
                figure.draw([x, y], cell, grid.caption_size, &mut page);
            }
            page
        };
        figures.chunks(grid.columns * grid.rows).map(page).collect()
    }

    fn cut_outs(&self) -> Page {
        const ADVICE: [&str; 2] = [
            "A flat piece cannot roll over as a plastic one does, so each colour comes in two shapes.",
            "Use exactly one shape of each colour. Turn them as you like, but keep the letters face up.",
        ];
        let (cell, middle) = (CUT_OUT_CELL, self.paper.size()[0] / 2.0);
        let mut page = vec![heading("Board and pieces to cut out")];
        for (line, advice) in (0..).zip(ADVICE) {
            let at = [MARGIN, MARGIN + HEAD + 14.0 * f32::from(line as u8)];
            page.push(Item::text(at, Face::Plain, 10.0, advice));
        }
        let top = MARGIN + HEAD + 2.0 * cell;
        page.push(Item::Tray {
            at: [middle - 5.0 * cell, top],
            cell,
        });
        let singles = Colour::ALL.map(Orientation::from).into_iter();
        for (index, orientation) in
            (0u8..).zip(singles.flat_map(|single| [single, single.flipped()]))
        {
            let x = middle + cell * (4.5 * f32::from(index % 4) - 8.75);
            let y = top + cell * (6.5 + 2.8 * f32::from(index / 4));
            page.push(Item::Piece {
                at: [x, y],
                cell,
                orientation,
            });
        }
        page
    }

    fn footer(&self, number: usize) -> Item {
        let mut text = format!("Page {number}.  Not affiliated with SmartGames.");
        if self.has_our_numbers {
            text += &format!("  Note that {NOT_THE_BOOKLET}.");
        }
        Item::text(
            [MARGIN, self.paper.size()[1] - MARGIN + FOOT],
            Face::Plain,
            8.0,
            text,
        )
    }
}

fn heading(title: &str) -> Item {
    Item::text([MARGIN, MARGIN + 14.0], Face::Bold, 15.0, title)
}

impl Figure {
    fn draw(&self, [x, y]: Point, cell: f32, caption_size: f32, page: &mut Page) {
        page.push(Item::text(
            [x, y + caption_size],
            Face::Bold,
            caption_size,
            &self.caption,
        ));
        let [left, top] = [x + RIM * cell, y + 1.4 * caption_size + RIM * cell];
        page.push(Item::Tray {
            at: [left, top],
            cell,
        });
        for placement in self.board.placements() {
            let [column, row] = art::corner_of(placement.corner);
            let at = [left + column * cell, top + row * cell];
            page.push(Item::Piece {
                at,
                cell,
                orientation: placement.orientation,
            });
        }
        let size = 0.68 * caption_size;
        let below = top + (f32::from(Cell::ROWS) + RIM) * cell + 1.3 * size;
        page.push(Item::text(
            [x, below],
            Face::Typewriter,
            size,
            self.board.to_string(),
        ));
    }
}
