//! All work that a frame must not wait for. A task and its result cross to a worker as JSON.

use blox_core::{Level, Rules};
use serde::{Deserialize, Serialize};
use serde_json::to_string;
use wasm_bindgen::prelude::*;

use crate::{blox, iqfit};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    /// Gives an `Answer`.
    IqfitSearch(iqfit_core::Request),
    BloxSearch(blox_core::Request),
    /// Gives the `Visit` to a puzzle from this origin and seed.
    IqfitStart(iqfit_core::Origin, u64),
    BloxStart(blox_core::Origin, Rules, u64),
    /// Gives the editor's `Review`.
    BloxReview(Level, Rules),
}

/// Performs a task. `site/worker.js` calls this.
#[wasm_bindgen]
pub fn perform(task: &str) -> Result<String, JsError> {
    Ok(match serde_json::from_str(task)? {
        Task::IqfitSearch(request) => to_string(&request.answer()),
        // A search is abandoned by ending its worker.
        Task::BloxSearch(request) => to_string(&request.answer(&|| false)),
        Task::IqfitStart(origin, seed) => {
            let attempt = origin.start(&mut iqfit_core::Generator::new(seed));
            to_string(&attempt.as_ref().map(iqfit::visit))
        }
        Task::BloxStart(origin, rules, seed) => {
            let attempt = origin.start(&mut blox_core::Generator::new(seed), rules);
            to_string(&attempt.as_ref().map(blox::visit))
        }
        Task::BloxReview(level, rules) => to_string(&blox::Review::of(&level.start(rules))),
    }?)
}
