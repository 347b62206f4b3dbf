//! Drives a Blox game from code: `cargo run --example blox_drive`.

use blox_core::{Budget, Direction, Game, Hint, Level, Rules};

const MAP: &str = "\
XXXXXXX
X     X
X O * X
X   P X
X     X
XXXXXXX";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level: Level = MAP.parse()?;
    let mut game = Game::new(level, Rules::SinglePush);

    for direction in [Direction::Up, Direction::Up] {
        println!("{}: {:?}", direction.name(), game.move_player(direction));
    }
    println!("{}", game.state());
    if let Some(reason) = game.state().obstacle(Budget::QUICK) {
        println!("That was a mistake: {reason}. Undoing it.");
        game.undo();
    }

    while let Ok(Hint { moves, .. }) = game.hint(Budget::QUICK) {
        println!("Following the hint {moves}");
        game.replay(&moves)?;
    }
    println!("{}", game.state());
    println!(
        "{:?} in {} moves: {}",
        game.status(),
        game.move_count(),
        game.moves()
    );
    Ok(())
}
