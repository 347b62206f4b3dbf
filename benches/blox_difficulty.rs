//! What the generator's difficulties mean: a table over 100 seeds at each step.
//!
//! `BLOX_STEP=1` shows every difficulty and not every tenth, `BLOX_SEED` sets the first seed, and
//! `BLOX_RULES=multi-push` changes the rules.

#[path = "../crates/blox-core/tests/suite/greedy.rs"]
mod greedy;
#[path = "support/settings.rs"]
mod settings;

use std::{collections::HashSet, time::Instant};

use blox_core::{Aim, Budget, Cell, Difficulty, Generator, Rating, Rules, State};
use greedy::greedy_player_wins;
use settings::{is_smoke_run, setting};

struct Sample {
    start: State,
    rating: Rating,
    fewest_moves: usize,
    generating_ms: f64,
    solving_ms: f64,
}

impl Sample {
    fn take(seed: u64, difficulty: Difficulty, rules: Rules) -> Self {
        let (puzzle, generating_ms) = timed(|| Generator::new(seed).generate(difficulty, rules));
        let start = puzzle.level.start(rules);
        let solve = |aim| {
            start
                .solve(aim, Budget::new())
                .verdict
                .moves()
                .expect("it is solvable")
                .len()
        };
        Self {
            rating: start.rate(Budget::new()).expect("it is solvable"),
            fewest_moves: solve(Aim::FewestMoves),
            generating_ms,
            solving_ms: timed(|| solve(Aim::Any)).1,
            start,
        }
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64() * 1e3)
}

fn main() {
    let (first_seed, rules) = (
        setting("BLOX_SEED", 0),
        setting("BLOX_RULES", Rules::SinglePush),
    );
    let step = setting("BLOX_STEP", 10);
    let seeds = first_seed..first_seed + if is_smoke_run() { 3 } else { 100 };
    println!(
        "| Difficulty | Score: least, mean | Switches | Pushes away | Gates | Blocks | Fewest moves \
        | Greedy wins | Different walls | Generating: median, 95% | Slowest solve |"
    );
    println!("{}|", "|--:".repeat(11));
    let mut last_mean = 0.0;
    for difficulty in Difficulty::ALL
        .into_iter()
        .filter(|it| it.get() == 1 || it.get() % step == 0)
    {
        let samples = Vec::from_iter(
            seeds
                .clone()
                .map(|seed| Sample::take(seed, difficulty, rules)),
        );
        let mean = print_row(difficulty, &samples);
        assert!(mean > last_mean, "the score must rise with the difficulty");
        last_mean = mean;
    }
}

/// Returns the mean score.
fn print_row(difficulty: Difficulty, samples: &[Sample]) -> f64 {
    let mean = |count: fn(&Sample) -> usize| {
        samples.iter().map(count).sum::<usize>() as f64 / samples.len() as f64
    };
    let percentile = |percent: usize, value: fn(&Sample) -> f64| {
        let mut values = Vec::from_iter(samples.iter().map(value));
        values.sort_by(f64::total_cmp);
        values[(values.len() * percent).div_ceil(100).max(1) - 1]
    };
    let score = mean(|it| it.rating.score() as usize);
    let greedy_wins = mean(|it| greedy_player_wins(it.start.clone()).into());
    let walls: HashSet<Vec<Cell>> = samples
        .iter()
        .map(|it| it.start.level().walls().collect())
        .collect();
    let columns = [
        difficulty.to_string(),
        format!(
            "{}, {score:.1}",
            percentile(0, |it| it.rating.score().into())
        ),
        format!("{:.1}", mean(|it| it.rating.switches())),
        format!("{:.1}", mean(|it| it.rating.away_pushes())),
        format!("{:.1}", mean(|it| it.rating.gates())),
        format!("{:.1}", mean(|it| it.start.blocks_left())),
        format!("{:.0}", mean(|it| it.fewest_moves)),
        format!("{:.0}%", 100.0 * greedy_wins),
        format!("{} of {}", walls.len(), samples.len()),
        format!(
            "{:.2}, {:.2} ms",
            percentile(50, |it| it.generating_ms),
            percentile(95, |it| it.generating_ms)
        ),
        format!("{:.2} ms", percentile(100, |it| it.solving_ms)),
    ];
    println!("| {} |", columns.join(" | "));
    assert!(difficulty > Difficulty::MIN || greedy_wins > 0.95);
    assert!(difficulty.get() <= 50 || greedy_wins < 0.2);
    score
}
