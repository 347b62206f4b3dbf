//! Generates a Blox level and solves it: `cargo run --example blox_generate -- DIFFICULTY SEED`.

use blox_core::{Aim, Budget, Difficulty, Generator, Rules, Verdict};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let difficulty: Difficulty = arguments.next().unwrap_or("30".into()).parse()?;
    let seed = arguments.next().unwrap_or("1".into()).parse()?;

    let puzzle = Generator::new(seed).generate(difficulty, Rules::SinglePush);
    let start = puzzle.level.start(puzzle.rules);
    println!("{start}");
    println!("It rates {}.", puzzle.rating.score());
    println!("The generator's solution: {}", puzzle.solution);

    for aim in [Aim::FewestPushes, Aim::FewestMoves] {
        match start.solve(aim, Budget::new()).verdict {
            Verdict::Solved { moves, .. } => {
                println!("Fewest {aim}, {}: {moves}", aim.cost(&moves));
            }
            Verdict::Unsolvable(reason) => println!("It cannot be won: {reason}."),
            Verdict::Unknown { limit, .. } => println!("No proof of the fewest {aim}: {limit}."),
        }
    }
    Ok(())
}
