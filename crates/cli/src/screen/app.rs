//! The way from page to page, and saving the game whenever it changes.

use std::{ops::ControlFlow, path::Path};

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect, Size},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap},
};

use super::{
    AttemptOf, Flow, Heading, Input, Item, Key, Lobby, Page, Save, SaveOf, Table, Tint,
    bars::KeyBar,
    pages::{
        menu::{self, Action, Menu},
        picker,
        prompt::{self, Prompt},
        unfinished::{self, Pick, Unfinished},
    },
    store::Store,
};
use crate::common::output::printable;

const SMALLEST: Size = Size::new(70, 22);

/// What a line of the menu leads to.
enum Way<C> {
    Table,
    Unfinished,
    Lobby(C),
}

pub struct App<L: Lobby> {
    lobby: L,
    table: Option<L::Table>,
    store: Store<SaveOf<L>>,
    /// The table's attempt as it was last stored.
    stored: Option<AttemptOf<L>>,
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
        let store: Store<SaveOf<L>> = Store::open(folder, &L::NAME.to_lowercase());
        let current = store.save().current().cloned();
        let mut app = App {
            lobby,
            table: current.clone().map(L::Table::new),
            stored: current,
            notice: store.old_trouble.clone(),
            store,
            page: Page::Menu,
            menu: Menu::default(),
            prompt: Prompt::default(),
            keys: KeyBar::default(),
            was_saving: true,
            is_too_small: false,
        };
        let page = app.lobby.first_page(app.store.save());
        app.go(page);
        app
    }

    /// Waits until all is saved, and returns what went wrong with that.
    pub fn finish(&mut self) -> impl Iterator<Item = &String> {
        self.store.finish();
        self.store.old_trouble.iter().chain(&self.store.trouble)
    }

    pub fn farewell(&self) -> Option<String> {
        self.table.as_ref().map(Table::farewell)
    }

    fn go(&mut self, page: Page<L>) {
        self.store.refresh();
        self.page = match page {
            Page::Start(attempt) => {
                let attempt = self.store.save().resume(attempt);
                (self.table, self.stored) = (Some(L::Table::new(attempt)), None);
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
        let attempt = self.table.as_ref().map(Table::attempt);
        if let Some(attempt) = attempt.filter(|&it| Some(it) != self.stored.as_ref()) {
            self.store.change(|save| save.store(attempt));
            self.stored = Some(attempt.clone());
        }
        let trouble = self.store.trouble.clone();
        if std::mem::replace(&mut self.was_saving, trouble.is_none()) && trouble.is_some() {
            self.notice = trouble;
        }
    }

    /// Tells whether anything is going on that will change the screen by itself.
    pub fn tick(&mut self) -> bool {
        let is_busy = match (&mut self.page, &mut self.table) {
            (Page::Waiting(job), _) => {
                if let Some(attempt) = job.take() {
                    self.go(Page::Start(attempt));
                }
                true
            }
            (Page::Table, Some(table)) => table.tick(),
            _ => false,
        };
        let is_writing = self.store.tick();
        self.save();
        is_busy || is_writing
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
        let save = self.store.save();
        match (&mut self.page, input) {
            (Page::Menu, Input::Escape) => self.table.as_ref().map(|_| Page::Table),
            (Page::Menu, input) => self.use_menu(&input),
            (
                Page::Prompt | Page::List(_) | Page::Unfinished(_) | Page::Waiting(_),
                Input::Escape,
            ) => Some(Page::Menu),
            (Page::Prompt, Input::Enter) => match self.lobby.open(self.prompt.text(), save) {
                Ok(page) => {
                    self.prompt = Prompt::default();
                    Some(page)
                }
                Err(error) => {
                    self.prompt.complaint = format!("{error:#}");
                    None
                }
            },
            (Page::Prompt, input) => {
                self.prompt.edit(&input);
                None
            }
            (_, input) if input == Key::MENU.0 => Some(Page::Menu),
            (Page::List(picker), input) => Some(self.lobby.choose(picker.handle(&input)?, save)),
            (Page::Unfinished(list), input) => match list.handle(&input, save)? {
                Pick::Resume(attempt) => Some(Page::Start(attempt)),
                Pick::Forget(attempt) => self.forget(&attempt),
            },
            (Page::Table, input) => self.use_table(input),
            (Page::Waiting(_) | Page::Start(_), _) => None,
        }
    }

    fn forget(&mut self, attempt: &AttemptOf<L>) -> Option<Page<L>> {
        self.table.take_if(|table| table.attempt() == attempt);
        self.store.change(|save| save.forget(attempt));
        let is_last = self.store.save().unfinished().is_empty();
        self.menu = Menu::default();
        is_last.then_some(Page::Menu)
    }

    fn menu_items(&self) -> Vec<Item<Way<L::Choice>>> {
        let (table, save) = (self.table.iter(), self.store.save());
        let resume = table.map(|table| Item::new(Way::Table, "Continue", table.heading().title));
        let offered = self.lobby.menu(save).into_iter();
        let count = save.unfinished().len();
        let list = Item::new(
            Way::Unfinished,
            unfinished::TITLE,
            format!("{count} to resume"),
        );
        let items = resume.chain(offered.map(|item| item.map(Way::Lobby)));
        items.chain((count > 0).then_some(list)).collect()
    }

    fn use_menu(&mut self, input: &Input) -> Option<Page<L>> {
        let save = self.store.save();
        match self.menu.handle(input, self.menu_items())? {
            Action::Choose(Way::Table) => Some(Page::Table),
            Action::Choose(Way::Unfinished) => Some(Page::Unfinished(Unfinished::default())),
            Action::Choose(Way::Lobby(choice)) => Some(self.lobby.choose(choice, save)),
            Action::Adjust { choice, forwards } => {
                if let Way::Lobby(choice) = choice {
                    self.lobby.adjust(choice, forwards, save);
                }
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
                let page = self.lobby.after(table.attempt(), self.store.save());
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
            (Page::Unfinished(_), _) => {
                let (title, status) = (unfinished::TITLE.into(), String::new());
                (Heading { title, status }, unfinished::KEYS)
            }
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
            (Page::Table, Some(table)) => table.draw(self.store.save(), area, buffer),
            (Page::List(picker), _) => picker.draw(area, buffer),
            (Page::Unfinished(list), _) => list.draw(self.store.save(), area, buffer),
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
