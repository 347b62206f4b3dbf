//! The dear proofs together, each tried about as often as it pays.

use super::{
    corral::Corrals,
    lone_blocks::{Depth, LoneBlocks},
};
use crate::solver::{Limit, Obstacle, board::floor::Floor, meter::Meter, workspace::Workspace};

/// A look may always take one part in this many of all work.
const FREE_SHARE: u64 = 64;
/// A look that finds a deadlock earns so many more. One after a sink saves much more search.
const REWARD_AFTER_SHIFT: u64 = 5;
const REWARD_AFTER_SINK: u64 = 16;

/// Work that a test may still do. It earns a small part of all work, and much more by succeeding.
struct Account {
    earned: u64,
    spent: u64,
}

pub(crate) struct Detector<'a> {
    lone_blocks: LoneBlocks,
    corrals: Corrals<'a>,
    /// For a quick look after a shift, a quick look after a sink, and a thorough one after a sink.
    accounts: [Account; 3],
}

impl<'a> Detector<'a> {
    pub(crate) fn new(floor: &'a Floor) -> Self {
        Self {
            lone_blocks: LoneBlocks::new(floor),
            corrals: Corrals::new(floor),
            // A thorough look at a large map must not come before the search has cost as much.
            accounts: [0, 0, floor.len() * floor.holes.len()].map(|debt| Account {
                earned: 0,
                spent: debt as u64,
            }),
        }
    }

    /// Why the position at the start is lost, if the lone blocks show it at this depth.
    pub(crate) fn obstacle_at_start(
        &mut self,
        depth: Depth,
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Obstacle>, Limit> {
        space.restart();
        let Workspace {
            position, stuck, ..
        } = space;
        stuck.margin(position, meter)?;
        let obstacle = self.lone_blocks.obstacle(position, stuck, depth, meter)?;
        if matches!(obstacle, None | Some(Obstacle::NoPairing)) || !stuck.all_must_sink {
            return Ok(obstacle);
        }
        // A block or a hole is named only if not even giving up another block would help it.
        stuck.margin_if(false, position, meter)?;
        let obstacle = self.lone_blocks.obstacle(position, stuck, depth, meter)?;
        Ok(obstacle.or(Some(Obstacle::Jammed)))
    }

    /// Whether a closer look shows the working position, whose walks have been measured, as lost.
    pub(crate) fn is_lost(
        &mut self,
        has_just_sunk: bool,
        space: &mut Workspace<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        if space.learned_margin(None, meter)?.is_none() {
            return Ok(true);
        }
        let (looks, reward): (&[_], _) = match has_just_sunk {
            false => (&[(0, Depth::Quick)], REWARD_AFTER_SHIFT),
            true => (
                &[(1, Depth::Quick), (2, Depth::Thorough)],
                REWARD_AFTER_SINK,
            ),
        };
        for &(look, depth) in looks {
            let (account, before) = (&mut self.accounts[look], meter.work());
            if account.spent <= account.earned + before / FREE_SHARE {
                let obstacle =
                    self.lone_blocks
                        .obstacle(&space.position, space.stuck, depth, meter)?;
                account.spent += meter.work() - before;
                if obstacle.is_some() {
                    account.earned += reward * (meter.work() - before);
                    return Ok(true);
                }
            }
        }
        Ok(self.corrals.learn_from(space, meter)? && space.learned_margin(None, meter)?.is_none())
    }
}
