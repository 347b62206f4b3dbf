//! Generates an IQFit challenge, and plays it through with a hint and its proof for every step.

use iqfit_core::{Detail, Game, Generator, HintStage, Level};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle = Generator::new(2027).generate_fair(Level::Junior);
    println!(
        "{}\nScore {}\n",
        puzzle.challenge.picture(),
        puzzle.rating.score()
    );

    let mut game = Game::new(puzzle.challenge);
    while let Ok(hint) = game.hint() {
        println!("{}\n", hint.explain(HintStage::Where));
        for scene in game.board().deduction()?.scenes(Detail::Chain) {
            println!("{}\n{}\n", scene.board.picture(), scene.caption);
        }
        game.place(hint.placement)?;
    }
    println!("{:?} in {} moves", game.status(), game.move_count());
    Ok(())
}
