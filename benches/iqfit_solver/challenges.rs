//! The challenges to time: generated books, or the user's own list.

use std::{collections::BTreeMap, env, fs};

use iqfit_core::{Board, Generator, Level};

/// Reads the file that `IQFIT_CHALLENGES` names, one challenge with one solution a line, or else
/// makes five books from `IQFIT_SEED`.
pub fn by_level() -> BTreeMap<Level, Vec<Board>> {
    let boards: Vec<Board> = if let Some(path) = env::var_os("IQFIT_CHALLENGES") {
        let text = fs::read_to_string(path).expect("IQFIT_CHALLENGES names a text file");
        let parse = |word: &str| word.parse().expect("each line is a placement string");
        text.split_whitespace().map(parse).collect()
    } else {
        let seed =
            env::var("IQFIT_SEED").map_or(1, |seed| seed.parse().expect("IQFIT_SEED is a number"));
        let mut generator = Generator::new(seed);
        let books = (0..5).flat_map(|_| generator.generate_book());
        books.map(|puzzle| puzzle.challenge).collect()
    };
    let mut by_level = BTreeMap::<_, Vec<_>>::new();
    for board in boards {
        let rating = board.rate().expect("each challenge has a solution");
        by_level.entry(rating.level()).or_default().push(board);
    }
    by_level
}
