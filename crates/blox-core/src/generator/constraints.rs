//! What a caller can ask of a level, and why it may be refused.

use core::fmt;

use super::{Family, Preset, Target};
use crate::{
    analysis::{Difficulty, Rater},
    rules::Level,
    solver::Limit,
};

/// What [`Generator::generate_with`](crate::Generator::generate_with) is asked for: a [`Target`],
/// a [`Preset`] or a [`Difficulty`], and for a difficulty whatever else is fixed.
///
/// ```
/// use blox_core::{Budget, Constraints, Difficulty, Generator, Rules};
///
/// let boxoban = Constraints::from("30".parse::<Difficulty>()?).with_size(10, 10).with_blocks(4);
/// let level = Generator::new(1).generate_with(boxoban, Rules::SinglePush, Budget::new())?.level;
/// assert_eq!((level.width(), level.height(), level.blocks().count()), (10, 10, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constraints {
    pub(super) target: Target,
    pub(super) size: Option<(u8, u8)>,
    pub(super) blocks: Option<usize>,
    pub(super) family: Option<Family>,
}

/// Why there is no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A preset has its own size and blocks.
    #[error("the size, the blocks and the family can be fixed only for a difficulty")]
    FixedPreset,
    /// The number of blocks is not from 1 to [`Constraints::MAX_BLOCKS`].
    #[error("a generated level has 1 to {} blocks", Constraints::MAX_BLOCKS)]
    Blocks,
    /// The width or the height is over [`Level::MAX_SIZE`].
    #[error("a level has at most {} columns and rows", Level::MAX_SIZE)]
    TooLarge,
    /// There is no room inside the border to push the blocks into their holes.
    #[error("that size leaves no room for the player, the blocks and their holes")]
    TooSmall,
    /// The family has no level of this difficulty, or with this number of blocks.
    #[error("the {0} family has no level of that difficulty and number of blocks")]
    NotInFamily(Family),
    /// A few seconds of search found no such level. That is no proof that there is none.
    #[error("no such level was found; try another difficulty, size or number of blocks")]
    NotFound,
    /// The budget ran out first.
    #[error("no level was finished: {0}")]
    Stopped(Limit),
}

impl From<Limit> for GenerateError {
    fn from(limit: Limit) -> Self {
        Self::Stopped(limit)
    }
}

impl Constraints {
    /// The most blocks of a level that is generated for a difficulty.
    pub const MAX_BLOCKS: usize = Rater::MOST_BLOCKS;

    /// Fixes the columns and the rows, border included. The floor lies in a rectangle of at most
    /// 128 cells, in the middle, and the rest is wall. If it is tight for the difficulty, a block
    /// may be filler.
    #[must_use]
    pub const fn with_size(self, width: u8, height: u8) -> Self {
        let size = Some((width, height));
        Self { size, ..self }
    }

    /// Fixes the number of blocks. There are as many holes, unless [`Family::Spare`] is asked for.
    /// If that is more blocks than the difficulty has use for, some are filler.
    #[must_use]
    pub const fn with_blocks(self, blocks: usize) -> Self {
        let blocks = Some(blocks);
        Self { blocks, ..self }
    }

    /// Fixes the kind of level.
    #[must_use]
    pub const fn with_family(self, family: Family) -> Self {
        let family = Some(family);
        Self { family, ..self }
    }

    /// Whether anything but the target is fixed.
    pub(super) fn fixes_more(&self) -> bool {
        *self != self.target.into()
    }

    /// Whether the size or the number of blocks is fixed.
    pub(super) fn fixes_shape(&self) -> bool {
        self.size.is_some() || self.blocks.is_some()
    }

    /// How many cells lie inside the border, if the size is fixed.
    pub(super) fn space(&self) -> Option<usize> {
        let inside = |side: u8| usize::from(side.saturating_sub(2));
        self.size
            .map(|(width, height)| inside(width) * inside(height))
    }

    /// Refuses what plainly cannot be made.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        let Target::Difficulty(difficulty) = self.target else {
            return if self.fixes_more() {
                Err(GenerateError::FixedPreset)
            } else {
                Ok(())
            };
        };
        let blocks = self.blocks.unwrap_or(1);
        if !(1..=Self::MAX_BLOCKS).contains(&blocks) {
            return Err(GenerateError::Blocks);
        }
        if let Some((width, height)) = self.size {
            if width.max(height) > Level::MAX_SIZE {
                return Err(GenerateError::TooLarge);
            }
            if self.space() <= Some(2 * blocks) || width.max(height) < 5 {
                return Err(GenerateError::TooSmall);
            }
        }
        match self.family {
            Some(family) if !family.allows(difficulty, self.blocks) => {
                Err(GenerateError::NotInFamily(family))
            }
            _ => Ok(()),
        }
    }

    /// A number that no other checked constraints for a difficulty have, below 2 to the 31st.
    pub(super) fn code(&self, difficulty: Difficulty) -> u32 {
        let (width, height) = self.size.unwrap_or_default();
        let family = self.family.map_or(0, |family| family as u32 + 1);
        let kind = self.blocks.unwrap_or(0) as u32 * 8 + family;
        u32::from_be_bytes([difficulty.get(), width, height, kind as u8])
    }
}

impl fmt::Display for Constraints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.target)?;
        if let Some(family) = self.family {
            write!(f, ", {family}")?;
        }
        if let Some((width, height)) = self.size {
            write!(f, ", {width}x{height}")?;
        }
        match self.blocks {
            Some(1) => write!(f, ", 1 block"),
            Some(blocks) => write!(f, ", {blocks} blocks"),
            None => Ok(()),
        }
    }
}

impl From<Target> for Constraints {
    fn from(target: Target) -> Self {
        Self {
            target,
            size: None,
            blocks: None,
            family: None,
        }
    }
}

impl From<Preset> for Constraints {
    fn from(preset: Preset) -> Self {
        Target::from(preset).into()
    }
}

impl From<Difficulty> for Constraints {
    fn from(difficulty: Difficulty) -> Self {
        Target::from(difficulty).into()
    }
}
