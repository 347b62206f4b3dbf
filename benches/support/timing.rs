//! Timing many small operations briefly.

use std::{hint::black_box, time::Duration};

use criterion::Criterion;

/// Under a second for each measurement.
pub fn brief() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600))
        .configure_from_args()
}

/// Times a `check` of one input after another, which must hold of each.
pub fn each<T>(
    criterion: &mut Criterion,
    name: &str,
    inputs: &[T],
    mut check: impl FnMut(&T) -> bool,
) {
    let mut inputs = inputs.iter().cycle();
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| assert!(black_box(inputs.next()).is_some_and(&mut check)));
    });
}
