//! The heading above every page, and the list of keys below it, which can be clicked.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Arrow, Input, Tint};
use crate::common::output::printable;

/// What the top line says.
#[derive(Debug, Default)]
pub struct Heading {
    pub title: String,
    /// On the right.
    pub status: String,
}

impl Heading {
    pub fn draw(&self, name: &str, area: Rect, buffer: &mut Buffer) {
        let status = Line::raw(format!("  {} ", self.status)).right_aligned();
        let width = area.width.saturating_sub(status.width() as u16);
        let title = Line::from(vec![
            Span::styled(format!(" {name} "), Tint::ACCENT.solid().bold()),
            Span::raw(format!(" {}", printable(&self.title))),
        ]);
        title.render(Rect { width, ..area }, buffer);
        status.render(area, buffer);
    }
}

/// An input, and what it does.
#[derive(Debug)]
pub struct Key(pub Input, pub &'static str);

impl Key {
    pub const MENU: Key = Key(Input::Letter('m'), "menu");
    pub const QUIT: Key = Key(Input::Letter('q'), "quit");

    /// Stands for all four arrows, and cannot be clicked.
    pub const fn arrows(action: &'static str) -> Key {
        Key(Input::Arrow(Arrow::Up), action)
    }

    fn line(&self) -> Line<'static> {
        let name = match self.0 {
            Input::Letter(letter) => letter.to_ascii_uppercase().to_string(),
            Input::Arrow(_) => "←↑↓→".into(),
            Input::Escape => "Esc".into(),
            Input::Erase => "Del".into(),
            ref other => format!("{other:?}"),
        };
        let name = Span::styled(name, Tint::ACCENT.ink().bold());
        Line::from(vec![name, " ".into(), self.1.into()])
    }
}

/// The keys as they were last drawn.
#[derive(Debug, Default)]
pub struct KeyBar(Vec<(Rect, &'static Key)>);

impl KeyBar {
    /// Draws the keys at the bottom of an area, and returns what is left of it.
    pub fn draw(&mut self, keys: &'static [Key], area: Rect, buffer: &mut Buffer) -> Rect {
        let (mut x, mut rows) = (1, 1);
        let place = |key: &'static Key| {
            let width = key.line().width() as u16;
            if x + width >= area.width {
                (x, rows) = (1, rows + 1);
            }
            x += width + 2;
            (Rect::new(x - width - 2, rows - 1, width, 1), key)
        };
        self.0 = keys.iter().map(place).collect();
        // Two rows at least, so that the page does not jump when the keys change.
        let height = area.height - rows.max(2);
        for (place, key) in &mut self.0 {
            place.y += area.bottom() - rows;
            key.line().render(*place, buffer);
        }
        Rect { height, ..area }
    }

    pub fn input_at(&self, position: Position) -> Option<Input> {
        let (_, key) = self.0.iter().find(|(place, _)| place.contains(position))?;
        Some(key.0.clone()).filter(|input| !matches!(input, Input::Arrow(_)))
    }
}
