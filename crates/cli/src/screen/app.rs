//! The way from page to page, and saving the game whenever it changes.

use std::{ops::ControlFlow, path::Path};

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect, Size},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap},
};

use super::{
    Flow, Game, Heading, Input, Item, Key, Lobby, Page, Record, Table, Tint,
    bars::KeyBar,
    menu::{self, Action, Menu},
    picker,
    prompt::{self, Prompt},
    store::Store,
};
use crate::common::output::printable;

const SMALLEST: Size = Size::new(70, 22);

pub struct App<L: Lobby> {
    lobby: L,
    table: Option<L::Table>,
    saved: Store<Option<Game<L>>>,
    record: Store<Record<L>>,
    page: Page<L>,
    menu: Menu,
    prompt: Prompt,
    keys: KeyBar,
    /// Covers part of the page until the next key.
    notice: Option<String>,
    was_saving: bool,
    is_too_small: bool,
}

impl<L: Lobby> App<L> {
    pub fn new(lobby: L, folder: Option<&Path>) -> App<L> {
        let file = |part| format!("{}-{part}.json", L::NAME.to_lowercase());
        let saved: Store<Option<Game<L>>> = Store::open(folder, &file("game"));
        let mut app = App {
            lobby,
            table: saved.value.clone().map(L::Table::new),
            saved,
            record: Store::open(folder, &file("record")),
            page: Page::Menu,
            menu: Menu::default(),
            prompt: Prompt::default(),
            keys: KeyBar::default(),
            notice: None,
            was_saving: true,
            is_too_small: false,
        };
        app.table.take_if(|table| table.is_won());
        let unfinished = app.table.as_ref().map(Table::game);
        let page = app.lobby.first_page(unfinished, &app.record.value);
        app.go(page);
        app
    }

    pub fn troubles(&self) -> impl Iterator<Item = &String> {
        self.record.trouble.iter().chain(&self.saved.trouble)
    }

    pub fn farewell(&self) -> Option<String> {
        self.table.as_ref().map(Table::farewell)
    }

    fn go(&mut self, page: Page<L>) {
        self.page = match page {
            Page::Start(game) => {
                self.table = Some(L::Table::new(game));
                Page::Table
            }
            other => other,
        };
        if matches!(self.page, Page::Table) {
            self.menu = Menu::default();
        }
        self.notice = self.lobby.take_notice().or(self.notice.take());
        self.save();
    }

    fn save(&mut self) {
        let saved = self.saved.value.as_ref();
        if let Some(table) = self.table.as_ref().filter(|it| Some(it.game()) != saved) {
            // The record goes first: a kill between the two then loses a move and not a win.
            if table.is_won() {
                table.note_win(&mut self.record.value);
            }
            if table.is_won() || self.record.trouble.is_some() {
                self.record.save();
            }
            self.saved.value = Some(table.game().clone());
            self.saved.save();
        }
        let trouble = self.troubles().next().cloned();
        if std::mem::replace(&mut self.was_saving, trouble.is_none()) && trouble.is_some() {
            self.notice = trouble;
        }
    }

    /// Tells whether anything is going on that will change the screen by itself.
    pub fn tick(&mut self) -> bool {
        match (&mut self.page, &mut self.table) {
            (Page::Waiting(job), _) => {
                if let Some(game) = job.take() {
                    self.go(Page::Start(game));
                }
                true
            }
            (Page::Table, Some(table)) => table.tick(),
            _ => false,
        }
    }

    pub fn handle(&mut self, input: Input) -> ControlFlow<()> {
        let input = match input {
            Input::Click(position) => self.keys.input_at(position).unwrap_or(input),
            _ => input,
        };
        let is_typing = matches!(self.page, Page::Prompt) && !self.is_too_small;
        let input = if is_typing { input } else { input.as_command() };
        if input == Input::Interrupt || (input == Key::QUIT.0 && !is_typing) {
            return ControlFlow::Break(());
        }
        if !self.is_too_small {
            self.notice.take_if(|_| input.is_deliberate());
            match self.turn_page(input) {
                Some(page) => self.go(page),
                None => self.save(),
            }
        }
        ControlFlow::Continue(())
    }

