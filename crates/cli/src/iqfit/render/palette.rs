//! The pieces' colours, on paper and in a terminal.

use iqfit_core::Colour;

use crate::screen::Tint;

/// How one piece is shown.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub rgb: [u8; 3],
    pub tint: Tint,
}

/// The paint that looks like the plastic piece.
pub const fn paint(colour: Colour) -> Paint {
    let (rgb, tint) = match colour {
        Colour::Blue => ([0x1e, 0x88, 0xe5], Tint::dark(33, 12)),
        Colour::Green => ([0x15, 0x7a, 0x46], Tint::dark(28, 2)),
        Colour::Indigo => ([0x6a, 0x2c, 0x91], Tint::dark(91, 5)),
        Colour::Lime => ([0xa4, 0xd2, 0x33], Tint::light(148, 10)),
        Colour::Navy => ([0x1a, 0x32, 0x8c], Tint::dark(19, 4)),
        Colour::Orange => ([0xf7, 0x8f, 0x1e], Tint::light(208, 3)),
        Colour::Pink => ([0xf7, 0x8f, 0xc4], Tint::light(212, 13)),
        Colour::Red => ([0xd8, 0x26, 0x2c], Tint::dark(160, 1)),
        Colour::Sky => ([0x9f, 0xe3, 0xf2], Tint::light(123, 14)),
        Colour::Yellow => ([0xff, 0xdd, 0x2b], Tint::light(220, 11)),
    };
    Paint { rgb, tint }
}
