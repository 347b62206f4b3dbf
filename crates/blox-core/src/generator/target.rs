//! What kind of level to generate, and the campaign's way from one to the next.

use core::fmt;

use crate::rules::{Status, names::named_enum};

/// How hard a level is to think through, from 1 to 100: the scale of
/// [`Rating::difficulty`](crate::Rating::difficulty), and a player's place in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

bounded_number!(Difficulty, "difficulty", 100);

impl Difficulty {
    /// The campaign's next difficulty after a game at this one: one higher after a win, and the
    /// same after a loss or at 100.
    ///
    /// ```
    /// use blox_core::{Difficulty, Status};
    ///
    /// assert_eq!(Difficulty::MIN.after(Status::Won).get(), 2);
    /// assert_eq!(Difficulty::MIN.after(Status::Died).get(), 1);
    /// assert_eq!(Difficulty::MAX.after(Status::Won).get(), 100);
    /// ```
    #[must_use]
    pub const fn after(self, game: Status) -> Self {
        match game {
            Status::Won => self.next(),
            Status::Playing | Status::Died | Status::Quit => self,
        }
    }
}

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

/// What a [`Generator`](crate::Generator) is asked for. A [`Preset`] or a [`Difficulty`] converts
/// into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// An open room of the classic game.
    Preset(Preset),
    /// A room with inner walls that rates close to this.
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
