//! The search for solutions.

mod aim;
mod budget;
mod verdict;

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

use hashbrown::HashSet;
use rustc_hash::FxBuildHasher;

pub use aim::{Aim, ParseAimError};
pub use budget::{Budget, Limit, Progress};
pub use verdict::{Reason, Report, Verdict};

use crate::{Direction, Move, State, Status};

impl State {
    /// Searches for a way to win from here.
    ///
    /// ```
    /// use blox_core::{Aim, Budget, Level, Rules, Verdict};
    ///
    /// let level: Level = "XXXXXX\nXP *OX\nXXXXXX".parse()?;
    /// let report = level.start(Rules::SinglePush).solve(Aim::FewestMoves, Budget::new());
    /// assert_eq!(report.verdict, Verdict::Solved { moves: "rR".parse()?, optimal: true });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, aim: Aim, budget: Budget<'_>) -> Report {
        let mut progress = Progress::default();
        let verdict = self.search(aim, budget, &mut progress);
        let nodes = progress.nodes;
        Report { verdict, nodes }
    }

    fn search(&self, aim: Aim, budget: Budget<'_>, progress: &mut Progress) -> Verdict {
        if self.status() == Status::Died {
            return Verdict::Unsolvable(Reason::Died);
        }
        let mut nodes = vec![(self.clone(), None::<(usize, Move)>)];
        let mut closed = HashSet::with_hasher(FxBuildHasher);
        let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
        while let Some(Reverse((_, cost, index))) = open.pop() {
            let state = nodes[index].0.clone();
            if state.status() == Status::Won {
                let links = core::iter::successors(nodes[index].1, |link| nodes[link.0].1);
                let steps: Vec<_> = links.map(|link| link.1).collect();
                let moves = steps.into_iter().rev().collect();
                let optimal = aim != Aim::Any;
                return Verdict::Solved { moves, optimal };
            }
            if !closed.insert(state.clone()) {
                continue;
            }
            progress.nodes += 1;
            progress.memory = nodes.len() * (512 + self.grid().area() / 2);
            progress.lower_bound = if aim == Aim::Any { 0 } else { cost };
            let polled = budget
                .cancel
                .filter(|_| progress.nodes.is_multiple_of(1024));
            let limits = [
                (progress.nodes > budget.nodes, Limit::Nodes),
                (progress.memory > budget.memory, Limit::Memory),
                (polled.is_some_and(|hook| hook(*progress)), Limit::Cancelled),
            ];
            if let Some((_, limit)) = limits.into_iter().find(|limit| limit.0) {
                return Verdict::Unknown {
                    limit,
                    best: None,
                    lower_bound: progress.lower_bound,
                };
            }
            for direction in Direction::ALL {
                let mut next = state.clone();
                let outcome = next.move_player(direction);
                if outcome.is_move() && next.status() != Status::Died && !closed.contains(&next) {
                    let push = outcome.is_push();
                    let cost = cost + usize::from(push || aim != Aim::FewestPushes);
                    let left = usize::from(aim == Aim::Any) * 30 * next.blocks_left();
                    open.push(Reverse((cost + left, cost, nodes.len())));
                    nodes.push((next, Some((index, Move { direction, push }))));
                }
            }
        }
        Verdict::Unsolvable(Reason::Exhausted)
    }
}
