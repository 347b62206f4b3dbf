//! Seeded levels that are always solvable.

pub(crate) mod climb;
pub(crate) mod design;
pub(crate) mod dice;
pub(crate) mod target;

pub use target::{Difficulty, Preset, Target};

use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

use self::{climb::Climb, dice::Dice};
use crate::{
    analysis::rating::room::{Room, Things},
    rules::{Direction, Level, Moves, Rules},
    solver::{Aim, Budget, Verdict},
};

/// A generated level with the proof that it can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Puzzle {
    /// The level.
    pub level: Level,
    /// Moves that win it under the rules that it was made for. They need not be the fewest.
    pub solution: Moves,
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
    /// is asked for, so threads can share out a seed's levels, or a day can pick its own.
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

    /// The next level, for a [`Preset`] or a [`Difficulty`](crate::Difficulty).
    ///
    /// For a difficulty, the work is bounded, and the level is the closest to it that was found:
    /// nearly always one that rates exactly that.
    pub fn generate(&mut self, target: impl Into<Target>, rules: Rules) -> Puzzle {
        let mut stream = self.rng.clone();
        stream.set_stream(self.place);
        self.place = self.place.wrapping_add(1);
        let dice = Dice(&mut stream);
        match target.into() {
            Target::Preset(preset) => open_room(dice, preset, rules),
            Target::Difficulty(difficulty) => {
                let (level, rating) = Climb::run(dice, difficulty, rules);
                let solution = rating.solution().clone();
                Puzzle { level, solution }
            }
        }
    }
}

fn open_room(mut dice: Dice<'_>, preset: Preset, rules: Rules) -> Puzzle {
    let (width, height, pairs) = match preset {
        Preset::Easy => (5, 4, 1),
        Preset::Medium => (8, 5, 3),
        Preset::Hard => (10, 8, 10),
    };
    let room = Room::empty(width, height);
    let middle = room.between(room.open, Direction::Left) & room.between(room.open, Direction::Up);
    // Over nine in ten rooms pass, and the dice are our own, so this ends at once.
    loop {
        let blocks = dice.cells(middle, pairs);
        let holes = dice.cells(middle & !blocks, pairs);
        let player = dice.cell(middle & !blocks & !holes);
        let level = room.level(Things {
            blocks,
            holes,
            player,
        });
        if let Verdict::Solved {
            moves: solution, ..
        } = level.start(rules).solve(Aim::Any, Budget::QUICK).verdict
        {
            return Puzzle { level, solution };
        }
    }
}
