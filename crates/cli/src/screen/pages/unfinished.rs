//! The page that lists every unfinished game.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Margin, Position, Rect},
    widgets::{Row, StatefulWidget, Table, TableState},
};

use crate::common::output::printable;
use crate::screen::{Arrow, Input, Key, Save, Tint};

pub const TITLE: &str = "Unfinished games";
pub const KEYS: &[Key] = &[
    Key::arrows("choose"),
    Key(Input::Enter, "resume"),
    Key(Input::Erase, "forget"),
    Key::MENU,
    Key::QUIT,
];

pub enum Pick<A> {
    Resume(A),
    Forget(A),
}

#[derive(Debug, Default)]
pub struct Unfinished {
    state: TableState,
    /// Whether the next Del forgets the selected game. That cannot be undone, so it takes two.
    is_forgetting: bool,
    /// Where the rows were last drawn.
    area: Rect,
}

impl Unfinished {
    pub fn handle<S: Save>(&mut self, input: &Input, save: &S) -> Option<Pick<S::Attempt>> {
        let (games, selected) = (save.unfinished(), self.state.selected().unwrap_or(0));
        let selected = match *input {
            Input::Arrow(Arrow::Up) | Input::Scroll(Arrow::Up) => selected.saturating_sub(1),
            Input::Arrow(Arrow::Down) | Input::Scroll(Arrow::Down) => selected + 1,
            Input::Point(position) | Input::Click(position) => self.row_at(position)?,
            Input::Release(_) => return None,
            _ => selected,
        };
        let game = games.get(selected).copied()?.clone();
        self.state.select(Some(selected));
        let was_forgetting = std::mem::take(&mut self.is_forgetting);
        match input {
            Input::Enter | Input::Click(_) => return Some(Pick::Resume(game)),
            Input::Erase if was_forgetting => return Some(Pick::Forget(game)),
            Input::Erase => self.is_forgetting = true,
            _ => {}
        }
        None
    }

    fn row_at(&self, position: Position) -> Option<usize> {
        let row = || self.state.offset() + usize::from(position.y - self.area.y);
        self.area.contains(position).then(row)
    }

    pub fn draw<S: Save>(&mut self, save: &S, area: Rect, buffer: &mut Buffer) {
        let selected = *self.state.selected_mut().get_or_insert(0);
        let row = |(place, attempt)| {
            let (title, moves) = S::summary(attempt);
            let note = match self.is_forgetting && place == selected {
                true => "Del again forgets".into(),
                false => format!("Moves: {moves}"),
            };
            Row::new([printable(&title), note])
        };
        let rows = save.unfinished().into_iter().enumerate().map(row);
        let table = Table::new(rows, [Constraint::Fill(1), Constraint::Length(18)])
            .highlight_symbol("> ")
            .row_highlight_style(Tint::ACCENT.solid());
        let column = area.centered_horizontally(Constraint::Length(68));
        self.area = column.inner(Margin::new(0, 1));
        table.render(self.area, buffer, &mut self.state);
    }
}
