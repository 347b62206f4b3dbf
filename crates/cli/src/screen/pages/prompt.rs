//! A page on which the player types a line, or pastes several.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Paragraph, Widget, Wrap},
};
use tui_input::InputRequest;

use crate::common::output::printable;
use crate::screen::{Arrow, Input, Key, Tint};

pub const KEYS: &[Key] = &[Key(Input::Enter, "open"), Key(Input::Escape, "back")];

/// Room for the largest Blox map, with its notes.
const MAX_BYTES: usize = 32 << 10;

#[derive(Debug, Default)]
pub struct Prompt {
    field: tui_input::Input,
    /// Why the text could not be opened.
    pub complaint: String,
}

impl Prompt {
    /// What has been entered. Several lines keep their indents, which may be part of a map.
    pub fn text(&self) -> &str {
        let text = self.field.value();
        match text.trim() {
            lines if lines.contains('\n') => text,
            line => line,
        }
    }

    pub fn edit(&mut self, input: &Input) {
        let request = match *input {
            Input::Letter(letter) => return self.insert(&letter.to_string()),
            Input::Paste(ref text) => {
                return self.insert(&text.replace("\r\n", "\n").replace('\r', "\n"));
            }
            Input::Erase => InputRequest::DeletePrevChar,
            Input::Arrow(Arrow::Left) => InputRequest::GoToPrevChar,
            Input::Arrow(Arrow::Right) => InputRequest::GoToNextChar,
            Input::Edit(request) => request,
            _ => return,
        };
        self.field.handle(request);
    }

    fn insert(&mut self, text: &str) {
        if self.field.value().len() + text.len() > MAX_BYTES {
            let limit = MAX_BYTES >> 10;
            self.complaint = format!("That is more than {limit} KiB. Save it, and name the file.");
            return;
        }
        let (before, after) = self.around_cursor();
        let cursor = self.field.cursor() + text.chars().count();
        self.field = tui_input::Input::new([before, text, after].concat()).with_cursor(cursor);
    }

    fn around_cursor(&self) -> (&str, &str) {
        let text = self.field.value();
        let place = text.char_indices().nth(self.field.cursor());
        text.split_at(place.map_or(text.len(), |(place, _)| place))
    }

    pub fn draw(&self, question: &str, area: Rect, buffer: &mut Buffer) {
        let heights = [4, 3].map(Constraint::Length).into_iter();
        let layout = Layout::vertical(heights.chain([Constraint::Fill(1)]));
        let [top, field, bottom] = layout.areas(area.inner(Margin::new(3, 2)));
        let wrapped = |text: Text<'static>| Paragraph::new(text).wrap(Wrap { trim: false });
        wrapped(question.to_owned().into()).render(top, buffer);

        let shown = |text: &str| printable(&text.replace('\n', "↵"));
        let (before, after) = self.around_cursor();
        let (before, mut after) = (Span::raw(shown(before)), shown(after) + " ");
        let hidden = (before.width() as u16).saturating_sub(field.width - 4);
        let cursor = Span::styled(after.remove(0).to_string(), Tint::ACCENT.solid());
        let frame = Block::bordered().border_type(BorderType::Rounded);
        let typed = Paragraph::new(Line::from(vec![before, cursor, after.into()]));
        typed.scroll((0, hidden)).block(frame).render(field, buffer);

        let complaint = Text::from_iter(self.complaint.lines().map(printable));
        wrapped(complaint.style(Tint::BAD.ink())).render(bottom, buffer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(inputs: &[Input]) -> Prompt {
        let mut prompt = Prompt::default();
        inputs.iter().for_each(|input| prompt.edit(input));
        prompt
    }

    fn paste(text: &str) -> Input {
        Input::Paste(text.into())
    }

    #[test]
    fn a_slip_can_be_mended_in_the_middle() {
        let (left, start) = (Arrow::Left, InputRequest::GoToStart);
        let prompt = after(&[
            paste("xé3S\r"),
            Input::Arrow(left),
            Input::Arrow(left),
            Input::Letter('3'),
            Input::Edit(start),
            Input::Edit(InputRequest::DeleteNextChar),
        ]);
        assert_eq!(prompt.text(), "é33S");
    }

    #[test]
    fn a_pasted_map_keeps_its_rows_and_indents() {
        let prompt = after(&[paste("  XXX\r\nXXXPX\r\rX")]);
        assert_eq!(prompt.text(), "  XXX\nXXXPX\n\nX");
    }

    #[test]
    fn a_paste_past_the_limit_is_refused_and_not_cut_short() {
        let prompt = after(&[paste("a"), paste(&"b".repeat(MAX_BYTES))]);
        assert_eq!(prompt.text(), "a");
        assert!(prompt.complaint.contains("32 KiB"));
    }
}
