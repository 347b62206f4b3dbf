//! The IQFit solver beside the `exact-covers` crate, on the same challenges in the same run, and
//! the making of fair and daily challenges.

mod challenges;
mod peer;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use criterion::Criterion;
use iqfit_core::{Board, Generator, Level, NaiveDate, Uniqueness};

use crate::peer::Problem;

const TILINGS: usize = 301_350;

/// One line of the closing table.
struct Row {
    work: &'static str,
    level: String,
    challenges: usize,
    nodes: u64,
    ours: Duration,
    peer: Duration,
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();

    let mut rows = Vec::new();
    let by_level = challenges::by_level();
    // Finding the first solution asks for one, and proving it unique asks for a second.
    for (work, wanted) in [("first", 1), ("unique", 2)] {
        for (level, boards) in &by_level {
            rows.extend(compare(&mut criterion, work, wanted, *level, boards));
        }
        rows.extend(total(work, &rows));
    }

    criterion.bench_function("empty/count", |bencher| {
        bencher.iter(|| assert_eq!(black_box(Board::EMPTY).count_solutions(), TILINGS));
    });
    criterion.bench_function("empty/list", |bencher| {
        let list = || black_box(Board::EMPTY).solutions().map(black_box).count();
        bencher.iter(|| assert_eq!(list(), TILINGS));
    });
    fair_challenges(&mut criterion);
    criterion.final_summary();
    print_table(&rows);
}

fn fair_challenges(criterion: &mut Criterion) {
    let (mut generator, mut days) = (
        Generator::new(1),
        NaiveDate::default().iter_days().step_by(97),
    );
    for level in Level::ALL {
        criterion.bench_function(&format!("fair/{level}"), |bencher| {
            bencher.iter(|| assert_eq!(generator.generate_fair(level).rating.level(), level));
        });
        criterion.bench_function(&format!("daily/{level}"), |bencher| {
            bencher.iter(|| {
                let date = days.next().expect("the calendar is long");
                assert_eq!(Generator::daily(date, level).rating.level(), level);
            });
        });
    }
}

/// `None` if a filter on the command line left either side out.
fn compare(
    criterion: &mut Criterion,
    work: &'static str,
    wanted: usize,
    level: Level,
    boards: &[Board],
) -> Option<Row> {
    let problems: Vec<Problem> = boards.iter().map(|&board| Problem::new(board)).collect();
    let answers: Vec<Board> = problems.iter().map(|problem| problem.solve(1)[0]).collect();
    let ours = fastest(criterion, &format!("{work}/{level}/iqfit-core"), || {
        for (&board, &answer) in black_box(boards).iter().zip(&answers) {
            match wanted {
                1 => assert_eq!(board.solve(), Some(answer)),
                _ => assert_eq!(board.solve_unique(), Uniqueness::One(answer)),
            }
        }
    });
    let peer = fastest(criterion, &format!("{work}/{level}/exact-covers"), || {
        for (problem, &answer) in black_box(&problems).iter().zip(&answers) {
            assert_eq!(problem.solve(wanted), [answer]);
        }
    });
    let nodes = |board: &Board| {
        let mut solutions = board.solutions();
        solutions.nth(wanted - 1);
        solutions.nodes()
    };
    Some(Row {
        work,
        level: level.to_string(),
        challenges: boards.len(),
        nodes: boards.iter().map(nodes).sum(),
        ours: ours?,
        peer: peer?,
    })
}

/// Runs a benchmark, and returns the time of one round in its fastest sample.
fn fastest(criterion: &mut Criterion, name: &str, round: impl Fn()) -> Option<Duration> {
    let mut samples = Vec::new();
    criterion.bench_function(name, |bencher| {
        bencher.iter_custom(|rounds| {
            let started = Instant::now();
            (0..rounds).for_each(|_| round());
            let elapsed = started.elapsed();
            samples.push(elapsed.div_f64(rounds as f64));
            elapsed
        });
    });
    samples.into_iter().min()
}

fn total(work: &'static str, rows: &[Row]) -> Option<Row> {
    let rows = || rows.iter().filter(|row| row.work == work);
    rows().next().map(|_| Row {
        work,
        level: "all".into(),
        challenges: rows().map(|row| row.challenges).sum(),
        nodes: rows().map(|row| row.nodes).sum(),
        ours: rows().map(|row| row.ours).sum(),
        peer: rows().map(|row| row.peer).sum(),
    })
}

fn print_table(rows: &[Row]) {
    println!("work    level    challenges  our nodes  iqfit-core  exact-covers   ratio");
    for Row {
        work,
        level,
        challenges,
        nodes,
        ours,
        peer,
    } in rows
    {
        let ratio = peer.div_duration_f64(*ours);
        println!(
            "{work:7} {level:8} {challenges:10} {nodes:10} {ours:11.1?} {peer:13.1?} {ratio:6.0}x"
        );
    }
}
