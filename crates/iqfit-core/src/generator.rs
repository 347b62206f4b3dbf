//! Seeded challenges with exactly one solution.

pub(crate) mod book;
pub(crate) mod dice;

pub use book::BookNumber;

use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use self::dice::Dice;
use crate::{
    analysis::{Level, Rating},
    rules::{Board, Colour, reach::unreachable_cells, spot::Spot},
};

/// An opening with more solutions than this is dropped: few challenges grow from it.
const MOST_RIVALS: usize = 8;

/// A generated challenge, with its one solution and its rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Puzzle {
    /// The given pieces.
    pub challenge: Board,
    /// The only way to finish them.
    pub solution: Board,
    /// What [`Board::rate`] says of the challenge.
    pub rating: Rating,
}

/// Makes challenges that have exactly one solution. A seed gives the same ones on every platform,
/// for one version of this crate. It needs no [`Atlas`](crate::Atlas).
///
/// ```
/// use iqfit_core::{Generator, Level, Uniqueness};
///
/// let puzzle = Generator::new(7).generate(Level::Master);
/// assert_eq!(puzzle.challenge.solve_unique(), Uniqueness::One(puzzle.solution));
/// assert_eq!(puzzle.rating.level(), Level::Master);
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    rng: ChaCha8Rng,
    /// The number of the next challenge, which has that stream of `rng` to itself.
    place: u64,
}

impl Generator {
    /// A generator that gives the challenges of this seed.
    pub fn new(seed: u64) -> Generator {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Generator { rng, place: 0 }
    }

    /// A generator seeded from your own source of randomness; pass `&mut rng` to keep it.
    pub fn from_rng(mut rng: impl Rng) -> Generator {
        let rng = ChaCha8Rng::from_rng(&mut rng);
        Generator { rng, place: 0 }
    }

    /// Passes over some challenges at no cost. A challenge depends only on the seed, its place and
    /// what is asked for, so threads can share out a seed's challenges, or a day can pick its own.
    ///
    /// ```
    /// use iqfit_core::{Generator, Level};
    ///
    /// let mut generator = Generator::new(1);
    /// let (_first, second) = (generator.generate(Level::Junior), generator.generate(Level::Junior));
    /// assert_eq!(Generator::new(1).skip(1).generate(Level::Junior), second);
    /// ```
    #[must_use]
    pub fn skip(mut self, challenges: u64) -> Generator {
        self.place = self.place.wrapping_add(challenges);
        self
    }

    /// The next challenge that rates at this level and has [its number of givens](Level::givens).
    /// Its vacant cells form one area. Two calls may, rarely, give the same challenge.
    pub fn generate(&mut self, level: Level) -> Puzzle {
        let mut dice = self.next_dice();
        let mut sizes: Vec<usize> = level.givens().collect();
        // One opening in some dozens succeeds at any level, so this ends soon.
        loop {
            let opening = Opening::random(&mut dice);
            dice.shuffle(&mut sizes);
            let mut puzzles = sizes
                .iter()
                .filter_map(|&givens| opening.grow(givens, &mut dice));
            if let Some(puzzle) = puzzles.find(|puzzle| puzzle.rating.level() == level) {
                return puzzle;
            }
        }
    }

    /// The next challenge from which no given can go without a second solution appearing. It has
    /// two to five givens, and comes at whatever level it rates.
    ///
    /// ```
    /// let puzzle = iqfit_core::Generator::new(7).generate_minimal();
    /// for given in puzzle.challenge.placements() {
    ///     let mut fewer = puzzle.challenge;
    ///     fewer.remove(given.colour());
    ///     assert_eq!(fewer.count_solutions_up_to(2), 2);
    /// }
    /// ```
    pub fn generate_minimal(&mut self) -> Puzzle {
        let mut dice = self.next_dice();
        let solution = Opening::random(&mut dice).solution;
        let mut pieces = Colour::ALL;
        dice.shuffle(&mut pieces);
        let challenge = pieces.into_iter().fold(solution, |challenge, piece| {
            let fewer = challenge.without(piece);
            if fewer.count_solutions_up_to(2) == 1 {
                fewer
            } else {
                challenge
            }
        });
        Puzzle::new(challenge, solution)
    }

    pub(crate) fn next_dice(&mut self) -> Dice {
        let mut stream = self.rng.clone();
        stream.set_stream(self.place);
        self.place = self.place.wrapping_add(1);
        Dice(stream)
    }
}

impl Puzzle {
    fn new(challenge: Board, solution: Board) -> Puzzle {
        Puzzle {
            challenge,
            solution,
            rating: challenge.rate_solvable(),
        }
    }
}

/// Two random pieces with all their solutions, which tell without a search whether more givens
/// single one out.
struct Opening {
    pair: Board,
    solution: Board,
    rivals: Vec<Board>,
}

impl Opening {
    fn random(dice: &mut Dice) -> Opening {
        loop {
            let pair = with_random_piece(with_random_piece(Board::EMPTY, dice), dice);
            let mut rivals: Vec<Board> = pair.solutions().take(MOST_RIVALS + 1).collect();
            if (1..=MOST_RIVALS).contains(&rivals.len()) {
                // What a seed gives must not change when the solver is tuned.
                rivals.sort_unstable();
                let solution = rivals.swap_remove(dice.below(rivals.len()));
                return Opening {
                    pair,
                    solution,
                    rivals,
                };
            }
        }
    }

    /// Gives more pieces of the solution, and rates the result if no rival is left.
    fn grow(&self, givens: usize, dice: &mut Dice) -> Option<Puzzle> {
        let mut pieces: Vec<Colour> = self.pair.unplaced().collect();
        dice.shuffle(&mut pieces);
        let added = pieces.into_iter().map(|piece| self.solution.spot(piece));
        let challenge = added
            .take(givens - self.pair.piece_count())
            .fold(self.pair, Board::with);
        let is_unique = !self.rivals.iter().any(|&rival| challenge.is_subset(rival));
        // Separate holes would each give away the pieces that fill them.
        (is_unique && challenge.vacant().is_connected())
            .then(|| Puzzle::new(challenge, self.solution))
    }
}

/// Adds a piece that leaves no obvious pocket. The board must be nearly empty.
fn with_random_piece(board: Board, dice: &mut Dice) -> Board {
    loop {
        let spot = Spot::from_index(dice.below(Spot::LIMIT));
        let (cells, vacant) = (spot.cells(), board.vacant());
        let fits = !cells.is_empty() && cells.is_subset(vacant) && !board.contains(spot.colour);
        if fits && unreachable_cells((vacant - cells).bits()) == 0 {
            return board.with(spot);
        }
    }
}
