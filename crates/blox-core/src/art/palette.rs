//! The colours of the map and of what is on it.

use core::fmt;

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

/// A colour in the light theme, and in the dark one.
#[derive(Clone, Copy)]
pub(super) struct Paint(u32, u32);

impl Paint {
    pub const FLOOR: Paint = Paint(0xf4f1ea, 0x262a33);
    pub const ALTERNATE_FLOOR: Paint = Paint(0xebe6db, 0x2c313b);
    pub const WALL: Paint = Paint(0x6b7594, 0x5a6485);
    pub const WALL_FRONT: Paint = Paint(0x4d5673, 0x414963);
    pub const BLOCK: Paint = Paint(0xf5a623, 0xf0a52e);
    pub const BLOCK_SHADE: Paint = Paint(0xb06f0c, 0xa96a10);
    pub const BLOCK_LIGHT: Paint = Paint(0xffc862, 0xfcc566);
    pub const HOLE_RIM: Paint = Paint(0xd9453f, 0xf0625d);
    pub const HOLE_SIDE: Paint = Paint(0x5a2226, 0x4d1f24);
    pub const HOLE: Paint = Paint(0x17141a, 0x08070a);
    pub const PLAYER: Paint = Paint(0x1fbccb, 0x2fcbd9);
    pub const PLAYER_SHADE: Paint = Paint(0x0e7f8c, 0x148c99);
    pub const DEAD_PLAYER: Paint = Paint(0xb9bec9, 0xb9bec9);
    pub const FACE: Paint = Paint(0x10252b, 0x10252b);

    pub fn rgb(self, theme: Theme) -> Rgb {
        rgb(match theme {
            Theme::Light => self.0,
            Theme::Dark => self.1,
        })
    }
}
