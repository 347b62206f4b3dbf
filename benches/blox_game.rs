//! Every operation of `blox-core` but solving, on seeded levels. Each time is for one operation.

#[path = "support/timing.rs"]
mod timing;

use std::{hash::BuildHasher, hint::black_box};

use blox_core::{
    Budget, Cell, Difficulty, Direction, Game, Generator, Level, Preset, Puzzle, Rules, State,
    Status, Target,
};
use criterion::Criterion;
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};
use rustc_hash::FxBuildHasher;
use timing::{brief, each};

const RULES: Rules = Rules::SinglePush;

fn main() {
    let mut criterion = brief();
    for size in [12, 128] {
        let level = scattered(size);
        moves(&mut criterion, &level);
        text(&mut criterion, &level);
    }
    agent::<u8>(&mut criterion, "u8");
    agent::<f32>(&mut criterion, "f32");
    generator(&mut criterion);
    for target in [Preset::Hard.into(), difficulty(30), difficulty(100)] {
        help(&mut criterion, target);
    }
    criterion.final_summary();
}

fn difficulty(number: u8) -> Target {
    Difficulty::new(number).expect("it is from 1 to 100").into()
}

/// A square room with a block on every ninth cell, and one hole in a corner.
fn scattered(size: usize) -> Level {
    let symbol = |row: usize, column: usize| match (row, column) {
        _ if [row, column]
            .iter()
            .any(|place| [0, size - 1].contains(place)) =>
        {
            'X'
        }
        (1, 1) => 'O',
        _ if (row, column) == (size / 2, size / 2) => 'P',
        _ if row % 3 == 1 && column % 3 == 1 => '*',
        _ => ' ',
    };
    let row = |row| String::from_iter((0..size).map(|column| symbol(row, column))) + "\n";
    String::from_iter((0..size).map(row))
        .parse()
        .expect("it is a level")
}

/// Random directions, too many for a processor to learn, that never end the game.
fn wander(level: &Level) -> Vec<Direction> {
    let (mut rng, mut game) = (
        ChaCha8Rng::seed_from_u64(1),
        Game::new(level.clone(), RULES),
    );
    let ways = (0..100_000).map(|_| Direction::ALL[rng.next_u32() as usize % 4]);
    let keeps_playing = |&way: &Direction| {
        game.move_player(way);
        game.status() == Status::Playing || !game.undo()
    };
    ways.filter(keeps_playing).collect()
}

fn moves(criterion: &mut Criterion, level: &Level) {
    let name = |operation: &str| format!("{operation}/{0}x{0}", level.width());
    let (start, ways) = (
        level.start(RULES),
        Vec::from_iter(wander(level).into_iter().enumerate()),
    );
    let mut state = start.clone();
    each(criterion, &name("move"), &ways, |&(place, way)| {
        if place == 0 {
            state = start.clone();
        }
        black_box(state.move_player(way));
        state.status() == Status::Playing
    });
    let mut game = Game::new(level.clone(), RULES);
    each(
        criterion,
        &name("move with history"),
        &ways,
        |&(place, way)| {
            if place == 0 {
                game = Game::new(level.clone(), RULES);
            }
            black_box(game.move_player(way));
            game.status() == Status::Playing
        },
    );
    let (hash, starts) = (FxBuildHasher.hash_one(&start), [start]);
    each(criterion, &name("clone"), &starts, |start| {
        black_box(start.clone()).holes_left() == 1
    });
    each(criterion, &name("hash"), &starts, |start| {
        FxBuildHasher.hash_one(start) == hash
    });
    each(criterion, &name("path"), &starts, |start| {
        start.path_to(Cell::new(2, 1)).is_some()
    });
}

/// A step of an agent that reads the mask and the planes, and makes a random safe move. It starts
/// another of 64 hard rooms after 128 moves, so that the processor cannot learn the game.
fn agent<T: From<u8> + Copy>(criterion: &mut Criterion, values: &str) {
    let mut generator = Generator::new(1);
    let starts =
        Vec::from_iter((0..64).map(|_| generator.generate(Preset::Hard, RULES).level.start(RULES)));
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let draws = Vec::from_iter((0..1 << 17).map(|step: usize| (step, rng.next_u32() % 4)));
    let (mut state, mut planes) = (starts[0].clone(), vec![T::from(0); State::PLANES * 10 * 12]);
    each(
        criterion,
        &format!("agent step/hard, {values}"),
        &draws,
        |&(step, draw)| {
            if step % 128 == 0 {
                state = starts[step / 128 % starts.len()].clone();
            }
            let is_written = state.write_planes(black_box(&mut planes)).is_ok();
            let mask = u32::from_le_bytes(state.safe_moves().map(u8::from));
            let place = (draw + mask.rotate_right(8 * draw).trailing_zeros() / 8) % 4;
            let outcome = state.move_player(Direction::ALL[place as usize]);
            is_written && (outcome.is_move() && state.status() != Status::Died || mask == 0)
        },
    );
}

fn text(criterion: &mut Criterion, level: &Level) {
    let name = |operation: &str| format!("{operation}/{0}x{0}", level.width());
    let text = level.to_string();
    each(criterion, &name("read"), &[&text], |text| {
        text.parse().as_ref() == Ok(level)
    });
    each(criterion, &name("write"), &[level], |level| {
        level.to_string() == text
    });
}

fn wins(puzzle: &Puzzle) -> bool {
    puzzle.level.start(RULES).verify(&puzzle.solution).is_ok()
}

fn generator(criterion: &mut Criterion) {
    let difficulties = [1, 30, 60, 100].map(difficulty);
    for target in Preset::ALL
        .map(Target::from)
        .into_iter()
        .chain(difficulties)
    {
        let mut generator = Generator::new(1);
        each(
            criterion,
            &format!("generate/{target}"),
            &[target],
            |&target| wins(&generator.generate(target, RULES)),
        );
    }
}

fn help(criterion: &mut Criterion, target: Target) {
    let mut generator = Generator::new(2);
    let starts =
        Vec::from_iter((0..10).map(|_| generator.generate(target, RULES).level.start(RULES)));
    each(criterion, &format!("hint/{target}"), &starts, |start| {
        start.hint(Budget::QUICK).is_ok()
    });
    each(criterion, &format!("par/{target}"), &starts, |start| {
        start.par(Budget::QUICK).is_some()
    });
    each(criterion, &format!("rate/{target}"), &starts, |start| {
        start.rate(Budget::new()).is_ok()
    });
}
