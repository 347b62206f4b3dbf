//! The map on screen, at any zoom, scrolled to keep the player in view.

use blox_core::{Cell, Mark, Move, Session, State, Status, Tile, Zoom};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, BorderType, Widget},
};

use crate::{
    blox::render::words::counted,
    screen::{Arrow, FAINT, Tint},
};

const WALL: Tint = Tint::dark(60, 4);
const BLOCK: Tint = Tint::light(214, 3);
const HOLE: Tint = Tint::BAD;
const PLAYER: Tint = Tint::ACCENT;

/// For each of [`Direction::ALL`](blox_core::Direction::ALL).
const ARROWS: [char; 4] = ['←', '↑', '→', '↓'];

/// The most that a map is zoomed unasked.
const LARGEST_FIT: u8 = 5;
/// How many cells are kept in view ahead of the player.
const LOOK_AHEAD: u8 = 4;

#[derive(Debug, Default)]
pub(super) struct Map {
    /// `None` fits the map to the window.
    chosen: Option<Zoom>,
    zoom: Zoom,
    /// The first column and row in view.
    corner: (u8, u8),
    /// The view stays where it was scrolled to until one of these changes.
    followed: Option<(Cell, Option<Cell>, Rect)>,
    /// Where the cells in view were last drawn.
    area: Rect,
}

impl Map {
    pub fn zoom_in(&mut self) {
        self.chosen = Some(self.zoom.next());
    }

    pub fn zoom_out(&mut self) {
        self.chosen = Some(self.zoom.previous());
    }

    pub fn cycle_zoom(&mut self) {
        let is_last = self.zoom.get() >= LARGEST_FIT;
        self.chosen = Some(if is_last { Zoom::MIN } else { self.zoom.next() });
    }

    pub fn scroll(&mut self, arrow: Arrow) {
        let ((column, row), (across, down)) = (self.corner, arrow.offset());
        self.corner = (
            column.saturating_add_signed(2 * across),
            row.saturating_add_signed(2 * down),
        );
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let zoom = u16::from(self.zoom.get());
        self.area.contains(position).then(|| {
            let column = (position.x - self.area.x) / (2 * zoom);
            let row = (position.y - self.area.y) / zoom;
            Cell::new(self.corner.0 + column as u8, self.corner.1 + row as u8)
        })
    }

    /// Draws a position with its marks and arrows, and tells whether some of it is out of view.
    pub fn draw(&mut self, session: &Session, area: Rect, buffer: &mut Buffer) -> bool {
        let (state, marks) = (session.state(), session.marks());
        let (width, height) = (state.level().width(), state.level().height());
        let fit = (area.width / 2 / u16::from(width)).min(area.height / u16::from(height));
        let fit = Zoom::new(fit.min(LARGEST_FIT.into()) as u8).unwrap_or_default();
        self.zoom = self.chosen.unwrap_or(fit);
        let zoom = u16::from(self.zoom.get());
        let columns = (area.width / (2 * zoom)).min(width.into());
        let rows = (area.height / zoom).min(height.into());
        let lengths = [columns * 2 * zoom, rows * zoom].map(Constraint::Length);
        self.area = area.centered(lengths[0], lengths[1]);

        // On a large map, the view goes to the block that the message is about.
        let is_subject = |(_, mark): &&(Cell, Mark)| matches!(mark, Mark::Subject | Mark::Stuck);
        let subject = marks.iter().find(is_subject).map(|&(cell, _)| cell);
        let (player, followed) = (state.player(), Some((state.player(), subject, self.area)));
        let before = std::mem::replace(&mut self.followed, followed);
        if before != followed {
            let is_news = before.is_some_and(|(stood, ..)| stood == player);
            let focus = subject.filter(|_| is_news).unwrap_or(player);
            self.corner.0 = follow(self.corner.0, focus.column(), columns as u8);
            self.corner.1 = follow(self.corner.1, focus.row(), rows as u8);
        }
        self.corner.0 = self.corner.0.min(width - columns as u8);
        self.corner.1 = self.corner.1.min(height - rows as u8);

        for (cell, place) in state
            .level()
            .cells()
            .filter_map(|it| Some((it, self.place(it)?)))
        {
            match cell == player {
                true => draw_player(state.status(), place, buffer),
                false => draw_tile(state.tile(cell), place, buffer),
            }
        }
        self.draw_hint(state, session.hint_path(), buffer);
        for &(cell, mark) in &marks {
            let tile = (cell != player).then(|| state.tile(cell));
            let arrow = session.hint_path().last().filter(|_| mark == Mark::Subject);
            self.place(cell)
                .inspect(|&place| draw_mark(mark, tile, arrow, place, buffer));
        }
        columns < width.into() || rows < height.into()
    }

