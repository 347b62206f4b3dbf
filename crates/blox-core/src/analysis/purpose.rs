//! What the next leg of a plan is for, in words and marks.

use alloc::{vec, vec::Vec};

use super::leg::Leg;
use crate::rules::{Cell, Moves, State, Status, Tile};

/// Why a cell of the map stands out. Messages name marks by their [labels](Mark::label).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The block that a hint is about, `A`.
    Subject,
    /// The square or hole that it goes to, `B`.
    Target,
    /// The block or hole that is the reason, `C`.
    Other,
    /// Floor that filling a hole opens up. Messages call it shaded.
    Opened,
    /// A block or hole that makes the game lost, `!`.
    Stuck,
    /// The block that the player has picked to send.
    Picked,
    /// A square or hole that it can be sent to.
    Destination,
}

impl Mark {
    /// The character to draw on the cell.
    pub const fn label(self) -> Option<char> {
        match self {
            Self::Subject => Some('A'),
            Self::Target => Some('B'),
            Self::Other => Some('C'),
            Self::Stuck => Some('!'),
            Self::Opened | Self::Picked | Self::Destination => None,
        }
    }
}

/// The block that a plan moves next, where to, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Purpose {
    pub(crate) block: Cell,
    pub(crate) target: Cell,
    pub(crate) sentence: &'static str,
    /// The cells besides the block and the target that the sentence speaks of.
    pub(crate) marks: Vec<(Cell, Mark)>,
}

type Reason = (&'static str, Vec<(Cell, Mark)>);

impl Purpose {
    /// That of the first leg of a solution, if it has one.
    pub(crate) fn of(state: &State, solution: &Moves) -> Option<Self> {
        let legs = state.legs(solution);
        let (first, later) = legs.split_first()?;
        let (sentence, marks) = if first.fills {
            why_fill(state, first, later)
        } else {
            why_park(state, first, later)
        };
        Some(Self {
            block: first.block,
            target: first.end,
            sentence,
            marks,
        })
    }
}

fn because(sentence: &'static str, other: Cell) -> Reason {
    (sentence, vec![(other, Mark::Other)])
}

fn why_fill(state: &State, leg: &Leg, later: &[Leg]) -> Reason {
    let mut after = state.clone();
    after.follow([leg]);
    if after.status() == Status::Won {
        return ("Push block A to fill hole B, and you have won.", Vec::new());
    }
    let grid = state.grid();
    let [open_before, open_after] = [state, &after].map(|state| {
        let is_ground = |cell| matches!(state.tile(cell), Tile::Floor | Tile::Block);
        grid.flood([state.player()], is_ground)
    });
    let was_open = |cell| open_before[grid.index(cell)];
    let is_opened =
        |&cell: &Cell| open_after[grid.index(cell)] && !was_open(cell) && cell != leg.end;
    let opened: Vec<_> = grid
        .cells()
        .filter(is_opened)
        .map(|cell| (cell, Mark::Opened))
        .collect();
    let is_cut_off =
        |&cell: &Cell| state.tile(cell) == Tile::Hole && !cell.neighbours().any(was_open);
    let next_to_need = |cell| {
        later
            .iter()
            .find(|next| next.block != leg.block && next.needs(cell))
    };

    if !opened.is_empty() {
        (
            "Push block A to fill hole B first: that opens the way to the shaded floor.",
            opened,
        )
    } else if let Some(hole) = leg.end.neighbours().find(is_cut_off) {
        because(
            "Push block A to fill hole B first: hole C lies beyond it.",
            hole,
        )
    } else if let Some(next) = next_to_need(leg.end) {
        because(
            "Push block A to fill hole B: you need floor there to move block C.",
            next.block,
        )
    } else if let Some(next) = next_to_need(leg.block) {
        because(
            "Push block A to fill hole B: it is in the way of block C.",
            next.block,
        )
    } else {
        (
            "Push block A to fill hole B: it can get there now, and the rest can do without it.",
            Vec::new(),
        )
    }
}

fn why_park(state: &State, leg: &Leg, later: &[Leg]) -> Reason {
    let can_follow = |legs: &[&Leg]| state.clone().follow(legs.iter().copied()).is_some();
    let mut meanwhile = later.iter().take_while(|next| next.block != leg.block);
    // With multi-push, square B may hold another block of the row, and a cell has only one mark.
    let is_apart = |next: &&Leg| next.block != leg.end;
    let following = later.first().filter(is_apart);
    let hole = later
        .iter()
        .find(|next| next.block == leg.block && next.fills);

    if leg.end == leg.block {
        (
            "Push block A away and then back, to get to its other side.",
            Vec::new(),
        )
    } else if let Some(next) = meanwhile.find(|next| is_apart(next) && next.needs(leg.block)) {
        because(
            "Park block A on square B: it is in the way of block C.",
            next.block,
        )
    } else if let Some(next) = following.filter(|next| !can_follow(&[next])) {
        because(
            "Park block A on square B: that lets you get at block C.",
            next.block,
        )
    } else if let Some(next) = following.filter(|next| !can_follow(&[next, leg])) {
        because(
            "Park block A on square B now, while you can: block C moves next.",
            next.block,
        )
    } else if let Some(last) = hole {
        because(
            "Park block A on square B, to wait for its turn at hole C.",
            last.end,
        )
    } else {
        ("Park block A on square B, out of the way.", Vec::new())
    }
}
