//! A page on which the player types or pastes one line.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Paragraph, Widget, Wrap},
};

use super::{Input, Key, Tint};
use crate::common::output::printable;

/// The most bytes that the field holds.
const MAX_LINE: usize = 4096;

pub const KEYS: &[Key] = &[Key(Input::Enter, "open"), Key(Input::Escape, "back")];

#[derive(Debug, Default)]
pub struct Prompt {
    pub text: String,
    /// Why the text could not be opened.
    pub complaint: String,
}

impl Prompt {
    pub fn edit(&mut self, input: &Input) {
        match input {
            Input::Letter(letter) => self.text.push(*letter),
            // The rows of a pasted picture stay apart, as a typed one has them.
            Input::Paste(text) => {
                let rows = text.split(['\r', '\n']).filter(|row| !row.is_empty());
                self.text += &Vec::from_iter(rows).join("/");
            }
            Input::Erase => _ = self.text.pop(),
            _ => {}
        }
        while self.text.len() > MAX_LINE {
            self.text.pop();
        }
    }

    pub fn draw(&self, question: &str, area: Rect, buffer: &mut Buffer) {
        let heights = [4, 3].map(Constraint::Length).into_iter();
        let layout = Layout::vertical(heights.chain([Constraint::Fill(1)]));
        let [top, field, bottom] = layout.areas(area.inner(Margin::new(3, 2)));
        let wrapped = |text: Text<'static>| Paragraph::new(text).wrap(Wrap { trim: false });
        wrapped(question.to_owned().into()).render(top, buffer);

        let typed = Line::from(vec![
            Span::raw(printable(&self.text)),
            Span::styled(" ", Tint::ACCENT.solid()),
        ]);
        let hidden = (typed.width() as u16).saturating_sub(field.width - 2);
        let frame = Block::bordered().border_type(BorderType::Rounded);
        let typed = Paragraph::new(typed).scroll((0, hidden)).block(frame);
        typed.render(field, buffer);

        let complaint = Text::from_iter(self.complaint.lines().map(printable));
        wrapped(complaint.style(Tint::BAD.ink())).render(bottom, buffer);
    }
}
