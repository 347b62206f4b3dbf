//! Maps for tests: written out, or random.

use blox_core::{Direction, Level, Rules};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

/// The same cases on every run.
pub fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// The level with these rows inside its border, separated by `|`.
pub fn walled(inside: &str) -> Level {
    let border = "X".repeat(inside.split('|').next().unwrap().len() + 2);
    let rows = inside.replace('|', "X\nX");
    format!("{border}\nX{rows}X\n{border}").parse().unwrap()
}

/// Rooms with inner walls and any mix of blocks and holes, up to this size inside the border.
pub fn levels(width: usize, height: usize) -> impl Strategy<Value = Level> {
    (3..=width, 1..=height).prop_flat_map(|(width, height)| {
        let tile = select(b"          XX**O".as_slice());
        let others = prop::collection::vec(tile, width * height - 3);
        let tiles = others.prop_map(|others| [b"P*O".to_vec(), others].concat());
        tiles.prop_shuffle().prop_map(move |tiles| {
            let rows: Vec<_> = tiles.chunks(width).map(String::from_utf8_lossy).collect();
            walled(&rows.join("|"))
        })
    })
}

pub fn rules() -> impl Strategy<Value = Rules> {
    select(Rules::ALL.as_slice())
}

pub fn directions() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(select(Direction::ALL.as_slice()), 0..80)
}
