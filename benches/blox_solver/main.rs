//! The Blox solver beside a plain A*, on the same levels in the same run.
//!
//! Times differ a thousandfold from level to level, so each level is timed once, and the table
//! gives their spread. `BLOX_SEED` picks the random rooms. `BLOX_LEVELS` names a file to take
//! instead, each level in its eight mirror images, with `BLOX_AIM` as the aim.

mod levels;
mod plain;
#[path = "../support/settings.rs"]
mod settings;

use std::{
    env, fs,
    time::{Duration, Instant},
};

use blox_core::{Aim, Budget, Level, Progress, Rules, Status, Verdict};
use levels::{images, random_rooms};
use plain::Plain;
use settings::{is_smoke_run, setting};

/// One search: its time, and its answer unless it was cut off. No solution is `Some(None)`.
struct Run {
    time: Duration,
    cost: Option<Option<usize>>,
}

struct Work {
    name: String,
    levels: Vec<Level>,
    aim: Aim,
    /// When a search is cut off. It then counts as taking this long.
    limit: Duration,
    with_baseline: bool,
}

fn main() {
    println!(
        "| Levels | Aim | Solver | Median | 90% | 99% | Slowest | Total \
        | Within 5 ms | 0.1 s | 1 s | Cut off | Speed-up |"
    );
    println!("|---|---|---{}|", "|--:".repeat(10));
    match env::var("BLOX_LEVELS") {
        Ok(path) => from_file(&path).iter().for_each(Work::report),
        Err(_) => random().iter().for_each(Work::report),
    }
}

fn random() -> [Work; 4] {
    let work = |blocks, count, aim, seconds, with_baseline| {
        let (count, limit) = match is_smoke_run() {
            true => (2, Duration::from_millis(200)),
            false => (count, Duration::from_secs(seconds)),
        };
        Work {
            name: format!("{count} rooms, {blocks} blocks"),
            levels: random_rooms(blocks, count, setting("BLOX_SEED", 1)),
            aim,
            limit,
            with_baseline,
        }
    };
    [
        work(10, 10_000, Aim::Any, 10, false),
        work(10, 500, Aim::FewestPushes, 4, true),
        work(6, 30, Aim::FewestMoves, 4, true),
        work(10, 20, Aim::FewestMoves, 10, false),
    ]
}

fn from_file(path: &str) -> Vec<Work> {
    let text = fs::read_to_string(path).expect("BLOX_LEVELS names a text file");
    let aim = setting("BLOX_AIM", Aim::Any);
    let work = |entry: blox_core::LevelEntry| Work {
        name: entry.title.unwrap_or(format!("line {}", entry.line)),
        levels: images(&entry.level.expect("the file holds only good levels")),
        aim,
        limit: Duration::from_secs(10),
        with_baseline: aim != Aim::Any,
    };
    Level::parse_all(&text).map(work).collect()
}

impl Work {
    fn report(&self) {
        let ours = Vec::from_iter(self.levels.iter().map(|level| self.ours(level)));
        let baseline = |level| self.with_baseline.then(|| self.baseline(level)).flatten();
        let Some(theirs) = self.levels.iter().map(baseline).collect::<Option<Vec<_>>>() else {
            return self.print_row("blox-core", &ours, String::new());
        };
        for (ours, theirs) in ours.iter().zip(&theirs) {
            if let (Some(ours), Some(theirs)) = (ours.cost, theirs.cost) {
                assert_eq!(ours, theirs, "both solvers must find the same optimum");
            }
        }
        let ratio = total(&theirs).div_duration_f64(total(&ours));
        self.print_row("blox-core", &ours, format!("{ratio:.0}x"));
        self.print_row("plain A*", &theirs, String::new());
    }

    fn ours(&self, level: &Level) -> Run {
        let started = Instant::now();
        let is_late = |_: Progress| started.elapsed() > self.limit;
        let mut state = level.start(Rules::SinglePush);
        let report = state.solve(self.aim, Budget::new().with_cancel(&is_late));
        let time = started.elapsed();
        let cost = match report.verdict {
            Verdict::Solved { moves, .. } => {
                assert!(state.replay(&moves).is_ok() && state.status() == Status::Won);
                Some(Some(self.aim.cost(&moves)))
            }
            Verdict::Unsolvable(_) => Some(None),
            Verdict::Unknown { .. } => None,
        };
        Run { time, cost }
    }

    fn baseline(&self, level: &Level) -> Option<Run> {
        let started = Instant::now();
        let cost = Plain::new(level)?.solve(self.aim, started + self.limit);
        Some(Run {
            time: started.elapsed().min(self.limit),
            cost: cost.ok(),
        })
    }

    fn print_row(&self, solver: &str, runs: &[Run], speed_up: String) {
        let mut times = Vec::from_iter(runs.iter().map(|run| run.time));
        times.sort();
        let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
        let within = |milliseconds| {
            let limit = Duration::from_millis(milliseconds);
            let quick = runs
                .iter()
                .filter(|it| it.cost.is_some() && it.time <= limit);
            format!("{:.2}%", 100.0 * quick.count() as f64 / runs.len() as f64)
        };
        let spread = [50, 90, 99, 100].map(|percent| format!("{:.1?}", percentile(percent)));
        println!(
            "| {} | {} | {solver} | {} | {:.1?} | {} | {} | {speed_up} |",
            self.name,
            self.aim,
            spread.join(" | "),
            total(runs),
            [5, 100, 1000].map(within).join(" | "),
            runs.iter().filter(|run| run.cost.is_none()).count(),
        );
    }
}

fn total(runs: &[Run]) -> Duration {
    runs.iter().map(|run| run.time).sum()
}
