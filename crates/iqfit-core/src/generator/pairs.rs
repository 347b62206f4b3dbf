//! Every way to put two pieces on the empty board, in a random order.
//!
//! A number below [`PLACES`] stands for two pieces and a slot for each. Stepping through those
//! numbers by a stride that shares no factor with `PLACES` meets each exactly once, so a search
//! over them always ends. Of a pair and its half turn, only one comes.

use alloc::vec::Vec;

use super::{Constraints, dice::Dice};
use crate::rules::{Board, Colour, reach::unreachable_cells, spot::Spot};

/// There are 45 ways to choose two pieces, and a slot is a byte.
const PLACES: u32 = 45 << (2 * u8::BITS);
/// The product of the prime factors of [`PLACES`].
const FACTORS: u32 = 2 * 3 * 5;

/// Yields the pairs that fit and leave no obvious pocket.
#[derive(Clone)]
pub(super) struct Pairs {
    /// The pieces that may be paired. If some may not, the others come round more than once.
    pieces: Vec<[Colour; 2]>,
    place: u32,
    stride: u32,
    places_left: u32,
    is_turned: bool,
}

impl Pairs {
    /// Pieces that must be given are paired before any others.
    pub fn shuffled(constraints: Constraints, dice: &mut Dice) -> Pairs {
        let wanted = constraints.count_given().min(2);
        let mut pieces = Vec::with_capacity(PLACES as usize >> (2 * u8::BITS));
        for (index, second) in Colour::ALL.into_iter().enumerate() {
            let pairs = Colour::ALL[..index].iter().map(|&first| [first, second]);
            pieces.extend(pairs.filter(|pair| {
                let given = pair.iter().filter(|&&piece| constraints.must_give(piece));
                given.count() == wanted && pair.iter().all(|&piece| constraints.may_give(piece))
            }));
        }
        let mut below = |bound: u32| dice.below(bound as usize) as u32;
        Pairs {
            places_left: if pieces.is_empty() { 0 } else { PLACES },
            pieces,
            place: below(PLACES),
            stride: below(PLACES / FACTORS) * FACTORS + 1,
            is_turned: below(2) == 1,
        }
    }

    /// One of so many equal `parts`, no two of which have a place in common.
    pub fn part(self, part: u32, parts: u32) -> Pairs {
        let places_left = PLACES / parts;
        let passed = u64::from(part * places_left) * u64::from(self.stride);
        Pairs {
            place: ((u64::from(self.place) + passed) % u64::from(PLACES)) as u32,
            places_left,
            is_turned: part % 2 == 1,
            ..self
        }
    }

    /// The same pairs, but first those whose vacant cells have an outline at least this long.
    pub fn long_outlines_first(self, length: usize) -> impl Iterator<Item = Board> {
        let is_long = move |pair: &Board| pair.vacant().outline_length() >= length;
        let long = self.clone().filter(is_long);
        long.chain(self.filter(move |pair| !is_long(pair)))
    }

    fn at(&self, place: u32) -> Option<Board> {
        let [second_slot, first_slot, pieces, _] = place.to_le_bytes();
        let [first, second] = self.pieces[usize::from(pieces) % self.pieces.len()];
        let [first, second] = [(first, first_slot), (second, second_slot)]
            .map(|(colour, slot)| Spot { colour, slot });
        let is_pair = (first.slot < first.half_turn().slot)
            & !first.cells().is_empty()
            & !second.cells().is_empty()
            & first.cells().is_disjoint(second.cells());
        let vacant = !(first.cells() | second.cells());
        (is_pair && unreachable_cells(vacant.bits()) == 0)
            .then(|| Board::EMPTY.with(first).with(second))
    }
}

impl Iterator for Pairs {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            self.places_left = self.places_left.checked_sub(1)?;
            self.place = (self.place + self.stride) % PLACES;
            if let Some(pair) = self.at(self.place) {
                return Some(if self.is_turned {
                    pair.half_turn()
                } else {
                    pair
                });
            }
        }
    }
}
