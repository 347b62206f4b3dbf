//! An agent that learns Blox from thousands of seeded games:
//! `cargo run --release --example blox_agent`.
//!
//! It is tabular Q-learning on the easy preset, and it is never told the rules.

use std::collections::HashMap;

use blox_core::{Cell, Direction, Generator, Outcome, Preset, Rules, State, Status};
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

const ROUNDS: usize = 6;
const GAMES: usize = 2_000;
const MOVES_PER_GAME: usize = 40;
const DISCOUNT: f32 = 0.9;

/// The player, the block and the hole.
type Observation = [Option<Cell>; 3];

fn observe(state: &State) -> Observation {
    [
        Some(state.player()),
        state.blocks().next(),
        state.holes().next(),
    ]
}

struct Agent {
    values: HashMap<Observation, [f32; 4]>,
    rng: ChaCha8Rng,
}

impl Agent {
    /// What each direction is thought to be worth. Hope makes it try the unknown.
    fn values(&mut self, state: &State) -> &mut [f32; 4] {
        self.values.entry(observe(state)).or_insert([1.0; 4])
    }

    /// The best direction and its worth, with ties broken at random.
    fn best(&mut self, state: &State) -> (Direction, f32) {
        let mut choices = Direction::ALL;
        choices.rotate_left(self.rng.next_u32() as usize % 4);
        let values = *self.values(state);
        let choices = choices.map(|direction| (direction, values[direction as usize]));
        let best = choices
            .into_iter()
            .max_by(|one, other| one.1.total_cmp(&other.1));
        best.expect("there are four directions")
    }

    fn play(&mut self, mut state: State) -> Status {
        for _ in 0..MOVES_PER_GAME {
            let (before, (direction, _)) = (state.clone(), self.best(&state));
            let worth = match state.move_player(direction) {
                Outcome::Filled => 1.0,
                Outcome::Died | Outcome::Blocked => -1.0,
                Outcome::Moved { .. } => DISCOUNT * self.best(&state).1,
                Outcome::GameOver => break,
            };
            self.values(&before)[direction as usize] = worth;
        }
        state.status()
    }
}

fn main() {
    let mut generator = Generator::new(1);
    let mut agent = Agent {
        values: HashMap::new(),
        rng: ChaCha8Rng::seed_from_u64(1),
    };
    for round in 1..=ROUNDS {
        let levels = (0..GAMES).map(|_| generator.generate(Preset::Easy, Rules::SinglePush).level);
        let endings = levels.map(|level| agent.play(level.start(Rules::SinglePush)));
        let wins = endings.filter(|&status| status == Status::Won).count();
        println!("Round {round}: won {wins} of {GAMES} games");
    }
}