    fn turn_page(&mut self, input: Input) -> Option<Page<L>> {
        let record = &self.record.value;
        match (&mut self.page, input) {
            (Page::Menu, Input::Escape) => self.table.as_ref().map(|_| Page::Table),
            (Page::Menu, input) => self.use_menu(&input),
            (Page::Prompt | Page::List(_) | Page::Waiting(_), Input::Escape) => Some(Page::Menu),
            (Page::Prompt, Input::Enter) => {
                match self.lobby.open(self.prompt.text.trim(), record) {
                    Ok(page) => {
                        self.prompt = Prompt::default();
                        Some(page)
                    }
                    Err(error) => {
                        self.prompt.complaint = format!("{error:#}");
                        None
                    }
                }
            }
            (Page::Prompt, input) => {
                self.prompt.edit(&input);
                None
            }
            (_, input) if input == Key::MENU.0 => Some(Page::Menu),
            (Page::List(picker), input) => Some(self.lobby.choose(picker.handle(&input)?, record)),
            (Page::Table, input) => self.use_table(input),
            (Page::Waiting(_) | Page::Start(_), _) => None,
        }
    }

    /// `None` stands for the game that is on the table.
    fn menu_items(&self) -> Vec<Item<Option<L::Choice>>> {
        let table = self.table.iter();
        let resume = table.map(|table| Item::new(None, "Continue", table.heading().title));
        let others = self.lobby.menu(&self.record.value).into_iter();
        resume.chain(others.map(|item| item.map(Some))).collect()
    }

    fn use_menu(&mut self, input: &Input) -> Option<Page<L>> {
        match self.menu.handle(input, self.menu_items())? {
            Action::Choose(None) => Some(Page::Table),
            Action::Choose(Some(choice)) => Some(self.lobby.choose(choice, &self.record.value)),
            Action::Adjust { choice, forwards } => {
                self.lobby.adjust(choice?, forwards, &self.record.value);
                None
            }
        }
    }

    fn use_table(&mut self, input: Input) -> Option<Page<L>> {
        let table = self.table.as_mut()?;
        match table.handle(input) {
            Flow::Stay => None,
            Flow::Menu => Some(Page::Menu),
            Flow::NextPuzzle => {
                let page = self.lobby.after(table.game(), &self.record.value);
                page.map_err(|it| self.notice = Some(format!("{it:#}")))
                    .ok()
            }
        }
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let Size { width, height } = SMALLEST;
        self.is_too_small = area.width < width || area.height < height;
        if self.is_too_small {
            let plea = format!("The window is too small. Make it {width}x{height}, or press Q.");
            return wrapped(plea).render(area, buffer);
        }
        let (mut heading, keys) = match (&self.page, &self.table) {
            (Page::Table, Some(table)) => (table.heading(), table.keys()),
            (Page::List(picker), _) => (picker.heading(), picker::KEYS),
            (Page::Prompt, _) => (Heading::default(), prompt::KEYS),
            (Page::Menu, _) => (Heading::default(), menu::KEYS),
            _ => (Heading::default(), &[Key::MENU, Key::QUIT][..]),
        };
        if !self.was_saving {
            heading.status += "  NOT SAVING";
        }
        let [top, rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        heading.draw(L::NAME, top, buffer);
        let body = self.keys.draw(keys, rest, buffer);
        self.draw_page(body, buffer);
        if let Some(notice) = &self.notice {
            draw_notice(notice, body, buffer);
        }
    }

    fn draw_page(&mut self, area: Rect, buffer: &mut Buffer) {
        match (&mut self.page, &mut self.table) {
            (Page::Table, Some(table)) => table.draw(&self.record.value, area, buffer),
            (Page::List(picker), _) => picker.draw(area, buffer),
            (Page::Prompt, _) => self.prompt.draw(L::PROMPT, area, buffer),
            (Page::Menu, _) => self.menu.draw(L::RULES, &self.menu_items(), area, buffer),
            _ => {
                let middle = area.centered_vertically(Constraint::Length(1));
                let waiting = Paragraph::new("Making a puzzle...").centered();
                waiting.render(middle, buffer);
            }
        }
    }
}

fn wrapped(text: String) -> Paragraph<'static> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

fn draw_notice(notice: &str, area: Rect, buffer: &mut Buffer) {
    let lines = notice.len() / usize::from(area.width - 16) + 1;
    let height = Constraint::Length(lines.min(8) as u16 + 2);
    let [_, place] = Layout::vertical([Constraint::Fill(1), height]).areas(area);
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Tint::BAD.ink())
        .padding(Padding::horizontal(1));
    Clear.render(place, buffer);
    wrapped(printable(notice))
        .block(frame)
        .render(place, buffer);
}
