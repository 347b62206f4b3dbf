//! Seeded challenges with exactly one solution, the book, and the daily challenges.
//!
//! A [`Generator`] gives each challenge [`dice`] of its own. With them the [`search`] goes through
//! the [`pairs`] of placements in a random order, solves each, and gives more pieces of a solution
//! until it has a [`Puzzle`] that meets the [`Constraints`]. [`daily`] shares the pairs out among
//! the days, so that none can repeat another. The [`book`] is a fixed list.

mod book;
mod constraints;
mod daily;
mod dice;
mod pairs;
mod puzzle;
mod sampling;
mod search;

pub use book::BookNumber;
pub use constraints::{Constraints, GenerateError};
pub use puzzle::Puzzle;

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use self::{
    dice::Dice,
    pairs::Pairs,
    search::{Growth, Opening},
};
use crate::{analysis::Level, rules::Colour};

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
    /// The levels of one place have nothing to do with each other.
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
    /// A starter never needs a try.
    pub fn generate(&mut self, level: Level) -> Puzzle {
        let puzzle = self.generate_with(level);
        puzzle.expect("thousands of pairs lead to each level")
    }

    /// The same, but one that yields to reasoning: no step of [`Board::explain`] takes more than
    /// [the level's fair tries](Level::fair_tries). This is what to give a player.
    ///
    /// ```
    /// use iqfit_core::{Generator, Level};
    ///
    /// let puzzle = Generator::new(7).generate_fair(Level::Wizard);
    /// assert!(puzzle.challenge.explain()?.most_tries() <= 12);
    /// # Ok::<(), iqfit_core::HintError>(())
    /// ```
    ///
    /// [`Board::explain`]: crate::Board::explain
    pub fn generate_fair(&mut self, level: Level) -> Puzzle {
        let puzzle = self.generate_with(Constraints::fair(level));
        puzzle.expect("hundreds of pairs lead to a fair challenge of each level")
    }

    /// The next challenge that meets the constraints. Those that contradict each other are refused
    /// at once, and the search for any others ends within seconds.
    ///
    /// ```
    /// use iqfit_core::{Colour, Constraints, Generator, Level};
    ///
    /// let expert = Constraints::from(Level::Expert).with_max_tries(2);
    /// let puzzle = Generator::new(7).generate_with(expert.giving([Colour::Red]).with_givens(4))?;
    /// assert!(puzzle.challenge.contains(Colour::Red) && puzzle.challenge.is_fair(2));
    /// assert!(Generator::new(7).generate_with(expert.with_givens(8)).is_err());
    /// # Ok::<(), iqfit_core::GenerateError>(())
    /// ```
    pub fn generate_with(
        &mut self,
        constraints: impl Into<Constraints>,
    ) -> Result<Puzzle, GenerateError> {
        let constraints = constraints.into();
        let mut dice = self.next_dice(Purpose::Challenge(constraints));
        // Pieces that stand clear of the edges make a wizard more often, and are quicker to solve.
        let outline = match constraints.level {
            Some(Level::Wizard) => 40 + dice.below(10),
            _ => 0,
        };
        let pairs = Pairs::shuffled(constraints, &mut dice).long_outlines_first(outline);
        let mut puzzles = search::puzzles(constraints, pairs, Growth::AnyPiece, dice)?;
        puzzles.next().ok_or(GenerateError::NotFound)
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
        let mut dice = self.next_dice(Purpose::Minimal);
        let mut pairs = Pairs::shuffled(Constraints::default(), &mut dice);
        let opening = pairs.find_map(|pair| Opening::new(pair, search::FEW_SOLUTIONS, &mut dice));
        let solution = opening
            .expect("one pair in a few has few solutions")
            .solution;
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

    /// Each purpose has its own stretch of the place's stream. If they shared one, the starter of
    /// a seed would often be its wizard with more pieces given.
    fn next_dice(&mut self, purpose: Purpose) -> Dice {
        let stretch = match purpose {
            Purpose::Solution => 0,
            Purpose::Minimal => 1,
            Purpose::Challenge(constraints) => 2 + constraints.code(),
        };
        let mut stream = self.rng.clone();
        stream.set_stream(self.place);
        stream.set_word_pos(u128::from(stretch) << 40);
        self.place = self.place.wrapping_add(1);
        Dice(stream)
    }
}

/// What a place is used for.
enum Purpose {
    Solution,
    Minimal,
    Challenge(Constraints),
}
