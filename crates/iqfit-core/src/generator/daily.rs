//! A challenge for each day and level, with no repeat in ten years.
//!
//! A level's pairs are split into [`PARTS`] parts, and the days take the parts in turn. Here a
//! challenge can only grow from its first two givens, so no two parts have one in common. Each time
//! that a part comes round, the next of its first [`ROUNDS`] challenges is taken. Within a part no
//! two challenges have the same solution, so the levels of a day do not give each other away.

use alloc::vec::Vec;

use chrono::{Datelike, NaiveDate};

use super::{
    Constraints, Generator, Purpose, Puzzle,
    pairs::Pairs,
    search::{self, Growth},
};
use crate::analysis::Level;

const SEED: u64 = 0;
const PARTS: u32 = 256;
/// With [`PARTS`], this makes 3,840 days, or ten and a half years.
const ROUNDS: usize = 15;
/// How often a part's pairs may be gone through. They grow differently each time.
const PASSES: usize = 20;

/// The order in which the levels of a part are made. Each needs those before it, so the slowest
/// come last.
const LEVELS: [Level; 5] = {
    use Level::*;
    [Starter, Junior, Expert, Wizard, Master]
};

impl Generator {
    /// The challenge of a day, the same for everyone with this version of the crate. None comes
    /// again, even turned round, within ten years.
    ///
    /// Up to master it is [fair](Generator::generate_fair). Too few wizards are fair to last so
    /// long, so the daily one is drawn from the gentler half of all wizards.
    ///
    /// ```
    /// use iqfit_core::{Generator, Level, NaiveDate};
    ///
    /// let date = NaiveDate::from_ymd_opt(2027, 1, 4).expect("that is a date");
    /// assert_eq!(Generator::daily(date, Level::Expert).rating.level(), Level::Expert);
    /// ```
    pub fn daily(date: NaiveDate, level: Level) -> Puzzle {
        let day = date
            .num_days_from_ce()
            .rem_euclid(PARTS as i32 * ROUNDS as i32) as u32;
        let (part, round) = (day % PARTS, (day / PARTS) as usize);
        let mut puzzles = Vec::new();
        for earlier in LEVELS.into_iter().take_while(|&other| other != level) {
            add_challenges(&mut puzzles, earlier, part, ROUNDS);
        }
        add_challenges(&mut puzzles, level, part, round + 1);
        puzzles
            .pop()
            .expect("a test finds enough challenges in every part")
    }
}

/// Adds a part's first `count` challenges of a level that each have a new solution.
fn add_challenges(puzzles: &mut Vec<Puzzle>, level: Level, part: u32, count: usize) {
    let is_wizard = level == Level::Wizard;
    let (constraints, passes) = match is_wizard {
        true => (Constraints::from(level), 1),
        false => (Constraints::fair(level), PASSES),
    };
    let mut generator = Generator::new(SEED);
    let mut dice = generator.next_dice(Purpose::Challenge(constraints));
    let pairs = Pairs::shuffled(constraints, &mut dice).part(part, PARTS);
    let pairs = core::iter::repeat_n(pairs, passes).flatten();
    let dice = generator
        .skip(part.into())
        .next_dice(Purpose::Challenge(constraints));
    let found = search::puzzles(constraints, pairs, Growth::LaterPieces, dice);
    let start = puzzles.len();
    for puzzle in found.into_iter().flatten() {
        if !puzzles
            .iter()
            .any(|other| other.shares_solution_with(&puzzle))
        {
            puzzles.push(puzzle);
        }
        if puzzles.len() == start + count && !is_wizard {
            return;
        }
    }
    puzzles[start..].sort_by_key(|puzzle| puzzle.rating.steps());
    puzzles.truncate(start + count);
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_day_of_ten_years_has_challenges_of_its_own() {
        let mut challenges = BTreeSet::new();
        for part in 0..PARTS {
            let mut puzzles = Vec::new();
            for level in LEVELS {
                add_challenges(&mut puzzles, level, part, ROUNDS);
            }
            let solutions = puzzles.iter().map(|puzzle| puzzle.solution);
            let solutions = BTreeSet::from_iter(solutions.map(|one| one.min(one.half_turn())));
            assert_eq!(solutions.len(), ROUNDS * LEVELS.len(), "part {part}");
            let boards = puzzles.iter().map(|puzzle| puzzle.challenge);
            challenges.extend(boards.map(|one| one.min(one.half_turn())));
        }
        assert_eq!(challenges.len(), 3_840 * LEVELS.len());
    }
}
