//! The four ways to move.

use core::{fmt, str::FromStr};

use super::ParseNameError;

/// A way to move. Its text form is a LURD letter, read in either case.
///
/// ```
/// use blox_core::Direction;
///
/// assert_eq!("U".parse(), Ok(Direction::Up));
/// assert_eq!(Direction::Up.opposite().to_string(), "d");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards column 0.
    Left,
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
}

impl Direction {
    /// Every direction, in LURD order; `direction as usize` is its place here.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// The direction that leads back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// How one step changes the column and the row.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][self as usize]
    }

    /// The direction's name as a word: `left`, `up`, `right` or `down`.
    pub const fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }

    pub(crate) const fn letter(self) -> char {
        ['l', 'u', 'r', 'd'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Direction {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letter = text.parse().ok();
        letter.and_then(Self::from_letter).ok_or(ParseNameError {
            expected: "l, u, r or d",
        })
    }
}
