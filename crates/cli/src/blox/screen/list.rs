//! A file of levels that is open for play.

use std::path::{self, Path};

use blox_core::Rules;

use crate::blox::levels::{self, Listed};

/// The levels of a file.
pub(super) struct List {
    pub file: String,
    pub levels: Vec<Listed>,
    /// What is wrong with the others, until the player has been told.
    pub faults: Vec<String>,
}

impl List {
    pub fn open(path: &Path) -> anyhow::Result<List> {
        let (levels, faults) = levels::playable(path, Rules::default())?;
        Ok(List {
            file: path::absolute(path)?.display().to_string(),
            levels,
            faults,
        })
    }
}
