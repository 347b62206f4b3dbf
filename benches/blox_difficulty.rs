//! What the generator's difficulties give: a table over 40 seeds at each step.
//!
//! `BLOX_STEP=1` shows every difficulty and not every tenth, `BLOX_SEED` sets the first seed and
//! `BLOX_SEEDS` their number, and `BLOX_RULES=multi-push` changes the rules.

#[path = "../crates/blox-core/tests/suite/greedy.rs"]
mod greedy;
#[path = "support/settings.rs"]
mod settings;

use std::time::Instant;

use blox_core::{Budget, Difficulty, Generator, Puzzle, Rules};
use greedy::greedy_player_wins;
use settings::{is_smoke_run, setting};

struct Sample {
    puzzle: Puzzle,
    generating_ms: f64,
}

impl Sample {
    /// Generates a level, and checks that it rates as asked and has nothing to take out.
    fn take(seed: u64, difficulty: Difficulty, rules: Rules) -> Self {
        let started = Instant::now();
        let puzzle = Generator::new(seed).generate(difficulty, rules);
        let generating_ms = started.elapsed().as_secs_f64() * 1e3;
        let critique = puzzle.level.start(rules).critique(Budget::new());
        let critique = critique.expect("it can be won");
        assert_eq!(critique.rating.score(), u32::from(difficulty.get()));
        assert!(critique.useless_floor.is_empty() && critique.filler_blocks.is_empty());
        Self {
            puzzle,
            generating_ms,
        }
    }

    fn floor(&self) -> usize {
        self.puzzle.level.cells().count() - self.puzzle.level.walls().count()
    }

    fn blocks(&self) -> usize {
        self.puzzle.level.blocks().count()
    }
}

fn main() {
    let rules = setting("BLOX_RULES", Rules::SinglePush);
    let (first_seed, step) = (setting("BLOX_SEED", 0), setting("BLOX_STEP", 10));
    let count = setting("BLOX_SEEDS", if is_smoke_run() { 1 } else { 40 });
    println!(
        "| Difficulty | Switches | Detours | Gates | Moves | Blocks | Floor: median, 40 or more \
        | Greedy wins | Generating: median, 95% |"
    );
    println!("{}|", "|--:".repeat(9));
    let is_shown =
        |difficulty: &Difficulty| difficulty.get() == 1 || difficulty.get().is_multiple_of(step);
    for difficulty in Difficulty::ALL.into_iter().filter(is_shown) {
        let seeds = first_seed..first_seed + count;
        let samples = Vec::from_iter(seeds.map(|seed| Sample::take(seed, difficulty, rules)));
        print_row(difficulty, &samples);
    }
}

fn print_row(difficulty: Difficulty, samples: &[Sample]) {
    let mean = |count: fn(&Sample) -> usize| {
        samples.iter().map(count).sum::<usize>() as f64 / samples.len() as f64
    };
    let percentile = |percent: usize, value: fn(&Sample) -> f64| {
        let mut values = Vec::from_iter(samples.iter().map(value));
        values.sort_by(f64::total_cmp);
        values[(values.len() * percent).div_ceil(100).max(1) - 1]
    };
    let blocks = |percent| percentile(percent, |it| it.blocks() as f64);
    let greedy_wins = mean(|it| greedy_player_wins(it.puzzle.level.start(it.puzzle.rules)).into());
    let columns = [
        difficulty.to_string(),
        format!("{:.1}", mean(|it| it.puzzle.rating.switches())),
        format!("{:.1}", mean(|it| it.puzzle.rating.detours())),
        format!("{:.1}", mean(|it| it.puzzle.rating.gates())),
        format!("{:.0}", mean(|it| it.puzzle.solution.len())),
        format!("{} to {}", blocks(0), blocks(100)),
        format!(
            "{}, {:.0}%",
            percentile(50, |it| it.floor() as f64),
            100.0 * mean(|it| (it.floor() >= 40).into())
        ),
        format!("{:.0}%", 100.0 * greedy_wins),
        format!(
            "{:.1}, {:.1} ms",
            percentile(50, |it| it.generating_ms),
            percentile(95, |it| it.generating_ms)
        ),
    ];
    println!("| {} |", columns.join(" | "));
    assert!(difficulty > Difficulty::MIN || greedy_wins > 0.95);
    assert!(difficulty.get() <= 50 || greedy_wins < 0.2);
}
