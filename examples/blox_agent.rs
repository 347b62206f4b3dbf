//! An agent that learns Blox from thousands of seeded games:
//! `cargo run --release --example blox_agent`.
//!
//! It is tabular Q-learning on the easy preset. It sees planes and a mask, as a network would, and
//! is never told the rules. Last, it times that interface with random play on the hard preset.

use std::{collections::HashMap, hint::black_box, time::Instant};

use blox_core::{Direction, Generator, Outcome, Preset, Rules, State, Status};
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

const ROUNDS: usize = 6;
const GAMES: usize = 2_000;
const MOVES_PER_GAME: usize = 40;
const DISCOUNT: f32 = 0.9;
const TIMED_GAMES: usize = 250_000;

/// An easy room is 7 by 6 with its border.
type Observation = [u8; State::PLANES * 6 * 7];

fn observe(state: &State) -> Observation {
    let mut planes = [0; State::PLANES * 6 * 7];
    state
        .write_planes(&mut planes)
        .expect("the room is an easy one");
    planes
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

    /// The best safe direction and its worth, with ties broken at random.
    fn best(&mut self, state: &State) -> Option<(Direction, f32)> {
        let mut choices = Direction::ALL;
        choices.rotate_left(self.rng.next_u32() as usize % 4);
        let (values, is_safe) = (*self.values(state), state.safe_moves());
        let safe = choices.into_iter().filter(|&way| is_safe[way as usize]);
        safe.map(|way| (way, values[way as usize]))
            .max_by(|one, other| one.1.total_cmp(&other.1))
    }

    fn play(&mut self, mut state: State) -> Status {
        for _ in 0..MOVES_PER_GAME {
            let Some((direction, _)) = self.best(&state) else {
                break;
            };
            let (before, is_rewarded) =
                (state.clone(), state.outcome(direction) == Outcome::Filled);
            state.move_player(direction);
            self.values(&before)[direction as usize] = match is_rewarded {
                true => 1.0,
                false => self.best(&state).map_or(0.0, |(_, worth)| DISCOUNT * worth),
            };
        }
        state.status()
    }
}

/// Millions of steps a second, each of them the planes, the mask and a random safe move.
fn speed(generator: &mut Generator, rng: &mut ChaCha8Rng) -> f64 {
    let rules = Rules::SinglePush;
    let starts = Vec::from_iter(
        (0..100).map(|_| generator.generate(Preset::Hard, rules).level.start(rules)),
    );
    let mut planes = vec![0_u8; State::PLANES * 10 * 12];
    let began = Instant::now();
    for start in starts.iter().cycle().take(TIMED_GAMES) {
        let mut state = start.clone();
        for _ in 0..MOVES_PER_GAME {
            state
                .write_planes(black_box(&mut planes))
                .expect("the room is a hard one");
            // The first safe direction from a random one on, found without a branch.
            let (mask, draw) = (
                u32::from_le_bytes(state.safe_moves().map(u8::from)),
                rng.next_u32() % 4,
            );
            let place = (draw + mask.rotate_right(8 * draw).trailing_zeros() / 8) % 4;
            state.move_player(Direction::ALL[place as usize]);
        }
    }
    (TIMED_GAMES * MOVES_PER_GAME) as f64 / began.elapsed().as_secs_f64() / 1e6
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
    let speed = speed(&mut generator, &mut agent.rng);
    println!("Hard preset, with planes and mask: {speed:.0} million steps a second");
}
