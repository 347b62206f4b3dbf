//! The Blox solver beside a plain A*, on the same levels in the same run.
//!
//! Times differ a thousandfold from level to level, so each level is timed once, and the table
//! gives their spread. `BLOX_SEED` picks the random rooms. `BLOX_LEVELS` names a file to take
//! instead, with `BLOX_AIM` as the aim, `BLOX_SECONDS` for each level, and each in as many of its
//! eight mirror images as `BLOX_IMAGES` says.

mod levels;
mod plain;
#[path = "../support/settings.rs"]
mod settings;

use std::{
    env, fs,
    time::{Duration, Instant},
};

use blox_core::{Aim, Budget, Level, Progress, Rules, Symmetry, Verdict};
use levels::Rooms;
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
    rules: Rules,
    /// `None` asks only for a verdict.
    aim: Option<Aim>,
    /// When a search is cut off. It then counts as taking this long.
    limit: Duration,
    with_baseline: bool,
}

fn main() {
    println!(
        "| Levels | Aim | Solver | Median | 90% | 99% | Slowest | Total \
        | Within 10 ms | 0.1 s | 1 s | Cut off | Speed-up |"
    );
    println!("|---|---|---{}|", "|--:".repeat(10));
    match env::var("BLOX_LEVELS") {
        Ok(path) => _ = Work::from_file(&path).report(),
        Err(_) => report_random_rooms(),
    }
}

fn report_random_rooms() {
    let (six, ten) = (Rooms::open(10, 8, 6), Rooms::open(10, 8, 10));
    let walled = Rooms {
        wall_percent: 20,
        ..Rooms::open(20, 20, 10)
    };
    let [any, pushes, moves] = Aim::ALL.map(Some);
    let with_baseline = |work| Work {
        with_baseline: true,
        ..work
    };
    let with_multi_push = |work: Work| Work {
        name: work.name + ", multi-push",
        rules: Rules::MultiPush,
        ..work
    };
    Work::random(ten, 10_000, None, 1).report();
    let default = Work::random(ten, 2000, any, 1).report();
    Work::random(walled, 2000, any, 1).report();
    with_baseline(Work::random(ten, 500, pushes, 4)).report();
    with_baseline(Work::random(six, 30, moves, 4)).report();
    let shortest = Work::random(ten, 60, moves, 2).report();
    Work::random(Rooms::open(50, 50, 2), 60, moves, 1).report();
    with_multi_push(Work::random(six, 200, pushes, 1)).report();
    with_multi_push(Work::random(ten, 200, pushes, 1)).report();

    let both = (default.iter().zip(&shortest)).filter_map(|(a, b)| a.cost?.zip(b.cost?));
    let (found, least) = both.fold((0, 0), |sums, (a, b)| (sums.0 + a, sums.1 + b));
    let excess = 100.0 * (found - least) as f64 / least as f64;
    println!("\nThe default solutions of ten-block rooms are {excess:.1}% over the fewest moves.");
}

impl Work {
    fn random(rooms: Rooms, count: usize, aim: Option<Aim>, seconds: u64) -> Self {
        let (count, limit) = match is_smoke_run() {
            true => (2, Duration::from_millis(200)),
            false => (count, Duration::from_secs(seconds)),
        };
        Self {
            name: format!("{count} rooms, {rooms}"),
            levels: rooms.random(count, setting("BLOX_SEED", 1)),
            rules: Rules::SinglePush,
            aim,
            limit,
            with_baseline: false,
        }
    }

    fn from_file(path: &str) -> Self {
        let text = fs::read_to_string(path).expect("BLOX_LEVELS names a text file");
        let (aim, count) = (setting("BLOX_AIM", Aim::Any), setting("BLOX_IMAGES", 8));
        let images = |entry: blox_core::LevelEntry| {
            let level = entry.level.expect("the file holds only good levels");
            let symmetries = Symmetry::ALL.into_iter().take(count);
            symmetries.map(move |symmetry| level.transformed(symmetry))
        };
        let levels = Vec::from_iter(Level::parse_all(&text).flat_map(images));
        Self {
            name: format!("{} from the file", levels.len()),
            levels,
            rules: Rules::SinglePush,
            aim: Some(aim),
            limit: Duration::from_secs_f64(setting("BLOX_SECONDS", 10.0)),
            with_baseline: aim != Aim::Any,
        }
    }

    fn report(&self) -> Vec<Run> {
        let ours = Vec::from_iter(self.levels.iter().map(|level| self.ours(level)));
        let baseline = |level| self.with_baseline.then(|| self.baseline(level)).flatten();
        let Some(theirs) = self.levels.iter().map(baseline).collect::<Option<Vec<_>>>() else {
            self.print_row("blox-core", &ours, String::new());
            return ours;
        };
        for (ours, theirs) in ours.iter().zip(&theirs) {
            if let (Some(ours), Some(theirs)) = (ours.cost, theirs.cost) {
                assert_eq!(ours, theirs, "both solvers must find the same optimum");
            }
        }
        let ratio = total(&theirs).div_duration_f64(total(&ours));
        self.print_row("blox-core", &ours, format!("{ratio:.0}x"));
        self.print_row("plain A*", &theirs, String::new());
        ours
    }

    fn ours(&self, level: &Level) -> Run {
        let started = Instant::now();
        let is_late = |_: Progress| started.elapsed() > self.limit;
        let (state, budget) = (level.start(self.rules), Budget::new().with_cancel(&is_late));
        let report = match self.aim {
            Some(aim) => state.solve(aim, budget),
            None => state.decide(budget),
        };
        let time = started.elapsed();
        let cost = match report.verdict {
            Verdict::Solved { moves, .. } => {
                assert!(state.verify(&moves).is_ok());
                Some(Some(self.aim.unwrap_or_default().cost(&moves)))
            }
            Verdict::Unsolvable(_) => Some(None),
            Verdict::Unknown { .. } => None,
        };
        Run { time, cost }
    }

    fn baseline(&self, level: &Level) -> Option<Run> {
        let started = Instant::now();
        let cost = Plain::new(level)?.solve(self.aim?, started + self.limit);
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
            self.aim.map_or("verdict", Aim::name),
            spread.join(" | "),
            total(runs),
            [10, 100, 1000].map(within).join(" | "),
            runs.iter().filter(|run| run.cost.is_none()).count(),
        );
    }
}

fn total(runs: &[Run]) -> Duration {
    runs.iter().map(|run| run.time).sum()
}
