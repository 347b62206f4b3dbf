//! How many placements a careful player tries on the easiest way to a solution.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::options::{Remainder, placement_between, play_options};
use crate::{
    analysis::need::Needs,
    rules::{Board, CellSet, spot::Spot},
    solver::InstructionSet,
};

/// A way with more steps than this scores no higher. No challenge is known to come near it.
pub(super) const MOST_STEPS: usize = 60_000;

/// Among many solutions some are easy, and a low limit cuts the ways to the others short.
const LOW_LIMITS: [usize; 3] = [36, 150, 2_000];

/// Goes through all the [options](super::options) of each position on the way, and follows every
/// wrong one to its contradictions.
pub(super) struct Player {
    instructions: InstructionSet,
    /// Whether the board has just one solution, so that every option outside it is wrong.
    is_unique: bool,
    /// Scratch space: the positions at one depth, and those at the next.
    layers: [Vec<Remainder>; 2],
}

impl Player {
    pub fn new(instructions: InstructionSet, is_unique: bool) -> Player {
        Player {
            instructions,
            is_unique,
            layers: Default::default(),
        }
    }

    /// The steps of the easiest way to finish a board, which need not lead to this `solution`.
    pub fn steps(mut self, board: Board, solution: Board) -> usize {
        if !self.is_unique {
            for limit in LOW_LIMITS {
                let steps = self.fewest_steps(board, solution, limit);
                if steps < limit {
                    return steps;
                }
            }
        }
        self.fewest_steps(board, solution, MOST_STEPS)
    }

    /// The same, or `limit` if that is less.
    fn fewest_steps(&mut self, board: Board, solution: Board, limit: usize) -> usize {
        let pieces_left = board.unplaced().count();
        if pieces_left == 0 {
            return 0;
        }
        let (before, mut options) = (Needs::of(board).bits(), Vec::new());
        let count = play_options(self.instructions, &[before], usize::MAX, &mut options);
        // Each option that leaves an obvious pocket is one wasted step.
        let (mut wasted, mut right) = (count - options.len(), Vec::new());
        if !self.is_unique {
            // An option that leaves a ragged region is the likeliest to be wrong and to reach the
            // limit, which saves solving the others.
            options.sort_by_key(|&after| Reverse(CellSet::from_bits(after).outline_length()));
        }
        for after in options {
            if wasted + pieces_left >= limit {
                return limit;
            }
            match placement_between(before, after)
                .and_then(|spot| self.finish(board, spot, solution))
            {
                Some(way) => right.push(way),
                None => wasted += self.steps_to_refute(after, limit - wasted - pieces_left),
            }
        }
        right.into_iter().fold(limit, |best, (next, solution)| {
            if wasted + pieces_left >= best {
                return best;
            }
            wasted + 1 + self.fewest_steps(next, solution, best - wasted - 1)
        })
    }

    /// The board after one of its options, and a solution of that, if it has any.
    fn finish(&self, board: Board, option: Spot, known: Board) -> Option<(Board, Board)> {
        let next = board.with(option);
        if known.spot(option.colour) == option {
            Some((next, known))
        } else if self.is_unique {
            None
        } else {
            Some((next, next.solve()?))
        }
    }

    /// The placements tried in seeing that a position has no solution, with the one that led to it.
    /// They are counted breadth first, and the count stops soon after `limit`.
    fn steps_to_refute(&mut self, position: Remainder, limit: usize) -> usize {
        let [layer, next] = &mut self.layers;
        layer.clear();
        layer.push(position);
        let mut steps = 1;
        while !layer.is_empty() && steps < limit {
            steps += play_options(self.instructions, layer, limit - steps, next);
            core::mem::swap(layer, next);
        }
        steps
    }
}
