//! Whether to use colour, and how many colours: one decision for `play` and the line commands.

use std::{env, io, sync::LazyLock};

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Color, Style};

#[derive(Clone, Copy)]
enum Depth {
    None,
    Basic,
    Indexed,
}

/// `anstream` weighs `NO_COLOR`, `CLICOLOR`, `CLICOLOR_FORCE` and `TERM=dumb`.
static DEPTH: LazyLock<Depth> = LazyLock::new(|| {
    let variable = |name| env::var(name).unwrap_or_default();
    if AutoStream::choice(&io::stdout()) == ColorChoice::Never {
        Depth::None
    } else if cfg!(windows) || variable("TERM").contains("256") || !variable("COLORTERM").is_empty()
    {
        Depth::Indexed
    } else {
        Depth::Basic
    }
});

/// A colour as each kind of terminal can show it.
#[derive(Clone, Copy, Debug)]
pub struct Tint {
    /// One of 256.
    indexed: u8,
    /// One of 16.
    basic: u8,
    /// Whether a letter on it must be white rather than black.
    is_dark: bool,
}

impl Tint {
    /// For what the player controls.
    pub const ACCENT: Tint = Tint::light(44, 6);
    /// For success and advice.
    pub const GOOD: Tint = Tint::light(35, 2);
    /// For mistakes and danger.
    pub const BAD: Tint = Tint::light(203, 9);
    const BLACK: Tint = Tint::dark(16, 0);
    /// Bright white.
    pub const WHITE: Tint = Tint::light(231, 15);

    /// A colour that takes black letters, by its numbers among 256 and among 16.
    pub const fn light(indexed: u8, basic: u8) -> Tint {
        let is_dark = false;
        Tint {
            indexed,
            basic,
            is_dark,
        }
    }

    /// A colour that takes white letters.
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

    /// Its number on this terminal, unless colour is not wanted.
    pub fn index(self) -> Option<u8> {
        match *DEPTH {
            Depth::None => None,
            Depth::Basic => Some(self.basic),
            Depth::Indexed => Some(self.indexed),
        }
    }

    /// Text on this colour, for the line commands.
    pub fn background(self) -> Style {
        let [ink, paper] = [self.contrast(), self].map(|tint| tint.index().map(numbered));
        Style::new().fg_color(ink).bg_color(paper)
    }
}

/// The first 16 colours have codes of their own, the only ones that a 16-colour terminal knows.
pub fn numbered(index: u8) -> Color {
    let colour = Ansi256Color(index);
    colour.into_ansi().map_or(colour.into(), Color::Ansi)
}
