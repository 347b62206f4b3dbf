//! Proofs that a position is lost, from the cheapest to the dearest.
//!
//! Each plays an easier game, a relaxation, and so whatever it finds lost is lost for real. Each
//! file says what its game leaves out, and how it allows for spare blocks and for multi-push.
//!
//! | File | Finds |
//! |---|---|
//! | [`dead_squares`] | Spots from which no block can sink, once for each level |
//! | [`stuck`] | Frozen blocks, and too few holes in reach of the others |
//! | [`lone_blocks`] | Holes that bar the player from the side that a block must be pushed from |
//! | [`corral`] | Blocks that shut off some floor, and can never be got out of each other's way |
//!
//! The second and third end in a [`matching`] of blocks with holes. What the last proves is kept
//! in [`patterns`], which are then quick to recognise. The [`detector`] decides when the last two
//! are worth their cost. A [`pi_corral`] proves no loss, but that most pushes need not be tried.

mod corral;
pub(super) mod dead_squares;
pub(super) mod detector;
pub(super) mod lone_blocks;
mod matching;
pub(super) mod patterns;
pub(super) mod pi_corral;
pub(super) mod stuck;
#[cfg(test)]
mod tests;
