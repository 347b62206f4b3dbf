//! Solves an IQFit challenge: `cargo run --example iqfit_solve -- n33SS30N`.

use iqfit_core::{Board, Uniqueness};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::env::args().nth(1).unwrap_or("n33SS30N".into());
    let challenge: Board = text.parse()?;
    println!("{}\n", challenge.picture());

    match challenge.solve_unique() {
        Uniqueness::One(solution) => {
            println!("{}\n\nThe only solution is {solution}.", solution.picture());
        }
        Uniqueness::Several(first, _) => {
            let count = challenge.count_solutions();
            println!(
                "{}\n\n{first} is one of {count} solutions.",
                first.picture()
            );
        }
        Uniqueness::None => {
            if let Some(obstacle) = challenge.obstacle() {
                println!("There is no solution: {obstacle}.");
            }
        }
    }
    Ok(())
}
