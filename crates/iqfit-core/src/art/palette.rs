//! The colours of the pieces, the tray and the levels.

use core::fmt;

use crate::{analysis::Level, rules::Colour};

/// What a drawing is seen against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    /// Paper, or a light screen.
    #[default]
    Light,
    /// A dark screen.
    Dark,
}

/// Red, green and blue. Its text is as in CSS, such as `#1e88e5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

pub(super) const BLACK: Rgb = rgb(0x000000);
pub(super) const WHITE: Rgb = rgb(0xffffff);

impl Rgb {
    /// Black or white, whichever is easier to read on this.
    pub fn contrast(self) -> Rgb {
        let [red, green, blue] = self.0.map(u32::from);
        let is_dark = 30 * red + 59 * green + 11 * blue < 100 * 140;
        if is_dark { WHITE } else { BLACK }
    }

    /// With so many parts in a hundred of another colour.
    pub(super) fn mixed(self, percent: u16, other: Rgb) -> Rgb {
        Rgb([0, 1, 2].map(|channel| {
            let [own, added] = [self, other].map(|it| u16::from(it.0[channel]));
            ((own * (100 - percent) + added * percent) / 100) as u8
        }))
    }
}

impl Theme {
    /// The tray's edge and face, then the edge and the floor of a dimple. Light spares ink.
    pub(super) fn tray(self) -> [Rgb; 4] {
        match self {
            Theme::Light => [0x8c9099, 0xeef0f3, 0xb4b8c0, 0xffffff],
            Theme::Dark => [0x59606e, 0x2b303a, 0x424956, 0x1b1e25],
        }
        .map(rgb)
    }
}

impl Colour {
    /// The colour of the plastic piece.
    pub const fn rgb(self) -> Rgb {
        rgb(match self {
            Colour::Blue => 0x1673dc,
            Colour::Green => 0x157a46,
            Colour::Indigo => 0x6a2c91,
            Colour::Lime => 0xa4d233,
            Colour::Navy => 0x1a328c,
            Colour::Orange => 0xf78f1e,
            Colour::Pink => 0xf78fc4,
            Colour::Red => 0xd8262c,
            Colour::Sky => 0x9fe3f2,
            Colour::Yellow => 0xffdd2b,
        })
    }
}

impl Level {
    /// The colour that marks its challenges.
    pub const fn rgb(self) -> Rgb {
        rgb(match self {
            Level::Starter => 0x2e7d32,
            Level::Junior => 0xf9a825,
            Level::Expert => 0xd32f2f,
            Level::Master => 0x1565c0,
            Level::Wizard => 0x7b1fa2,
        })
    }
}
