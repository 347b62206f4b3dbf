//! A solution as lettered blocks and their pushes, for a player who must make it somewhere else.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Write};

use crate::{
    rules::{Cell, Counted, Moves, State},
    text::{Notation, Zoom},
};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

impl State {
    /// A solution as NetHack's spoilers give one: the screen with its boulders lettered, and then
    /// their pushes, a line for each turn to another. Unlike a list of moves, that still holds when
    /// a monster has made the player step aside. It is `None` if more than 52 blocks are pushed.
    ///
    /// ```
    /// use blox_core::State;
    ///
    /// let state: State = "-------\n|@0..^|\n-------".parse()?;
    /// let text = state.spoiler(&"RRR".parse()?).unwrap();
    /// assert_eq!(text, "-------\n|@A..^|\n-------\n\nA  right 3: fills a pit");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spoiler(&self, solution: &Moves) -> Option<String> {
        let legs = self.legs(&self.regrouped(solution));
        let mut lettered: Vec<(Cell, char)> = Vec::new();
        let mut steps = String::new();
        for leg in &legs {
            let known = lettered.iter().find(|(block, _)| *block == leg.block);
            let letter = match known {
                Some(&(_, letter)) => letter,
                None => {
                    let letter = LETTERS.chars().nth(lettered.len())?;
                    lettered.push((leg.block, letter));
                    letter
                }
            };
            let runs = leg.pushes.chunk_by(|one, other| one.1 == other.1);
            let runs: Vec<_> = runs
                .map(|run| format!("{} {}", run[0].1.name(), run.len()))
                .collect();
            let ending = if leg.fills { ": fills a pit" } else { "" };
            write!(steps, "\n{letter}  {}{ending}", runs.join(", ")).ok()?;
        }
        let map = self.labelled(Zoom::MIN, Notation::NetHack, &lettered);
        Some(format!("{map}\n{steps}{}", Shortfall(self)))
    }
}

/// Sinking every block wins here, but in NetHack the way out needs every pit filled.
struct Shortfall<'a>(&'a State);

impl fmt::Display for Shortfall<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.holes_left().saturating_sub(self.0.blocks_left()) {
            0 => Ok(()),
            open => write!(
                f,
                "\n\nThat uses every boulder and leaves {} open. Is one hidden under a monster?",
                Counted(open, "pit")
            ),
        }
    }
}
