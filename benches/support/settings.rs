//! What the command line and the environment ask of a benchmark that prints its own table.

use std::{env, fmt::Debug, str::FromStr};

/// Whether `cargo test` or `--test` only wants to see that the benchmark runs.
pub fn is_smoke_run() -> bool {
    env::args().any(|it| it == "--test") || env::args().all(|it| it != "--bench")
}

/// The value of an environment variable.
pub fn setting<T: FromStr<Err: Debug>>(name: &str, default: T) -> T {
    env::var(name).map_or(default, |text| text.parse().expect(name))
}
