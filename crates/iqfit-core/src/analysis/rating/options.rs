//! The placements that a careful player goes through next, for many positions at a time.
//!
//! They are none if a cell or a piece has no placement left; the one that is forced, if a cell or
//! else a piece has just one; and otherwise all that cover the cell with the fewest.
//!
//! No placement is listed in order to be counted. Shifting the filled cells gives every place
//! where an orientation fits, one orientation to a vector lane, and shifting those places back
//! gives the cells that they cover, which are added up for all cells at once.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use fearless_simd::{dispatch, prelude::*};

use super::cell_counts::CellCounts;
use crate::{
    rules::{Cell, CellSet, Colour, Orientation, bits::bits, spot::Spot},
    solver::{InstructionSet, pack, retain_hopeful},
};

/// What is left to do in a position, as the bits of its [`Needs`](crate::analysis::need::Needs).
pub(super) type Remainder = u64;

const PIECE_SHIFT: usize = Cell::ALL.len();
const PIECES: usize = Colour::ALL.len();
/// How many orientations a piece has.
const WAYS: usize = Orientation::ALL.len() / PIECES;
const MOST_BALLS: usize = 6;
const BATCH: usize = 16;
/// No position has more options, as only one placement of an orientation starts at the first
/// vacant cell. A vector more may be written.
const ROOM: usize = Orientation::ALL.len() + WAYS;

/// The placement that leads from one remainder to the next.
pub(super) fn placement_between(before: Remainder, after: Remainder) -> Option<Spot> {
    let met = before ^ after;
    let colour = Colour::ALL.get((met >> PIECE_SHIFT).trailing_zeros() as usize)?;
    Spot::covering(*colour, CellSet::from_bits(met))
}

/// A piece's orientations, side by side.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Shapes {
    /// The cells, moved back so that the first is bit 0.
    cells: [u64; WAYS],
    /// The same bits in reverse order.
    reversed: [u64; WAYS],
    /// How far each further ball is from the first. Where there is none, it is off the board.
    offsets: [[u64; WAYS]; MOST_BALLS - 1],
    /// Where the first ball can be, with the others on the board.
    starts: [u64; WAYS],
}

static SHAPES: [Shapes; PIECES] = {
    let mut table = [Shapes {
        cells: [0; _],
        reversed: [0; _],
        offsets: [[63; _]; _],
        starts: [0; _],
    }; _];
    const_for!(index in 0..Orientation::ALL.len() => {
        let (orientation, shapes, way) = (Orientation::ALL[index], &mut table[index / WAYS], index % WAYS);
        let mut cells = orientation.shape().bits();
        cells >>= cells.trailing_zeros();
        (shapes.cells[way], shapes.reversed[way]) = (cells, cells.reverse_bits());
        const_for!(ball in 0..orientation.shape().len() - 1 => {
            cells &= cells - 1;
            shapes.offsets[ball][way] = cells.trailing_zeros() as u64;
        });
        const_for!(first in 0..Cell::ALL.len() => {
            let is_on_board = Spot::starting_at(Cell::ALL[first], orientation).is_some();
            shapes.starts[way] |= (is_on_board as u64) << first;
        });
    });
    table
};

/// Plays every option of the `positions`, and counts them, stopping soon after `limit`.
///
/// The results replace what `next` held, but for those with a pocket too small or too thin for
/// any piece, which a player sees at once.
pub(super) fn play_options(
    instructions: InstructionSet,
    positions: &[Remainder],
    limit: usize,
    next: &mut Vec<Remainder>,
) -> usize {
    dispatch!(instructions, simd => {
        let mut count = 0;
        // Choosing for a batch of positions first lets the processor overlap their long sums.
        for batch in positions.chunks(BATCH) {
            let (mut choices, mut alive) = ([Choice::default(); BATCH], 0);
            for &position in batch {
                choices[alive] = choose(simd, position);
                alive += usize::from(choices[alive].pieces != 0);
            }
            for &choice in &choices[..alive] {
                if next.len() < count + ROOM {
                    next.resize(count + ROOM + count / 2, 0);
                }
                count += write_options(simd, choice, &mut next[count..]);
            }
            if count >= limit {
                break;
            }
        }
        let kept = retain_hopeful(simd, next, count);
        next.truncate(kept);
        count
    })
}

