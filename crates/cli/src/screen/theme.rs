//! The styles of the full-screen games, and the looks of messages.

use ratatui::{
    style::{Color, Style},
    text::{Line, Span},
};

pub use crate::common::colour::Tint;

pub const FAINT: Style = Style::new().dim();

impl Tint {
    /// Text in this colour.
    pub fn ink(self) -> Style {
        Style::reset().fg(self.index().map_or(Color::Reset, Color::Indexed))
    }

    /// Text on this colour.
    pub fn solid(self) -> Style {
        let coloured = |index| self.contrast().ink().bg(Color::Indexed(index));
        self.index().map_or(Style::reset().reversed(), coloured)
    }
}

/// Something that a game says to the player.
#[derive(Clone, Debug)]
pub enum Message {
    Plain(String),
    Good(String),
    Bad(String),
}

impl Message {
    pub fn plain(text: impl Into<String>) -> Message {
        Message::Plain(text.into())
    }

    pub fn line(&self) -> Line<'_> {
        Line::from(match self {
            Message::Plain(text) => Span::raw(text),
            Message::Good(text) => Span::styled(text, Tint::GOOD.ink().bold()),
            Message::Bad(text) => Span::styled(text, Tint::BAD.ink().bold()),
        })
    }
}
