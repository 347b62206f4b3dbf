//! Finding, from their outline alone, the vacant cells that no piece can reach.

use core::ops::{BitAnd, BitOr, Not, Shl, Shr};

use super::{Cell, CellSet, cell_set::COLUMN_STEP};

/// Every piece holds a straight run of three with a ball beside it, and every ball of a piece is
/// in or next to such a run. So a cell that is neither can never be covered.
///
/// `Bits` is the word of one [`CellSet`], or a vector of many.
#[inline(always)]
pub(crate) fn unreachable_cells<Bits>(vacant: Bits) -> Bits
where
    Bits: Copy + Not<Output = Bits> + Shl<u32, Output = Bits> + Shr<u32, Output = Bits>,
    Bits: BitAnd<Output = Bits> + BitAnd<u64, Output = Bits> + BitOr<Output = Bits>,
{
    const STEP: u32 = COLUMN_STEP;
    let rows = |from, to| CellSet::rows(from, to).bits();
    let (not_top, not_bottom) = (rows(1, Cell::ROWS), rows(0, Cell::ROWS - 1));
    let above_and_below = |cells: Bits| (cells & not_top) >> 1 | (cells & not_bottom) << 1;
    let left_and_right = |cells: Bits| cells >> STEP | cells << STEP;

    let across_middles = vacant & vacant >> STEP & vacant << STEP;
    let down_middles = vacant & vacant >> 1 & vacant << 1 & (not_top & not_bottom);
    let (tall, wide) = (above_and_below(vacant), left_and_right(vacant));
    let across_middles = across_middles & (tall | left_and_right(tall));
    let down_middles = down_middles & (wide | wide >> 1 | wide << 1);
    let runs = across_middles | left_and_right(across_middles);
    let runs = runs | down_middles | down_middles >> 1 | down_middles << 1;
    vacant & !(runs | above_and_below(runs) | left_and_right(runs))
}
