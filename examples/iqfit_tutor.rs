//! Generates an IQFit challenge, and plays it through with a reason for every step.

use iqfit_core::{Game, Generator, HintStage, Level, MoveError};

fn main() -> Result<(), MoveError> {
    let puzzle = Generator::new(2027).generate(Level::Junior);
    println!(
        "{}\nScore {}\n",
        puzzle.challenge.picture(),
        puzzle.rating.score()
    );

    let mut game = Game::new(puzzle.challenge);
    while let Ok(hint) = game.hint() {
        for stage in HintStage::ALL {
            println!("{}", hint.explain(stage));
        }
        game.place(hint.placement)?;
        println!("\n{}\n", game.board().picture());
    }
    println!("{:?} in {} moves", game.status(), game.move_count());
    Ok(())
}
