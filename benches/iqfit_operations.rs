//! Every other operation of `iqfit-core`, on seeded challenges. Each time is for one operation.
//!
//! With the filter `percentiles`, it only prints how the times of hints are spread.

#[path = "support/timing.rs"]
mod timing;

use std::{hint::black_box, time::Instant};

use criterion::Criterion;
use iqfit_core::{Atlas, Board, Cell, Game, Generator, Level, Mistakes, PlacementString, Puzzle};
use timing::{brief, each};

fn main() {
    let book = Generator::new(2).generate_book();
    if std::env::args().any(|argument| argument == "percentiles") {
        return hint_percentiles(&book);
    }
    let mut criterion = brief();
    text(&mut criterion, &book);
    reasoning(&mut criterion, &book);
    generator(&mut criterion);
    atlas(&mut criterion, &book);
    criterion.final_summary();
}

fn hint_percentiles(book: &[Puzzle]) {
    let followed = |puzzles: &[Puzzle]| -> Vec<Board> {
        let proofs = puzzles.iter().map(|puzzle| puzzle.challenge.explain());
        let steps = proofs.flat_map(|proof| proof.expect("it has a solution").steps);
        steps.map(|step| step.board).collect()
    };
    let mut generator = Generator::new(5);
    let wizards = [(); 300].map(|()| generator.generate(Level::Wizard));
    let openings = wizards.iter().map(|puzzle| puzzle.challenge).collect();
    for (name, boards) in [
        ("every step of a book", followed(book)),
        ("every step of 300 wizards", followed(&wizards)),
        ("the first step of each", openings),
    ] {
        let once = |board: Board| {
            let start = Instant::now();
            assert!(black_box(board).hint().is_ok());
            start.elapsed()
        };
        // The best of three leaves out what else the machine was doing.
        let time = |board| once(board).min(once(board)).min(once(board));
        let mut times: Vec<_> = boards.into_iter().map(time).collect();
        times.sort();
        let [median, high, most] =
            [50, 99, 100].map(|it| times[(times.len() * it).div_ceil(100) - 1]);
        println!("hint, {name}: median {median:.2?}, 99th percentile {high:.2?}, most {most:.2?}");
    }
}

fn text(criterion: &mut Criterion, book: &[Puzzle]) {
    let texts =
        |text: fn(Board) -> String| Vec::from_iter(book.iter().map(|puzzle| text(puzzle.solution)));
    let (strings, pictures) = (
        texts(|board| board.to_string()),
        texts(|board| board.picture().to_string()),
    );
    let is_solution = |text: &String| text.parse().is_ok_and(Board::is_complete);
    each(criterion, "read/string", &strings, is_solution);
    each(criterion, "read/picture", &pictures, is_solution);
    each(criterion, "read/strict", &strings, |text| {
        text.parse::<PlacementString>()
            .is_ok_and(|string| Board::try_from(&string).is_ok())
    });
    let labelled = strings.iter().map(|string| format!("7,wizard,{string}\n"));
    for (name, list) in [
        ("labelled", labelled.collect()),
        ("pictures", pictures.join("\n\n")),
    ] {
        each(
            criterion,
            &format!("read/list-of-120/{name}"),
            &[list],
            |list: &String| {
                Board::parse_all(list)
                    .filter(|entry| entry.board.is_ok())
                    .count()
                    == book.len()
            },
        );
    }
    each(criterion, "write/string", book, |puzzle| {
        puzzle.solution.to_string().len() == 40
    });
    each(criterion, "write/picture", book, |puzzle| {
        puzzle.solution.picture().to_string().len() == 54
    });
    each(
        criterion,
        "viable/book",
        book,
        |Puzzle { challenge, .. }| {
            challenge
                .vacant()
                .first()
                .is_some_and(|cell| !challenge.viable(cell).is_empty())
        },
    );
    each(criterion, "viable/empty", &Cell::ALL, |&cell| {
        !Board::EMPTY.viable(cell).is_empty()
    });
}

fn reasoning(criterion: &mut Criterion, book: &[Puzzle]) {
    for (level, puzzles) in [("starter", &book[..24]), ("wizard", &book[96..])] {
        each(criterion, &format!("rate/{level}"), puzzles, |puzzle| {
            puzzle.challenge.rate() == Ok(puzzle.rating)
        });
        each(criterion, &format!("hint/{level}"), puzzles, |puzzle| {
            puzzle.challenge.hint().is_ok()
        });
        each(criterion, &format!("explain/{level}"), puzzles, |puzzle| {
            puzzle.challenge.explain().is_ok()
        });
    }
    each(criterion, "rate/empty", &[Board::EMPTY], |board| {
        board.rate().is_ok()
    });
    each(criterion, "hint/empty", &[Board::EMPTY], |board| {
        board.hint().is_ok()
    });

    let stuck: Vec<Board> = book[96..]
        .iter()
        .map(|puzzle| played_carelessly(puzzle.challenge))
        .collect();
    each(criterion, "obstacle", &stuck, |board| {
        board.obstacle().is_some()
    });
    each(criterion, "mistakes", &stuck, |board| {
        matches!(board.mistakes(Board::EMPTY), Mistakes::TakeBack(_))
    });
    each(criterion, "game/play-and-undo", &book[96..], |puzzle| {
        let mut game = Game::new(puzzle.challenge);
        puzzle
            .solution
            .placements()
            .for_each(|placement| _ = game.place(placement));
        game.board() == puzzle.solution && game.undo()
    });
}

/// Covers each cell in turn with whatever fits first.
fn played_carelessly(mut board: Board) -> Board {
    for cell in Cell::ALL {
        if let Some(&placement) = board.viable(cell).first() {
            board.place(placement).expect("a viable placement fits");
        }
    }
    board
}

fn generator(criterion: &mut Criterion) {
    let mut generator = Generator::new(3);
    for level in Level::ALL {
        each(
            criterion,
            &format!("generate/{level}"),
            &[level],
            |&level| generator.generate(level).rating.level() == level,
        );
    }
    each(criterion, "generate/minimal", &[()], |()| {
        generator.generate_minimal().challenge.piece_count() >= 2
    });
}

fn atlas(criterion: &mut Criterion, book: &[Puzzle]) {
    each(criterion, "atlas/build", &[Board::EMPTY], |&empty| {
        Atlas::new().count_solutions(empty) == 301_350
    });
    let (atlas, mut generator) = (Atlas::new(), Generator::new(4));
    each(criterion, "atlas/solve", book, |puzzle| {
        atlas.solutions(puzzle.challenge) == [puzzle.solution]
    });
    each(criterion, "atlas/next-placements", book, |puzzle| {
        atlas.next_placements(puzzle.challenge).len() == puzzle.challenge.unplaced().count()
    });
    each(criterion, "atlas/random", &[Board::EMPTY], |&empty| {
        atlas.random_solution(empty, &mut generator).is_some()
    });
}
