//! The first page: the rules, and what can be played.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};

use crate::common::output::printable;
use crate::screen::{Arrow, FAINT, Input, Key, Tint};

pub const KEYS: &[Key] = &[Key::arrows("choose"), Key(Input::Enter, "go"), Key::QUIT];

const WIDTH: u16 = 68;
const LABEL_WIDTH: usize = 20;
/// With the arrows on both sides.
const VALUE_WIDTH: usize = 13;

/// One line of the menu.
#[derive(Debug)]
pub struct Item<C> {
    choice: C,
    label: &'static str,
    /// What the left and right arrows change.
    value: Option<String>,
    note: String,
}

impl<C> Item<C> {
    pub fn new(choice: C, label: &'static str, note: impl Into<String>) -> Item<C> {
        Item {
            choice,
            label,
            value: None,
            note: note.into(),
        }
    }

    pub fn with_value(self, value: impl ToString) -> Item<C> {
        let value = Some(value.to_string());
        Item { value, ..self }
    }

    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Item<D> {
        Item {
            value: self.value,
            ..Item::new(convert(self.choice), self.label, self.note)
        }
    }

    fn line(&self, is_selected: bool) -> Line<'_> {
        let (mark, style) = match is_selected {
            true => ('>', Tint::ACCENT.solid()),
            false => (' ', Style::new()),
        };
        let label = format!("{mark} {:1$}", self.label, LABEL_WIDTH - 2);
        let value = self.value.as_ref().map_or_else(String::new, |value| {
            format!(" < {value:^0$} > ", VALUE_WIDTH - 6)
        });
        Line::from(vec![
            Span::styled(label + &value, style),
            Span::styled(format!(" {}", printable(&self.note)), FAINT),
        ])
    }
}

pub enum Action<C> {
    Choose(C),
    Adjust { choice: C, forwards: bool },
}

#[derive(Debug, Default)]
pub struct Menu {
    selected: usize,
    /// Where each item was last drawn.
    places: Vec<Rect>,
}

impl Menu {
    pub fn draw<C>(&mut self, rules: &str, items: &[Item<C>], area: Rect, buffer: &mut Buffer) {
        let area = area.centered_horizontally(Constraint::Length(WIDTH));
        let heights = [4].into_iter().chain(items.iter().map(|_| 1));
        let has_room = 4 + 2 * items.len() <= usize::from(area.height);
        let layout = Layout::vertical(heights)
            .flex(Flex::Center)
            .spacing(u16::from(has_room));
        let places = layout.split(area);
        let rules = Paragraph::new(rules).wrap(Wrap { trim: true });
        rules.render(places[0], buffer);
        self.places = places[1..].to_vec();
        for (row, item) in items.iter().enumerate() {
            item.line(row == self.selected)
                .render(self.places[row], buffer);
        }
    }

    pub fn handle<C>(&mut self, input: &Input, mut items: Vec<Item<C>>) -> Option<Action<C>> {
        let count = items.len();
        self.selected = match *input {
            Input::Arrow(Arrow::Up) | Input::BackTab => self.selected + count - 1,
            Input::Arrow(Arrow::Down) | Input::Tab => self.selected + 1,
            Input::Point(position) | Input::Click(position) => self.row_at(position)?,
            _ => self.selected,
        } % count;
        let Item { choice, value, .. } = items.swap_remove(self.selected);
        let forwards = match *input {
            Input::Enter => None,
            Input::Click(position) => self.arrow_at(position).filter(|_| value.is_some()),
            Input::Arrow(arrow @ (Arrow::Left | Arrow::Right)) if value.is_some() => {
                Some(arrow == Arrow::Right)
            }
            _ => return None,
        };
        Some(match forwards {
            Some(forwards) => Action::Adjust { choice, forwards },
            None => Action::Choose(choice),
        })
    }

    fn row_at(&self, position: Position) -> Option<usize> {
        self.places.iter().position(|it| it.contains(position))
    }

    /// Whether the position is on the arrow that steps forwards, if it is on either.
    fn arrow_at(&self, position: Position) -> Option<bool> {
        let column = usize::from(position.x - self.places[self.selected].x);
        match column.checked_sub(LABEL_WIDTH)? {
            0..3 => Some(false),
            column => (VALUE_WIDTH - 3..VALUE_WIDTH)
                .contains(&column)
                .then_some(true),
        }
    }
}

/// The value after or before this one, going round at the ends.
pub fn beside<T: Copy + PartialEq>(all: &[T], value: T, forwards: bool) -> T {
    let place = all.iter().position(|&it| it == value).unwrap_or(0);
    all[(place + if forwards { 1 } else { all.len() - 1 }) % all.len()]
}
