//! Reaching a difficulty by small random changes to a level, each one rated.

use crate::{
    Difficulty, Level, Rating, Rules, Tile,
    dice::Dice,
    model::{Manner, Model},
    sketch::Sketch,
};

/// A level that needs more thought than this is passed over.
const POSITIONS: usize = 1_500;
/// The most positions that one climb may meet.
const WORK: usize = 400_000;

/// A solvable level with its rating.
#[derive(Clone)]
struct Candidate {
    sketch: Sketch,
    level: Level,
    rating: Rating,
}

pub(crate) struct Climb<'a> {
    dice: Dice<'a>,
    model: Model,
    rules: Rules,
    aim: usize,
    work: usize,
}

impl<'a> Climb<'a> {
    pub(crate) fn run(dice: Dice<'a>, difficulty: Difficulty, rules: Rules) -> (Level, Rating) {
        let mut climb = Self {
            dice,
            model: Model::default(),
            rules,
            aim: difficulty.get().into(),
            work: 0,
        };
        let mut current = climb.first();
        let mut best = current.clone();
        while climb.miss(&best) > 0 && climb.work < WORK {
            let Some(next) = climb.changed(&current) else {
                continue;
            };
            if climb.miss(&next) < climb.miss(&best) {
                best = next.clone();
            }
            if climb.miss(&next) <= climb.miss(&current) + climb.dice.below(3) {
                current = next;
            }
        }
        (best.level, best.rating)
    }

    fn miss(&self, candidate: &Candidate) -> usize {
        (candidate.rating.score() as usize).abs_diff(self.aim)
    }

    fn first(&mut self) -> Candidate {
        let height = 4 + self.dice.below(3) as u8;
        let width = (30 + self.aim / 8 + self.dice.below(10)) as u8 / height;
        loop {
            let mut sketch = Sketch::open_room(width, height, 1, &mut self.dice);
            for _ in 0..width * height / 3 {
                sketch.flip_wall(&mut self.dice);
            }
            if let Some(candidate) = self.rated(&sketch) {
                return candidate;
            }
        }
    }

    fn changed(&mut self, from: &Candidate) -> Option<Candidate> {
        let mut sketch = from.sketch.clone();
        let dice = &mut self.dice;
        self.work += 1;
        match dice.below(8) {
            0..=2 => sketch.flip_wall(dice),
            3 | 4 => sketch.move_thing(Tile::Block, dice),
            5 => sketch.move_thing(Tile::Hole, dice),
            6 if sketch.pairs() < 2 + self.aim / 20 => sketch.add_pair(dice),
            _ => sketch.move_player(dice),
        }?;
        self.rated(&sketch)
    }

    fn rated(&mut self, sketch: &Sketch) -> Option<Candidate> {
        let sketch = sketch.tidied()?;
        let level = sketch.level();
        let state = level.start(self.rules);
        let rating = Rating::by_model(&mut self.model, &state, Manner::Thorough, POSITIONS);
        self.work += 10 + self.model.positions_met();
        Some(Candidate {
            sketch,
            level,
            rating: rating?,
        })
    }
}
