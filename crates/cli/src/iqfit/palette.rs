//! The pieces' colours, on paper and in a terminal.

use iqfit_core::Colour;

/// How one piece is shown.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// Red, green and blue.
    pub rgb: [u8; 3],
    /// The nearest of a terminal's 256 colours.
    pub indexed: u8,
    /// Whether a letter on it must be white rather than black.
    pub is_dark: bool,
}

/// The paint that looks like the plastic piece.
pub const fn paint(colour: Colour) -> Paint {
    let (rgb, indexed, is_dark) = match colour {
        Colour::Blue => ([0x1e, 0x88, 0xe5], 33, true),
        Colour::Green => ([0x15, 0x7a, 0x46], 28, true),
        Colour::Indigo => ([0x6a, 0x2c, 0x91], 91, true),
        Colour::Lime => ([0xa4, 0xd2, 0x33], 148, false),
        Colour::Navy => ([0x1a, 0x32, 0x8c], 19, true),
        Colour::Orange => ([0xf7, 0x8f, 0x1e], 208, false),
        Colour::Pink => ([0xf7, 0x8f, 0xc4], 212, false),
        Colour::Red => ([0xd8, 0x26, 0x2c], 160, true),
        Colour::Sky => ([0x9f, 0xe3, 0xf2], 123, false),
        Colour::Yellow => ([0xff, 0xdd, 0x2b], 220, false),
    };
    Paint {
        rgb,
        indexed,
        is_dark,
    }
}
