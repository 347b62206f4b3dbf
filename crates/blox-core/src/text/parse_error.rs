//! Why a text is not a level, and where.

use crate::rules::Level;

const FORMATS: &str = "a level is plain rows of text, in Blox notation (walls X), \
    Sokoban's XSB or SOK (walls #), or as on NetHack's screen (walls - and |)";

/// Why a text is not a level, and where.
///
/// ```
/// use blox_core::{Level, LevelFault};
///
/// let error = "XXXXX\nXP?OX\nXXXXX".parse::<Level>().unwrap_err();
/// assert_eq!((error.line, error.column), (2, 3));
/// assert_eq!(error.fault, LevelFault::UnknownCharacter('?'));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
#[non_exhaustive]
pub struct ParseLevelError {
    /// The line, from 1. A fault of the whole level is placed at its first wall.
    pub line: usize,
    /// The character within that line, from 1.
    pub column: usize,
    /// The cause.
    pub fault: LevelFault,
}

/// The cause in a [`ParseLevelError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelFault {
    /// The text holds no map row.
    #[error("no level found: {FORMATS}")]
    NoLevel,
    /// The text is SLC's XML or `PuzzleScript`.
    #[error("SLC's XML and PuzzleScript are not read: {FORMATS}")]
    OtherFormat,
    /// One level was expected, and here is a second.
    #[error("a second level starts here, and only one was expected")]
    SecondLevel,
    /// The map has no player.
    #[error("the level has no player")]
    NoPlayer,
    /// The map has a second player here.
    #[error("the level has two players; make one of them floor")]
    TwoPlayers,
    /// The map has no block.
    #[error("the level has no block")]
    NoBlock,
    /// The map has no hole.
    #[error("the level has no hole")]
    NoHole,
    /// The player, a block or a hole is not walled in; this is the gap.
    #[error("the border is open here")]
    OpenBorder,
    /// The character is not in the notation that the level's first wall chose.
    #[error("unknown character {0:?}")]
    UnknownCharacter(char),
    /// Some rows are indented with tabs and others differently, so their columns are unknown.
    #[error("tabs leave it unclear how the rows line up; indent with spaces")]
    UnevenTabs,
    /// A count or a bracket of a run-length encoded row stands alone.
    #[error("this is no part of a whole run or group, such as 3# or 2(#-)")]
    BadRunLength,
    /// The level's `Rules:` note names no rules of ours.
    #[error("the Rules note must say single-push or multi-push")]
    UnknownRules,
    /// Sokoban's `*` is part of the border, which leaves it open.
    #[error("the border is open here: XSB's '*' (a block on a goal) is a filled hole, so floor")]
    BlockOnGoal,
    /// Sokoban's `+` or `P`.
    #[error("XSB's '+' (the player on a goal) would start the player in a hole")]
    PlayerOnGoal,
    /// The map passes [`Level::MAX_SIZE`] here.
    #[error(
        "the level is too large: the limit is {0} columns by {0} rows",
        Level::MAX_SIZE
    )]
    TooLarge,
}

impl LevelFault {
    pub(crate) fn at(self, line: usize, column: usize) -> ParseLevelError {
        ParseLevelError {
            line,
            column,
            fault: self,
        }
    }
}
