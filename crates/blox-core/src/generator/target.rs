//! What to generate: one of the classic game's rooms, or a level of some difficulty.

use core::fmt;

use crate::{analysis::Difficulty, rules::names::named_enum};

/// One of the classic game's open rooms, in which nothing starts next to the border.
/// The text forms are `easy`, `medium` and `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Preset {
    /// 5 wide and 4 high inside the border, with one block and one hole.
    Easy,
    /// 8 by 5, with three of each.
    Medium,
    /// 10 by 8, with ten of each.
    Hard,
}

impl Preset {
    /// Every preset, from the smallest up.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The text form.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

named_enum!(Preset, "easy, medium or hard");
stored_as_text!(Preset);

/// What a [`Generator`](crate::Generator) is asked for. A [`Preset`] or a [`Difficulty`] converts
/// into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// An open room of the classic game.
    Preset(Preset),
    /// A level with inner walls that rates this.
    Difficulty(Difficulty),
}

impl From<Preset> for Target {
    fn from(preset: Preset) -> Self {
        Self::Preset(preset)
    }
}

impl From<Difficulty> for Target {
    fn from(difficulty: Difficulty) -> Self {
        Self::Difficulty(difficulty)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Preset(preset) => preset.fmt(f),
            Self::Difficulty(difficulty) => write!(f, "difficulty {difficulty}"),
        }
    }
}
