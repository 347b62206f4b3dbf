//! An index of every solution, for those who ask many questions.

use alloc::{vec, vec::Vec};
use core::fmt;

use fearless_simd::dispatch;

use super::{instruction_set, tiles::symmetry::is_searched};
use crate::rules::{Board, Colour, Placement, bits::bits, spot::Spot};

/// Solutions are indexed in blocks of one machine word, a bit each.
const BLOCK: usize = u64::BITS as usize;
/// A word of blocks, a bit each, is a superblock. This many hold every solution.
const SUPERBLOCKS: usize = 74;

/// The solutions in which one placement occurs.
#[derive(Clone)]
struct Occurrences {
    /// Which blocks have any.
    superblocks: [u64; SUPERBLOCKS],
    /// How many such blocks come before each superblock.
    before: [u16; SUPERBLOCKS],
    /// Those blocks.
    blocks: Vec<u64>,
}

impl Occurrences {
    const NONE: Occurrences = Occurrences {
        superblocks: [0; SUPERBLOCKS],
        before: [0; SUPERBLOCKS],
        blocks: Vec::new(),
    };

    /// Blocks must be added in order.
    fn add(&mut self, number: usize, block: u64) {
        let superblock = number / BLOCK;
        if self.superblocks[superblock] == 0 {
            self.before[superblock] = self.blocks.len() as u16;
        }
        self.superblocks[superblock] |= 1 << (number % BLOCK);
        self.blocks.push(block);
    }

    /// The block at this place in a superblock, which must be one that has occurrences.
    #[inline(always)]
    fn block(&self, superblock: usize, place: usize) -> u64 {
        let earlier = (self.superblocks[superblock] & ((1 << place) - 1)).count_ones();
        self.blocks[usize::from(self.before[superblock]) + earlier as usize]
    }
}

/// All 301,350 solutions, indexed by placement. It answers as [`Board`]'s own methods do, but in
/// about a microsecond however open the position is.
///
/// The solver builds it, in some tens of milliseconds and about 12 MB.
///
/// ```
/// use iqfit_core::{Atlas, Board};
///
/// let atlas = Atlas::new();
/// let position: Board = "n33S".parse()?;
/// assert_eq!(atlas.count_solutions(position), position.count_solutions());
/// # Ok::<(), iqfit_core::ParseBoardError>(())
/// ```
#[derive(Clone)]
pub struct Atlas {
    pub(crate) solutions: Vec<Board>,
    /// By [`Spot::index`].
    occurrences: Vec<Occurrences>,
}

impl Atlas {
    /// Finds and indexes every solution.
    pub fn new() -> Atlas {
        let mut solutions = Vec::with_capacity(SUPERBLOCKS * BLOCK * BLOCK);
        // Similar solutions must be neighbours, for a placement to occur in few blocks. The search
        // lists them so, but with their half turns in between.
        solutions.extend(Board::EMPTY.solutions().filter(|&one| is_searched(one)));
        for index in 0..solutions.len() {
            solutions.push(solutions[index].half_turn());
        }
        let mut occurrences = vec![Occurrences::NONE; Spot::LIMIT];
        let mut blocks = vec![0u64; Spot::LIMIT];
        let mut seen = [0; BLOCK * Colour::ALL.len()];
        for (number, block) in solutions.chunks(BLOCK).enumerate() {
            let mut distinct = 0;
            for (bit, solution) in block.iter().enumerate() {
                for colour in Colour::ALL {
                    let index = solution.spot(colour).index();
                    seen[distinct] = index;
                    distinct += usize::from(blocks[index] == 0);
                    blocks[index] |= 1 << bit;
                }
            }
            for &index in &seen[..distinct] {
                occurrences[index].add(number, core::mem::take(&mut blocks[index]));
            }
        }
        Atlas {
            solutions,
            occurrences,
        }
    }

    /// The number of solutions of a position.
    pub fn count_solutions(&self, position: Board) -> usize {
        let mut count = 0;
        self.for_each_block(position, |_, block| count += block.count_ones() as usize);
        count
    }

    /// Every solution of a position. They come in the atlas's own order, which is not always that
    /// of [`Board::solutions`].
    pub fn solutions(&self, position: Board) -> Vec<Board> {
        let mut found = Vec::new();
        self.for_each_block(position, |number, block| {
            found.extend(bits(block).map(|bit| self.solutions[number * BLOCK + bit]));
        });
        found
    }

    /// Every next placement that leads to a solution, with the number of solutions that it leaves.
    /// They come piece by piece.
    ///
    /// ```
    /// use iqfit_core::{Atlas, Board};
    ///
    /// assert_eq!(Atlas::new().next_placements(Board::EMPTY).len(), 1_748);
    /// ```
    pub fn next_placements(&self, position: Board) -> Vec<(Placement, usize)> {
        let solutions = self.solutions(position);
        let mut next = Vec::new();
        for colour in position.unplaced() {
            let (mut counts, mut slots) = ([0u32; 1 << u8::BITS], [0u64; 4]);
            for solution in &solutions {
                let slot = usize::from(solution.spot(colour).slot);
                counts[slot] += 1;
                slots[slot / BLOCK] |= 1 << (slot % BLOCK);
            }
            let used = (0..slots.len())
                .flat_map(|word| bits(slots[word]).map(move |bit| word * BLOCK + bit));
            next.extend(used.map(|slot| {
                let spot = Spot {
                    colour,
                    slot: slot as u8,
                };
                (spot.placement(), counts[slot] as usize)
            }));
        }
        next
    }

    /// Visits the blocks that may hold solutions of a position, with their numbers, in order.
    #[inline(always)]
    fn for_each_block(&self, position: Board, mut visit: impl FnMut(usize, u64)) {
        let mut rows = [&self.occurrences[0]; Colour::ALL.len()];
        let rows = &mut rows[..position.piece_count()];
        for (row, spot) in rows.iter_mut().zip(position.spots()) {
            *row = &self.occurrences[spot.index()];
        }
        if rows.is_empty() {
            let blocks = self.solutions.chunks(BLOCK).enumerate();
            return blocks.for_each(|(number, all)| visit(number, u64::MAX >> (BLOCK - all.len())));
        }
        dispatch!(instruction_set(), _ => {
            let mut superblocks = [u64::MAX; SUPERBLOCKS];
            for row in &*rows {
                superblocks.iter_mut().zip(&row.superblocks).for_each(|(common, own)| *common &= own);
            }
            for (superblock, &common) in superblocks.iter().enumerate() {
                for place in bits(common) {
                    let blocks = rows.iter().map(|row| row.block(superblock, place));
                    visit(superblock * BLOCK + place, blocks.fold(u64::MAX, |all, own| all & own));
                }
            }
        });
    }
}

impl Default for Atlas {
    fn default() -> Atlas {
        Atlas::new()
    }
}

impl fmt::Debug for Atlas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Atlas").finish_non_exhaustive()
    }
}
