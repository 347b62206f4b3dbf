//! The pieces' colours in a terminal.

use iqfit_core::Colour;

use crate::common::colour::Tint;

/// Chosen one by one: the nearest of 16 colours to [`Colour::rgb`] would give two pieces the same.
pub const fn tint(colour: Colour) -> Tint {
    match colour {
        Colour::Blue => Tint::dark(33, 12),
        Colour::Green => Tint::dark(28, 2),
        Colour::Indigo => Tint::dark(91, 5),
        Colour::Lime => Tint::light(148, 10),
        Colour::Navy => Tint::dark(19, 4),
        Colour::Orange => Tint::light(208, 3),
        Colour::Pink => Tint::light(212, 13),
        Colour::Red => Tint::dark(160, 1),
        Colour::Sky => Tint::light(123, 14),
        Colour::Yellow => Tint::light(220, 11),
    }
}
