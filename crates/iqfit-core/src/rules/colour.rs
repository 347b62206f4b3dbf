//! The ten pieces, known by their colours.

/// A piece. The order is that of a placement string.
///
/// ```
/// use iqfit_core::Colour;
///
/// assert_eq!("navy".parse(), Ok(Colour::Navy));
/// assert_eq!(Colour::from_letter('N'), Some(Colour::Navy));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// `b`, a bright mid blue.
    Blue,
    /// `g`, a dark green.
    Green,
    /// `i`, a deep purple.
    Indigo,
    /// `l`, a yellow-green.
    Lime,
    /// `n`, a dark blue.
    Navy,
    /// `o`.
    Orange,
    /// `p`.
    Pink,
    /// `r`.
    Red,
    /// `s`, a pale cyan.
    Sky,
    /// `y`.
    Yellow,
}

impl Colour {
    /// Every piece, in order.
    pub const ALL: [Colour; 10] = {
        use Colour::*;
        [
            Blue, Green, Indigo, Lime, Navy, Orange, Pink, Red, Sky, Yellow,
        ]
    };

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        [
            "blue", "green", "indigo", "lime", "navy", "orange", "pink", "red", "sky", "yellow",
        ][self as usize]
    }

    /// The letter, in lower case.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The piece with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Colour> {
        const BY_LETTER: [Option<Colour>; 128] = {
            let mut table = [None; 128];
            const_for!(index in 0..Colour::ALL.len() => {
                table[Colour::ALL[index].letter() as usize] = Some(Colour::ALL[index]);
            });
            table
        };
        *BY_LETTER.get(letter.to_ascii_lowercase() as usize)?
    }
}
