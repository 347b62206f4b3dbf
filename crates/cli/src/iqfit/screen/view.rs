//! The board and the tray on screen. Pieces have gaps between them and a letter on every ball,
//! so that they need no colour.

use iqfit_core::{Cell, CellSet, Colour, Flip, Game, Hand, Orientation, Placement, Status};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Margin, Position, Rect},
    text::Text,
    widgets::{Block, BorderType, Paragraph, Widget, Wrap},
};

use crate::{
    iqfit::render::palette::paint,
    screen::{FAINT, Message, Tint},
};

const MESSAGE_ROWS: u16 = 4;
const GAP: u16 = 2;

/// All that is drawn.
pub(super) struct Scene<'a> {
    pub game: &'a Game,
    pub hand: Hand,
    pub tray_flip: Flip,
    pub marked: CellSet,
    pub messages: [Option<Message>; 2],
}

/// What the mouse can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Cell(Cell),
    Tray(Colour),
}

/// Where things were last drawn.
#[derive(Debug, Default)]
pub(super) struct View(Vec<(Rect, Target)>);

/// Cells on screen. Each is `scale` rows high and twice as wide, the gap to the next included.
#[derive(Clone, Copy)]
struct Grid {
    origin: Position,
    scale: u16,
}

impl View {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        let found = self.0.iter().find(|(place, _)| place.contains(position));
        found.map(|&(_, target)| target)
    }

    pub fn draw(scene: &Scene<'_>, area: Rect, buffer: &mut Buffer) -> View {
        // The tray is two pieces wide and five high, each of 4 by 2 cells.
        let sizes = |(board, tray): (u16, u16)| {
            let tray_size = (16 * tray + 1, 10 * tray + 5);
            ((20 * board + 1, 5 * board + 2), tray_size)
        };
        let fits = |&scales: &(u16, u16)| {
            let (board, tray) = sizes(scales);
            board.0 + GAP + tray.0 <= area.width
                && board.1.max(tray.1) + MESSAGE_ROWS <= area.height
        };
        let scales = (2..=9)
            .rev()
            .flat_map(|it| [(it, it / 2), (it, 2.min(it / 2))]);
        let (scale, tray_scale) = scales.into_iter().find(fits).unwrap_or((2, 1));
        let (board, tray) = sizes((scale, tray_scale));

        let area = area.centered_horizontally(Constraint::Length((board.0 + GAP + tray.0).max(78)));
        let rows = Layout::vertical([board.1.max(tray.1), MESSAGE_ROWS]).flex(Flex::Center);
        let [top, bottom] = rows.areas(area);
        let columns = Layout::horizontal([board.0, tray.0]).flex(Flex::Center);
        let [left, right] = columns.spacing(GAP).areas(top);

        let mut view = View::default();
        let left = left.centered_vertically(Constraint::Length(board.1));
        view.draw_board(scene, scale, left, buffer);
        let right = right.centered_vertically(Constraint::Length(tray.1));
        view.draw_tray(scene, tray_scale, right, buffer);
        let lines = Text::from_iter(scene.messages.iter().flatten().map(Message::line));
        let messages = Paragraph::new(lines).wrap(Wrap { trim: true });
        messages.render(bottom.inner(Margin::new(1, 0)), buffer);
        view
    }

    fn draw_board(&mut self, scene: &Scene<'_>, scale: u16, area: Rect, buffer: &mut Buffer) {
        let origin = Position::new(area.x + 1, area.y + 1);
        let (grid, board) = (Grid { origin, scale }, scene.game.board());
        let is_won = scene.game.status() == Status::Won;
        let frame = Block::bordered().border_type(BorderType::Rounded);
        let frame = frame.border_style(if is_won { Tint::GOOD.ink() } else { FAINT });
        frame.render(area, buffer);
        for cell in Cell::ALL {
            let Position { x, y } = grid.middle(cell);
            buffer.set_string(x, area.y, cell.column().to_string(), FAINT);
            buffer.set_string(area.x, y, cell.row().to_string(), FAINT);
            buffer.set_string(x, y, "·", FAINT);
            self.0.push((grid.area(cell), Target::Cell(cell)));
        }
        for placement in board.placements() {
            let is_given = scene.game.challenge().contains(placement.colour());
            grid.draw_piece(placement, is_given, buffer);
        }
        for cell in scene.marked.iter() {
            match board.placement_at(cell) {
                Some(piece) => {
                    grid.label(
                        cell,
                        ['!', piece.colour().letter(), '!'],
                        Tint::WHITE,
                        buffer,
                    );
                }
                None => grid.label(cell, [' ', '?', ' '], Tint::ACCENT, buffer),
            }
        }
        match scene.hand.placement() {
            Some(placement) => grid.draw_preview(placement, board.filled(), scene.marked, buffer),
            None if is_won => {}
            None => {
                let Position { x, y } = grid.middle(scene.hand.cursor);
                buffer.set_string(x - 1, y, ">", Tint::ACCENT.solid().bold());
                buffer.set_string(x + 1, y, "<", Tint::ACCENT.solid().bold());
            }
        }
    }

    fn draw_tray(&mut self, scene: &Scene<'_>, scale: u16, area: Rect, buffer: &mut Buffer) {
        let (width, height) = (8 * scale, 2 * scale);
        for (colour, slot) in Colour::ALL.into_iter().zip(0..) {
            let x = area.x + slot % 2 * (width + 1);
            let origin = Position::new(x, area.y + slot / 2 * (height + 1));
            let place = Rect::new(origin.x, origin.y, width, height);
            self.0.push((place, Target::Tray(colour)));

            let (grid, flip) = (Grid { origin, scale }, scene.tray_flip);
            let lying = |flip| {
                Orientation {
                    flip,
                    ..colour.into()
                }
                .at(Cell::ALL[0])
            };
            match scene.hand.piece.filter(|it| it.colour == colour) {
                Some(held) => grid.fill(lying(held.flip), ["░", " "], buffer),
                None if scene.game.board().contains(colour) => {}
                None => grid.draw_piece(lying(flip), false, buffer),
            }
        }
    }
}

