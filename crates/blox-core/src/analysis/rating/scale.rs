//! The scale of difficulty, and the campaign's way up it.

use crate::rules::Status;

/// How hard a level is to think through, from 1 to 100: the scale of
/// [`Rating::difficulty`](crate::Rating::difficulty), and a player's place in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(u8);

bounded_number!(Difficulty, "difficulty", 100);
stored_as_number!(Difficulty);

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
