//! The `serde` form of a rating.

use super::{Level, Rating, effort, steps::MOST_STEPS};

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Rating")]
pub(super) struct Stored {
    level: Level,
    score: u32,
    steps: usize,
}

impl From<Rating> for Stored {
    fn from(rating: Rating) -> Stored {
        Stored {
            level: rating.level(),
            score: rating.score,
            steps: rating.steps,
        }
    }
}

impl TryFrom<Stored> for Rating {
    type Error = &'static str;

    fn try_from(
        Stored {
            level,
            score,
            steps,
        }: Stored,
    ) -> Result<Rating, Self::Error> {
        let rating = Rating { score, steps };
        let agree = steps <= MOST_STEPS && effort(steps) <= score && rating.level() == level;
        agree
            .then_some(rating)
            .ok_or("the level, the score and the steps do not agree")
    }
}
