//! Times the IQFit solver beside `exact-covers`.

fn main() {}