/// A position's options: the placements of some pieces, or just those that cover a cell.
#[derive(Clone, Copy, Default)]
struct Choice {
    position: Remainder,
    pieces: u16,
    cell: u8,
    is_anywhere: bool,
}

#[inline(always)]
fn choose<S: Simd>(simd: S, position: Remainder) -> Choice {
    let pieces = position >> PIECE_SHIFT;
    let mut counts = CellCounts::new(simd);
    let (mut has_no_place, mut with_one_place) = (false, 0u64);
    for piece in bits(pieces) {
        let (shapes, mut places) = (&SHAPES[piece], 0);
        for way in (0..WAYS).step_by(S::u64s::LEN) {
            let starts = shapes.fitting(simd, way, position);
            let mut covered = [starts; MOST_BALLS];
            for (cells, offsets) in covered.iter_mut().zip(&shapes.offsets) {
                *cells <<= load(simd, offsets, way);
            }
            counts.add(covered);
            // This counts up to two places for each orientation, which is enough here.
            places += starts.simd_gt(0).to_bitmask().count_ones();
            places += (starts & (starts - 1)).simd_gt(0).to_bitmask().count_ones();
        }
        has_no_place |= places == 0;
        with_one_place |= u64::from(places == 1) << piece;
    }
    let (cell, fewest) = counts.least(CellSet::from_bits(position));
    let is_anywhere = (with_one_place != 0) & (fewest > 1);
    let first_with_one_place = with_one_place & with_one_place.wrapping_neg();
    let pieces = select_unpredictable(is_anywhere, first_with_one_place, pieces);
    let is_dead_end = has_no_place | (fewest == 0);
    Choice {
        position,
        pieces: select_unpredictable(is_dead_end, 0, pieces as u16),
        cell,
        is_anywhere,
    }
}

#[inline(always)]
fn write_options<S: Simd>(simd: S, choice: Choice, room: &mut [Remainder]) -> usize {
    let anywhere = u64::from(choice.is_anywhere).wrapping_neg();
    let mut count = 0;
    for piece in bits(choice.pieces.into()) {
        let (shapes, before) = (&SHAPES[piece], choice.position ^ 1 << (PIECE_SHIFT + piece));
        for way in (0..WAYS).step_by(S::u64s::LEN) {
            let covering = load(simd, &shapes.reversed, way) >> (63 - u32::from(choice.cell));
            let mut starts = shapes.fitting(simd, way, before) & (covering | anywhere);
            loop {
                let later = starts & (starts - 1);
                let after = (load(simd, &shapes.cells, way) * (starts ^ later)) ^ before;
                count += pack::<S>(after, starts.simd_gt(0), &mut room[count..]);
                starts = later;
                if starts.simd_eq(0).all_true() {
                    break;
                }
            }
        }
    }
    count
}

impl Shapes {
    /// Where the first ball can go, for a vector of orientations from this one on.
    #[inline(always)]
    fn fitting<S: Simd>(&self, simd: S, way: usize, position: Remainder) -> S::u64s {
        let filled = S::u64s::splat(simd, CellSet::from_bits(!position).bits());
        let mut blocked = filled;
        for offsets in &self.offsets {
            blocked |= filled >> load(simd, offsets, way);
        }
        load(simd, &self.starts, way) & !blocked
    }
}

/// As many orientations' words as a vector holds, from this one on.
#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u64; WAYS], way: usize) -> S::u64s {
    S::u64s::from_slice(simd, &words[way..][..S::u64s::LEN])
}
