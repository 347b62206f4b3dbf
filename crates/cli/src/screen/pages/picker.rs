//! A page of numbered puzzles to pick from, with the solved ones marked.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    style::Style,
    text::Line,
    widgets::Widget,
};

use crate::common::output::printable;
use crate::screen::{Arrow, FAINT, Heading, Input, Key, Tint};

pub const KEYS: &[Key] = &[
    Key::arrows("choose"),
    Key(Input::Enter, "play"),
    Key::MENU,
    Key::QUIT,
];

const COLUMNS: usize = 12;
const GROUP_WIDTH: u16 = 8;
const ENTRY_WIDTH: u16 = 5;

/// One puzzle of a list.
#[derive(Debug)]
pub struct Entry<C> {
    pub choice: C,
    pub number: usize,
    /// Shown beside the row in which it changes.
    pub group: &'static str,
    /// Shown while the puzzle is selected.
    pub note: String,
    pub is_solved: bool,
    /// Won at par, and without hints.
    pub is_starred: bool,
}

#[derive(Debug)]
pub struct Picker<C> {
    title: String,
    entries: Vec<Entry<C>>,
    selected: usize,
    /// The first row in view.
    top: usize,
    /// Where the entries in view were last drawn.
    places: Vec<Rect>,
}

impl<C: Clone> Picker<C> {
    /// Selects the first puzzle that is not solved. There must be an entry.
    pub fn new(title: impl Into<String>, entries: Vec<Entry<C>>) -> Picker<C> {
        Picker {
            title: title.into(),
            selected: entries.iter().position(|it| !it.is_solved).unwrap_or(0),
            entries,
            top: 0,
            places: Vec::new(),
        }
    }

    pub fn heading(&self) -> Heading {
        let solved = self.entries.iter().filter(|it| it.is_solved).count();
        let mut status = format!("✓ {solved} of {} solved", self.entries.len());
        if let starred @ 1.. = self.entries.iter().filter(|it| it.is_starred).count() {
            status += &format!("  ★ {starred} at par, unaided");
        }
        let title = self.title.clone();
        Heading { title, status }
    }

    pub fn handle(&mut self, input: &Input) -> Option<C> {
        match *input {
            Input::Arrow(arrow) | Input::Scroll(arrow) => self.step(arrow),
            Input::Point(position) | Input::Click(position) => {
                let shown = self.places.iter().position(|it| it.contains(position))?;
                self.selected = self.top * COLUMNS + shown;
            }
            _ => {}
        }
        let is_picked = matches!(input, Input::Enter | Input::Click(_));
        is_picked.then(|| self.entries[self.selected].choice.clone())
    }

    fn step(&mut self, arrow: Arrow) {
        let (across, down) = arrow.offset();
        let step = isize::from(across) + isize::from(down) * COLUMNS as isize;
        let next = self.selected.checked_add_signed(step);
        self.selected = next.unwrap_or(self.selected).min(self.entries.len() - 1);
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        // Rows come in pairs, as each level of a book fills two.
        let digits = self.entries.last().map_or(0, |it| it.number.ilog10() + 1);
        let entry_width = ENTRY_WIDTH.max(digits as u16 + 1);
        let width = GROUP_WIDTH + entry_width * COLUMNS as u16;
        let area = area.centered_horizontally(Constraint::Length(width));
        let rows = usize::from(area.height - 3) / 3 * 2;
        let pair = self.selected / COLUMNS / 2 * 2;
        self.top = self.top.clamp((pair + 2).saturating_sub(rows), pair);
        self.places.clear();
        let first = self.top * COLUMNS;
        let shown = &self.entries[first..self.entries.len().min(first + rows * COLUMNS)];
        for (place, entry) in shown.iter().enumerate() {
            let (row, column) = ((place / COLUMNS) as u16, (place % COLUMNS) as u16);
            let (x, y) = (GROUP_WIDTH + column * entry_width, 1 + row + row / 2);
            if place == 0 || shown[place - 1].group != entry.group {
                buffer.set_string(area.x, area.y + y, entry.group, Style::new().bold());
            }
            let tick = if entry.is_starred { '★' } else { '✓' };
            let (mark, style) = match (first + place == self.selected, entry.is_solved) {
                (true, true) => (tick, Tint::ACCENT.solid()),
                (true, false) => ('<', Tint::ACCENT.solid()),
                (false, true) => (tick, Tint::GOOD.ink()),
                (false, false) => (' ', Style::new()),
            };
            let spot = Rect::new(area.x + x, area.y + y, entry_width, 1);
            let label = Line::styled(format!("{}{mark}", entry.number), style);
            label.right_aligned().render(spot, buffer);
            self.places.push(spot);
        }
        let note = Line::styled(printable(&self.entries[self.selected].note), FAINT);
        buffer.set_line(area.x, area.bottom() - 2, &note, area.width);
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Cell;

    use super::*;

    #[test]
    fn a_perfect_win_has_a_star_and_any_other_a_tick() {
        let entry = |number| Entry {
            choice: (),
            number,
            group: "",
            note: String::new(),
            is_solved: number < 3,
            is_starred: number == 1,
        };
        let mut picker = Picker::new("", Vec::from_iter((1..=3).map(entry)));
        let mut buffer = Buffer::empty(Rect::new(0, 0, 70, 19));
        picker.draw(buffer.area, &mut buffer);
        let text = String::from_iter(buffer.content.iter().map(Cell::symbol));
        assert_eq!(text.trim(), "1★   2✓   3<");
        let status = "✓ 2 of 3 solved  ★ 1 at par, unaided";
        assert_eq!(picker.heading().status, status);
    }
}