    fn place(&self, cell: Cell) -> Option<Rect> {
        let zoom = u16::from(self.zoom.get());
        let x = self.area.x + u16::from(cell.column().checked_sub(self.corner.0)?) * 2 * zoom;
        let y = self.area.y + u16::from(cell.row().checked_sub(self.corner.1)?) * zoom;
        self.area
            .contains(Position::new(x, y))
            .then(|| Rect::new(x, y, 2 * zoom, zoom))
    }

    /// Each cell on the way to a push shows where to go from it.
    fn draw_hint(&self, state: &State, hint: &[Move], buffer: &mut Buffer) {
        let mut cell = state.player();
        for (step, onward) in hint.iter().zip(hint.iter().skip(1)) {
            cell = cell.step(step.direction).unwrap_or(cell);
            let arrows = String::from_iter([ARROWS[onward.direction as usize]; 2]);
            self.place(cell)
                .inspect(|&area| draw_centred(&[&arrows], Tint::GOOD.ink().bold(), area, buffer));
        }
    }
}

/// Draws over a tile, or over the player if there is none. Half of what was there stays in view.
fn draw_mark(
    mark: Mark,
    tile: Option<Tile>,
    push: Option<&Move>,
    place: Rect,
    buffer: &mut Buffer,
) {
    let style = match (mark, tile) {
        (Mark::Stuck, _) => Tint::BAD.solid(),
        (Mark::Picked, _) => Tint::ACCENT.solid(),
        (Mark::Subject, _) => Tint::GOOD.solid(),
        (Mark::Other, Some(Tile::Block)) => BLOCK.solid(),
        (_, None) => PLAYER.solid(),
        _ => Tint::GOOD.ink(),
    };
    let rest = match tile {
        Some(Tile::Block) if place.height == 1 => ']',
        Some(Tile::Hole) | None if place.height == 1 => ')',
        _ => ' ',
    };
    let rest = push.map_or(rest, |push| ARROWS[push.direction as usize]);
    let text = match (mark.label(), mark, tile) {
        (Some(label), ..) => format!("{label}{rest}"),
        (_, Mark::Picked, _) => "<>".into(),
        (_, Mark::Opened, Some(Tile::Floor)) => {
            let shade = |at| _ = buffer[at].set_symbol("░").set_style(style);
            return place.positions().for_each(shade);
        }
        (_, Mark::Destination, Some(Tile::Floor | Tile::Hole)) => format!("+{rest}"),
        _ => return,
    };
    buffer.set_style(place, style);
    draw_centred(&[&text], style.bold(), place, buffer);
}

/// The first column or row of a view of so many, moved as little as keeps the player well inside.
fn follow(first: u8, player: u8, shown: u8) -> u8 {
    let margin = LOOK_AHEAD.min(shown.saturating_sub(1) / 2);
    let least = (player + margin + 1).saturating_sub(shown);
    first.max(least).min(player.saturating_sub(margin))
}

fn draw_tile(tile: Tile, place: Rect, buffer: &mut Buffer) {
    let (small, border, style) = match tile {
        Tile::Outside => return,
        Tile::Floor => return draw_centred(&["· "], FAINT, place, buffer),
        Tile::Wall => {
            let brick = |at| _ = buffer[at].set_symbol("▓").set_style(WALL.ink());
            return place.positions().for_each(brick);
        }
        Tile::Block => ("[]", BorderType::Thick, BLOCK.solid()),
        Tile::Hole => ("()", BorderType::Rounded, HOLE.ink().bold()),
    };
    match place.height {
        1 => draw_centred(&[small], style, place, buffer),
        _ => Block::bordered()
            .border_type(border)
            .style(style)
            .render(place, buffer),
    }
}

fn draw_player(status: Status, place: Rect, buffer: &mut Buffer) {
    let (small, face, tint) = match status {
        Status::Died => ("x(", ["x  x", " __ "], HOLE),
        Status::Won => (":D", ["^  ^", "\\__/"], Tint::GOOD),
        _ => (":)", ["o  o", "\\__/"], PLAYER),
    };
    let lines = if place.height == 1 {
        &[small][..]
    } else {
        &face
    };
    buffer.set_style(place, tint.solid());
    draw_centred(lines, tint.solid(), place, buffer);
}

fn draw_centred(lines: &[&str], style: Style, place: Rect, buffer: &mut Buffer) {
    for (line, y) in lines
        .iter()
        .zip(place.y + (place.height - lines.len() as u16) / 2..)
    {
        let x = place.x + (place.width - line.chars().count() as u16) / 2;
        buffer.set_string(x, y, line, style);
    }
}

/// What the symbols mean, and how many of each are left.
pub(super) fn legend(state: &State) -> [Line<'static>; 3] {
    [
        (":)", PLAYER.solid(), "you".into()),
        ("[]", BLOCK.solid(), counted(state.blocks_left(), "block")),
        ("()", HOLE.ink().bold(), counted(state.holes_left(), "hole")),
    ]
    .map(|(symbol, style, name)| {
        Line::from(vec![Span::styled(symbol, style), format!(" {name}").into()])
    })
}
