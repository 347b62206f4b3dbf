//! The kinds of level, and which of them suit a request.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::Constraints;
use crate::{analysis::Difficulty, rules::names::named_enum};

/// A kind of generated level. The text forms are the names in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// One tight room, with holes anywhere.
    Cave,
    /// The holes lie in a row down a corridor, as in NetHack, and every block must be lined up.
    /// From difficulty 8.
    Corridor,
    /// There is one block more than there are holes, and the puzzle is which to give up. From
    /// difficulty 10.
    Spare,
    /// Two wide rooms with open doors, through which a few blocks go a long way. From difficulty 10.
    Halls,
    /// Two or three rooms. The holes of each lie in the door to the next. From difficulty 10.
    Rooms,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 5] = [
        Self::Cave,
        Self::Corridor,
        Self::Spare,
        Self::Halls,
        Self::Rooms,
    ];

    /// The text form.
    pub const fn name(self) -> &'static str {
        ["cave", "corridor", "spare", "halls", "rooms"][self as usize]
    }

    /// The numbers of blocks with which this family soon reaches a difficulty, and has use for each.
    pub(super) fn usual_blocks(self, difficulty: Difficulty) -> Option<RangeInclusive<usize>> {
        Some(match (self, difficulty.get()) {
            (Self::Cave, 1..=2) => 1..=1,
            (Self::Cave, 3..=6) => 1..=2,
            (Self::Cave, 7..=15) => 2..=3,
            (Self::Cave, 16..=30) => 3..=4,
            (Self::Cave, 31..=60) => 3..=5,
            (Self::Cave, 61..) => 4..=4,
            (Self::Corridor, 8..=15) => 2..=3,
            (Self::Corridor, 16..=30) => 3..=5,
            (Self::Corridor, 31..=45) => 4..=6,
            (Self::Corridor, 46..=60) => 4..=5,
            (Self::Corridor, 61..) => 4..=4,
            (Self::Spare, 10..=15) => 3..=3,
            (Self::Spare, 16..=40) => 3..=4,
            (Self::Spare, 41..=70) => 5..=7,
            (Self::Spare, 71..) => 7..=8,
            (Self::Halls, 10..=35) => 2..=2,
            (Self::Halls, 36..) => 3..=3,
            (Self::Rooms, 20..=30) => 4..=4,
            (Self::Rooms, 31..=45) => 4..=6,
            (Self::Rooms, 46..=65) => 5..=7,
            (Self::Rooms, 66..=85) => 6..=8,
            (Self::Rooms, 86..) => 7..=8,
            _ => return None,
        })
    }

    /// Whether it is worth searching this family for a difficulty, with so many blocks if given.
    pub(super) fn allows(self, difficulty: Difficulty, blocks: Option<usize>) -> bool {
        let (least_difficulty, possible_blocks) = match self {
            Self::Cave => (1, 1..=8),
            Self::Corridor => (8, 2..=6),
            Self::Spare => (10, 2..=8),
            Self::Halls => (10, 1..=4),
            Self::Rooms => (10, 2..=8),
        };
        difficulty.get() >= least_difficulty
            && blocks.is_none_or(|blocks| possible_blocks.contains(&blocks))
    }

    /// Whether this family usually meets a difficulty, with so many blocks if given.
    fn suits(self, difficulty: Difficulty, blocks: Option<usize>) -> bool {
        let usual = self.usual_blocks(difficulty);
        usual.is_some_and(|usual| blocks.is_none_or(|blocks| usual.contains(&blocks)))
    }
}

named_enum!(Family, "cave, corridor, spare, halls or rooms");
stored_as_text!(Family);

impl Constraints {
    /// The families to draw from: all that are allowed, or if picky the best of those.
    pub(super) fn families(&self, difficulty: Difficulty, is_picky: bool) -> Vec<Family> {
        let is_wanted = |&family: &Family| match self.family {
            Some(wanted) => family == wanted,
            None => family != Family::Spare || self.blocks.is_none(),
        };
        let mut families: Vec<_> = Family::ALL.into_iter().filter(is_wanted).collect();
        families.retain(|family| family.allows(difficulty, self.blocks));
        let mut prefer = |is_better: &dyn Fn(&Family) -> bool| {
            if is_picky && families.iter().any(is_better) {
                families.retain(is_better);
            }
        };
        prefer(&|family| family.suits(difficulty, self.blocks));
        // One small room would be lost in a large rectangle.
        if self.space() > Some(100) {
            prefer(&|family| matches!(family, Family::Halls | Family::Rooms));
        }
        families
    }
}
