//! Growing challenges from pairs of placements, and keeping those that meet the constraints.

use alloc::vec::Vec;

use super::{Constraints, GenerateError, Puzzle, dice::Dice};
use crate::{
    analysis::Level,
    rules::{Board, Colour},
};

/// A pair with more solutions than this is dropped: few challenges grow from it.
pub(super) const FEW_SOLUTIONS: usize = 8;

/// A third given nearly always makes a wizard too easy, so it is tried on one pair in so many.
const PAIRS_PER_LARGER_WIZARD: usize = 16;

/// Which pieces may be given besides the pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    AnyPiece,
    /// Only those that come after both of the pair, so that no challenge grows from two pairs.
    LaterPieces,
}

/// The challenges that meet the constraints, at most one from each pair.
pub(super) fn puzzles(
    constraints: Constraints,
    pairs: impl Iterator<Item = Board>,
    growth: Growth,
    mut dice: Dice,
) -> Result<impl Iterator<Item = Puzzle>, GenerateError> {
    let mut sizes: Vec<usize> = constraints.givens()?.collect();
    let favours_two = constraints.level == Some(Level::Wizard) && sizes.contains(&2);
    Ok(pairs.filter_map(move |pair| {
        let sizes = if favours_two && dice.below(PAIRS_PER_LARGER_WIZARD) != 0 {
            &[2]
        } else {
            dice.shuffle(&mut sizes);
            &sizes[..]
        };
        let most_solutions = if sizes == [2] { 1 } else { FEW_SOLUTIONS };
        let opening = Opening::new(pair, most_solutions, &mut dice)?;
        sizes.iter().find_map(|&givens| {
            let pieces = pieces_to_add(pair, constraints, growth, &mut dice);
            let challenge = opening.grow(pieces.get(..givens - pair.piece_count())?)?;
            Some(Puzzle::new(challenge, opening.solution))
                .filter(|puzzle| meets(puzzle, constraints))
        })
    }))
}

/// In a random order, but with those first that must be given.
fn pieces_to_add(
    pair: Board,
    constraints: Constraints,
    growth: Growth,
    dice: &mut Dice,
) -> Vec<Colour> {
    let is_later = |piece| pair.spots().all(|spot| spot.colour < piece);
    let may_add = |&piece: &Colour| {
        constraints.may_give(piece) && (growth == Growth::AnyPiece || is_later(piece))
    };
    let mut pieces: Vec<Colour> = pair.unplaced().filter(may_add).collect();
    dice.shuffle(&mut pieces);
    pieces.sort_by_key(|&piece| !constraints.must_give(piece));
    pieces
}

fn meets(puzzle: &Puzzle, constraints: Constraints) -> bool {
    let is_fair = |tries| puzzle.challenge.is_fair_with(puzzle.solution, tries);
    constraints
        .level
        .is_none_or(|level| level == puzzle.rating.level())
        && constraints.max_tries.is_none_or(is_fair)
}

/// A pair with all its solutions, which tell without a search whether more givens single one out.
pub(super) struct Opening {
    pair: Board,
    pub solution: Board,
    other_solutions: Vec<Board>,
}

impl Opening {
    /// `None` if the pair has no solution, or more than `most`.
    pub fn new(pair: Board, most: usize, dice: &mut Dice) -> Option<Opening> {
        let mut solutions: Vec<Board> = pair.solutions().take(most + 1).collect();
        (1..=most).contains(&solutions.len()).then(|| {
            // What a seed gives must not change when the solver is tuned.
            solutions.sort_unstable();
            Opening {
                pair,
                solution: solutions.swap_remove(dice.below(solutions.len())),
                other_solutions: solutions,
            }
        })
    }

    /// Gives these pieces of the solution too, if that leaves no other solution.
    fn grow(&self, pieces: &[Colour]) -> Option<Board> {
        let added = pieces.iter().map(|&piece| self.solution.spot(piece));
        let challenge = added.fold(self.pair, Board::with);
        let mut others = self.other_solutions.iter();
        let is_unique = !others.any(|&other| challenge.is_subset(other));
        // Separate holes would each give away the pieces that fill them.
        (is_unique && challenge.vacant().is_connected()).then_some(challenge)
    }
}
