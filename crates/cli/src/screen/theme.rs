//! Colours for terminals that have 256, 16 or none, and the looks of messages.

use std::{env, sync::LazyLock};

use ratatui::{
    style::{Color, Style},
    text::{Line, Span},
};

pub const FAINT: Style = Style::new().dim();

#[derive(Clone, Copy, PartialEq, Eq)]
enum Colours {
    None,
    Basic,
    Indexed,
}

static COLOURS: LazyLock<Colours> = LazyLock::new(|| {
    let variable = |name| env::var(name).unwrap_or_default();
    if !variable("NO_COLOR").is_empty() {
        Colours::None
    } else if variable("TERM").contains("256") || !variable("COLORTERM").is_empty() {
        Colours::Indexed
    } else {
        Colours::Basic
    }
});

/// A colour as each kind of terminal can show it.
#[derive(Clone, Copy, Debug)]
pub struct Tint {
    /// One of 256.
    pub indexed: u8,
    /// One of 16.
    pub basic: u8,
    /// Whether a letter on it must be white rather than black.
    pub is_dark: bool,
}

impl Tint {
    pub const ACCENT: Tint = Tint::light(44, 6);
    pub const GOOD: Tint = Tint::light(35, 2);
    pub const BAD: Tint = Tint::light(203, 9);
    const BLACK: Tint = Tint::dark(16, 0);
    pub const WHITE: Tint = Tint::light(231, 15);

    pub const fn light(indexed: u8, basic: u8) -> Tint {
        let is_dark = false;
        Tint {
            indexed,
            basic,
            is_dark,
        }
    }

    pub const fn dark(indexed: u8, basic: u8) -> Tint {
        Tint {
            is_dark: true,
            ..Tint::light(indexed, basic)
        }
    }

    /// The colour of a letter on this one.
    pub const fn contrast(self) -> Tint {
        if self.is_dark {
            Tint::WHITE
        } else {
            Tint::BLACK
        }
    }

    fn colour(self) -> Option<Color> {
        match *COLOURS {
            Colours::None => None,
            Colours::Basic => Some(Color::Indexed(self.basic)),
            Colours::Indexed => Some(Color::Indexed(self.indexed)),
        }
    }

    /// Text in this colour.
    pub fn ink(self) -> Style {
        Style::reset().fg(self.colour().unwrap_or_default())
    }

    /// Text on this colour.
    pub fn solid(self) -> Style {
        let plain = Style::reset().reversed();
        self.colour()
            .map_or(plain, |colour| self.contrast().ink().bg(colour))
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
