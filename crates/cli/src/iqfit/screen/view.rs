//! The board and the tray on screen. Pieces have gaps between them and a letter on every ball,
//! so that they need no colour.

use iqfit_core::{Board, Cell, CellSet, Colour, Flip, Hand, Mark, Orientation, Placement, Scene};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Margin, Position, Rect},
    text::Text,
    widgets::{Block, BorderType, Paragraph, Widget, Wrap},
};

use crate::{
    iqfit::render::palette,
    screen::{FAINT, Message, Tint},
};

const MESSAGE_ROWS: u16 = 4;
const GAP: u16 = 2;

/// All that is drawn.
pub(super) struct Picture<'a> {
    pub board: Board,
    pub givens: Board,
    pub tray_flip: Flip,
    pub focus: Focus<'a>,
    pub messages: [Option<Message>; 2],
}

/// What is drawn over the board.
#[derive(Clone, Copy)]
pub(super) enum Focus<'a> {
    Nothing,
    Won,
    /// The cursor or the piece in hand, and the cells that a hint or the check is about.
    Hand(Hand, CellSet),
    Proof(&'a Scene),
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

    pub fn draw(picture: &Picture<'_>, area: Rect, buffer: &mut Buffer) -> View {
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
        view.draw_board(picture, scale, left, buffer);
        let right = right.centered_vertically(Constraint::Length(tray.1));
        view.draw_tray(picture, tray_scale, right, buffer);
        let lines = Text::from_iter(picture.messages.iter().flatten().map(Message::line));
        let messages = Paragraph::new(lines).wrap(Wrap { trim: true });
        messages.render(bottom.inner(Margin::new(1, 0)), buffer);
        view
    }

    fn draw_board(&mut self, picture: &Picture<'_>, scale: u16, area: Rect, buffer: &mut Buffer) {
        let origin = Position::new(area.x + 1, area.y + 1);
        let (grid, board) = (Grid { origin, scale }, picture.board);
        let is_won = matches!(picture.focus, Focus::Won);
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
            let is_given = picture.givens.contains(placement.colour());
            grid.draw_piece(placement, is_given, buffer);
        }
        match picture.focus {
            Focus::Hand(hand, marked) => grid.draw_hand(board, hand, marked, buffer),
            Focus::Proof(scene) => grid.draw_marks(scene, buffer),
            Focus::Nothing | Focus::Won => {}
        }
    }

    fn draw_tray(&mut self, picture: &Picture<'_>, scale: u16, area: Rect, buffer: &mut Buffer) {
        let (width, height) = (8 * scale, 2 * scale);
        let held = match picture.focus {
            Focus::Hand(hand, _) => hand.piece,
            _ => None,
        };
        for (colour, slot) in Colour::ALL.into_iter().zip(0..) {
            let x = area.x + slot % 2 * (width + 1);
            let origin = Position::new(x, area.y + slot / 2 * (height + 1));
            let place = Rect::new(origin.x, origin.y, width, height);
            self.0.push((place, Target::Tray(colour)));

            let (grid, flip) = (Grid { origin, scale }, picture.tray_flip);
            let lying = |flip| {
                Orientation {
                    flip,
                    ..colour.into()
                }
                .at(Cell::ALL[0])
            };
            match held.filter(|it| it.colour == colour) {
                Some(held) => grid.fill(lying(held.flip), ["░", " "], buffer),
                None if picture.board.contains(colour) => {}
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

    fn draw_hand(self, board: Board, hand: Hand, marked: CellSet, buffer: &mut Buffer) {
        for cell in marked {
            match board.placement_at(cell) {
                Some(piece) => self.label(
                    cell,
                    ['!', piece.colour().letter(), '!'],
                    Tint::WHITE,
                    buffer,
                ),
                None => self.label(cell, [' ', '?', ' '], Tint::ACCENT, buffer),
            }
        }
        if let Some(placement) = hand.placement() {
            return self.draw_preview(placement, board.filled(), marked, buffer);
        }
        let Position { x, y } = self.middle(hand.cursor);
        buffer.set_string(x - 1, y, ">", Tint::ACCENT.solid().bold());
        buffer.set_string(x + 1, y, "<", Tint::ACCENT.solid().bold());
    }

    fn draw_marks(self, scene: &Scene, buffer: &mut Buffer) {
        for cell in Cell::ALL {
            match (scene.mark(cell), scene.board.placement_at(cell)) {
                (Some(Mark::Laid), Some(piece)) => {
                    self.label(
                        cell,
                        ['(', piece.colour().letter(), ')'],
                        tint(piece),
                        buffer,
                    );
                }
                (Some(Mark::Need), _) => self.label(cell, [' ', '?', ' '], Tint::ACCENT, buffer),
                (Some(Mark::Pocket), _) => self.label(cell, [' ', '!', ' '], Tint::BAD, buffer),
                (Some(Mark::Rival), _) => {
                    buffer[self.middle(cell)]
                        .set_char('+')
                        .set_style(Tint::ACCENT.ink().not_dim());
                }
                _ => {}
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
    palette::tint(placement.colour())
}
