//! Follows each block from move to move, so that it can slide, and drop into its hole.
//!
//! A position knows only where blocks lie. An animation must know which went where.

use std::{iter, time::Duration};

use blox_core::{Cell, Direction, Outcome, State, Tile};
use sycamore::prelude::*;

use crate::browser;

const STEP_TIME: Duration = Duration::from_millis(70);
/// A walk with more steps than this still to show goes several at a time.
const LONGEST_WALK: usize = 16;

/// A position as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub state: State,
    /// Every block of the start, in the same order.
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub cell: Cell,
    pub is_sunk: bool,
}

impl Frame {
    fn after(start: &State, moves: &[Direction]) -> Frame {
        let blocks = start.blocks().map(|cell| Block {
            cell,
            is_sunk: false,
        });
        let mut frame = Frame {
            state: start.clone(),
            blocks: blocks.collect(),
        };
        moves.iter().for_each(|&direction| frame.advance(direction));
        frame
    }

    fn advance(&mut self, direction: Direction) {
        let ahead = iter::successors(self.state.player().step(direction), |it| it.step(direction));
        let row = Vec::from_iter(ahead.take_while(|&it| self.state.tile(it) == Tile::Block));
        let outcome = self.state.move_player(direction);
        let is_pushed =
            |it: &&mut Block| outcome.is_push() && !it.is_sunk && row.contains(&it.cell);
        for block in self.blocks.iter_mut().filter(is_pushed) {
            block.is_sunk = outcome == Outcome::Filled && row.last() == Some(&block.cell);
            block.cell = block.cell.step(direction).unwrap_or(block.cell);
        }
    }
}

/// The frame to draw. When several moves are made at once, it catches up a step at a time.
pub fn follow(start: State, moves: ReadSignal<Vec<Direction>>) -> ReadSignal<Frame> {
    let is_still = browser::media("(prefers-reduced-motion: reduce)");
    let settled = create_signal(moves.with_untracked(Vec::len));
    create_effect(move || {
        let (done, all) = (settled.get(), moves.with(Vec::len));
        if done != all {
            let stride = 1 + all.saturating_sub(done) / LONGEST_WALK;
            browser::after(STEP_TIME, move || settled.set(all.min(done + stride)));
        }
    });
    create_selector(move || {
        let shown = if is_still.get() {
            usize::MAX
        } else {
            settled.get() + 1
        };
        moves.with(|moves| Frame::after(&start, &moves[..shown.min(moves.len())]))
    })
}