impl Grid {
    fn area(self, cell: Cell) -> Rect {
        let (width, height) = (2 * self.scale, self.scale);
        let x = self.origin.x + u16::from(cell.column()) * width;
        Rect::new(
            x,
            self.origin.y + u16::from(cell.row()) * height,
            width,
            height,
        )
    }

    fn middle(self, cell: Cell) -> Position {
        let area = self.area(cell);
        Position::new(area.x + self.scale - 1, area.y + (self.scale - 1) / 2)
    }

    fn label(self, cell: Cell, text: [char; 3], tint: Tint, buffer: &mut Buffer) {
        let Position { x, y } = self.middle(cell);
        buffer.set_string(x - 1, y, String::from_iter(text), tint.solid());
    }

    fn draw_piece(self, placement: Placement, is_given: bool, buffer: &mut Buffer) {
        let (letter, tint) = (placement.colour().letter(), tint(placement));
        self.fill(placement, ["█", "▀"], buffer);
        for cell in balls(placement).iter() {
            if is_given {
                self.label(cell, ['[', letter, ']'], tint, buffer);
            } else {
                buffer[self.middle(cell)]
                    .set_char(letter)
                    .set_style(tint.solid());
            }
        }
    }

    fn draw_preview(self, held: Placement, filled: CellSet, marked: CellSet, buffer: &mut Buffer) {
        self.fill(held, ["▒", ""], buffer);
        for cell in balls(held).iter() {
            let (symbol, tint) = match (filled.contains(cell), marked.contains(cell)) {
                (true, _) => ('X', Tint::BAD),
                (_, true) => ('?', Tint::ACCENT),
                _ => (held.colour().letter(), tint(held)),
            };
            self.label(cell, [' ', symbol, ' '], tint, buffer);
        }
    }

    /// Draws a shape with one symbol for whole characters, and one for their upper halves. The
    /// last column and the last half row of a cell stay empty, unless the piece goes on there.
    fn fill(self, placement: Placement, [whole, half]: [&str; 2], buffer: &mut Buffer) {
        let balls = balls(placement);
        for cell in balls.iter() {
            let area = self.area(cell);
            let goes_on = |across: bool, down: bool| {
                let next = Cell::new(
                    cell.column() + u8::from(across),
                    cell.row() + u8::from(down),
                );
                self.scale == 1 || next.is_some_and(|next| balls.contains(next))
            };
            for at in area.positions() {
                let (across, down) = (at.x + 1 == area.right(), at.y + 1 == area.bottom());
                let is_whole = goes_on(false, down) && goes_on(across, down);
                let symbol = if is_whole { whole } else { half };
                if goes_on(across, false) && !symbol.is_empty() {
                    buffer[at]
                        .set_symbol(symbol)
                        .set_style(tint(placement).ink());
                }
            }
        }
    }
}

fn balls(placement: Placement) -> CellSet {
    placement.cells().unwrap_or(CellSet::EMPTY)
}

fn tint(placement: Placement) -> Tint {
    paint(placement.colour()).tint
}
