//! The pages that lead to a game. Each draws itself and says what an input picks; `app` acts on it.

pub mod menu;
pub mod picker;
pub mod prompt;
pub mod unfinished;
