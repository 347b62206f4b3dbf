//! Seeded levels that can always be won.
//!
//! A preset is an [`open_room`] with blocks and holes dropped into it. For a difficulty, the [`builder`]
//! draws a [`family`] that suits the [`constraints`], and a [`floor_plan`] of one to three rooms.
//! [`hill_climbing`] changes each room's [`layout`] until it is hard enough, and finds where the
//! blocks go by playing backwards with [`pulls`]. The builder then rates the whole, walls up its
//! useless floor, and turns it down if a block is filler.

mod builder;
mod constraints;
mod dice;
mod family;
mod floor_plan;
mod hill_climbing;
mod layout;
mod open_room;
mod pulls;
#[cfg(feature = "serde")]
mod stored;
mod target;
#[cfg(test)]
mod tests;

pub use constraints::{Constraints, GenerateError};
pub use family::Family;
pub use target::{Preset, Target};

use core::iter;

use chrono::{Datelike, NaiveDate};
use hashbrown::HashSet;
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};
use rustc_hash::FxBuildHasher;

use self::{builder::Builder, dice::Dice};
use crate::{
    analysis::{Difficulty, Rating},
    rules::{Level, Moves, Rules},
    solver::Budget,
};

/// The difficulty of the daily level, from Monday to Sunday.
const WEEK: [usize; 7] = [15, 25, 35, 45, 55, 65, 80];
/// The seed of the daily levels. It is none that people type, so that they meet none of them early.
const DAILY_SEED: u64 = u64::from_be_bytes(*b"BloxDays");

/// A generated level, with its rules, its rating and the proof that it can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::StoredPuzzle"))]
#[non_exhaustive]
pub struct Puzzle {
    /// The level.
    pub level: Level,
    /// Moves that win it. They need not be the fewest.
    pub solution: Moves,
    /// The rules that it was made for.
    pub rules: Rules,
    /// What [`State::rate`](crate::State::rate) says of it under those rules.
    pub rating: Rating,
}

impl Puzzle {
    /// These puzzles, less those with the [canonical form](Level::canonical) of an earlier one.
    /// It ends after 1,000 repeats in a row, so an endless supply of few levels comes to an end.
    ///
    /// ```
    /// use blox_core::{Generator, Preset, Puzzle, Rules};
    ///
    /// let mut generator = Generator::new(1);
    /// let easy = std::iter::repeat_with(|| generator.generate(Preset::Easy, Rules::SinglePush));
    /// assert_eq!(Puzzle::distinct(easy).count(), 30);
    /// ```
    pub fn distinct(puzzles: impl IntoIterator<Item = Self>) -> impl Iterator<Item = Self> {
        let mut puzzles = puzzles.into_iter();
        let mut seen = HashSet::with_hasher(FxBuildHasher);
        iter::from_fn(move || {
            let is_new = |puzzle: &Self| seen.insert(puzzle.level.canonical().level().clone());
            puzzles.by_ref().take(1_000).find(is_new)
        })
        .fuse()
    }

    fn new(level: Level, rules: Rules, rating: Rating) -> Self {
        Self {
            level,
            solution: rating.solution().clone(),
            rules,
            rating,
        }
    }
}

/// Makes solvable levels. A seed gives the same ones on every platform, for one version of this
/// crate.
///
/// ```
/// use blox_core::{Difficulty, Generator, Preset, Rules, Status};
///
/// let mut generator = Generator::new(7);
/// let room = generator.generate(Preset::Hard, Rules::SinglePush);
/// assert_eq!(room.level.blocks().count(), 10);
///
/// let puzzle = generator.generate("30".parse::<Difficulty>()?, Rules::SinglePush);
/// let mut state = puzzle.level.start(Rules::SinglePush);
/// state.replay(&puzzle.solution)?;
/// assert_eq!(state.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    rng: ChaCha8Rng,
    /// The number of the next level, which has that stream of `rng` to itself.
    place: u64,
}

impl Generator {
    /// A generator that gives the levels of this seed.
    pub fn new(seed: u64) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Self { rng, place: 0 }
    }

    /// A generator seeded from your own source of randomness; pass `&mut rng` to keep it.
    pub fn from_rng(mut rng: impl Rng) -> Self {
        let rng = ChaCha8Rng::from_rng(&mut rng);
        Self { rng, place: 0 }
    }

    /// Passes over some levels at no cost. A level depends only on the seed, its place and what
    /// is asked for, so threads can share out a seed's levels.
    ///
    /// ```
    /// use blox_core::{Generator, Preset, Rules};
    ///
    /// let next = |generator: &mut Generator| generator.generate(Preset::Medium, Rules::SinglePush);
    /// let mut generator = Generator::new(1);
    /// let (_first, second) = (next(&mut generator), next(&mut generator));
    /// assert_eq!(next(&mut Generator::new(1).skip(1)), second);
    /// ```
    #[must_use]
    pub fn skip(mut self, levels: u64) -> Self {
        self.place = self.place.wrapping_add(levels);
        self
    }

    /// The level of a day, which is the same for everyone. Its difficulty rises through the week,
    /// from 15 on Monday to 80 on Sunday.
    ///
    /// ```
    /// use blox_core::{Generator, NaiveDate, Rules};
    ///
    /// let monday = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();
    /// assert_eq!(Generator::daily(monday, Rules::SinglePush).rating.score(), 15);
    /// ```
    pub fn daily(date: NaiveDate, rules: Rules) -> Puzzle {
        let difficulty = Difficulty::ALL[WEEK[date.weekday() as usize] - 1];
        let day = i64::from(date.num_days_from_ce()).cast_unsigned();
        Self::new(DAILY_SEED).skip(day).generate(difficulty, rules)
    }

    /// The next level, for a [`Preset`] or a [`Difficulty`].
    ///
    /// A level for a difficulty rates exactly that, and is of some [`Family`]. It has no
    /// [useless floor or filler block](crate::Critique), and at most 18 columns and 12 rows.
    pub fn generate(&mut self, target: impl Into<Target>, rules: Rules) -> Puzzle {
        let puzzle = self.generate_with(target.into(), rules, Budget::new().with_nodes(u64::MAX));
        puzzle.expect("with only a target and no limit, the search goes on until it succeeds")
    }

    /// The next level, with more fixed than the target, or with a way to cancel. A budget can stop
    /// the search, but never changes which level it finds.
    ///
    /// # Errors
    ///
    /// If the constraints are impossible, if a few seconds of search find no level that meets
    /// them, or if the budget runs out. The generator moves on to its next place all the same.
    pub fn generate_with(
        &mut self,
        constraints: impl Into<Constraints>,
        rules: Rules,
        budget: Budget<'_>,
    ) -> Result<Puzzle, GenerateError> {
        let mut stream = self.rng.clone();
        stream.set_stream(self.place);
        self.place = self.place.wrapping_add(1);
        let constraints = constraints.into();
        constraints.check()?;
        match constraints.target {
            Target::Preset(preset) => Ok(open_room::generate(Dice(stream), preset, rules, budget)?),
            Target::Difficulty(difficulty) => {
                // Each request has a stretch of the stream to itself. With the same dice, levels of
                // near difficulties would grow from the same room and give each other away.
                let code = 2 * constraints.code(difficulty) + u32::from(rules.multi_push());
                stream.set_word_pos(u128::from(code) << 32);
                Builder::new(Dice(stream), rules, budget).build(difficulty, &constraints)
            }
        }
    }
}
