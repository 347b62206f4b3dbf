//! A level on one line, in characters that no link or chat message changes.

use alloc::string::{String, ToString};

use super::run_length;
use crate::rules::{Level, Rules};

/// Each character of Blox notation that has to be replaced, and what stands for it.
const STAND_INS: [(char, char); 3] = [(' ', '-'), ('*', 'b'), ('|', '_')];
const MULTI_PUSH: &str = "_multi-push";

impl Level {
    /// The level and its rules as one word of letters, digits, `-` and `_`, which every reader of
    /// levels takes. It is Blox notation with run-lengths, `-` for floor, `b` for a block and `_`
    /// between rows.
    ///
    /// ```
    /// use blox_core::{Level, Rules};
    ///
    /// let level: Level = "XXXXXXXX\nXP** OOX\nXXXXXXXX".parse()?;
    /// let line = level.one_line(Rules::MultiPush);
    /// assert_eq!(line, "8X_XP2b-2OX_8X_multi-push");
    ///
    /// let entry = Level::parse_all(&line).next().unwrap();
    /// assert_eq!((entry.level?, entry.rules), (level, Some(Rules::MultiPush)));
    /// # Ok::<(), blox_core::ParseLevelError>(())
    /// ```
    pub fn one_line(&self, rules: Rules) -> String {
        let rows = self.to_string().replace('\n', "|");
        let mut line = run_length::compress(&replaced(&rows, STAND_INS));
        // A leading dash would be taken for an option, or for a bullet.
        if line.starts_with('-') {
            line.insert(0, '1');
        }
        line + if rules.multi_push() { MULTI_PUSH } else { "" }
    }
}

fn replaced(text: &str, pairs: [(char, char); 3]) -> String {
    let replacement = |symbol| {
        pairs
            .iter()
            .find(|pair| pair.0 == symbol)
            .map_or(symbol, |pair| pair.1)
    };
    text.chars().map(replacement).collect()
}

/// If the line is in this form, its rows in Blox notation joined by `|`, and its rules.
pub(super) fn rows(line: &str) -> Option<(String, Rules)> {
    let (word, rules) = match line.trim().strip_suffix(MULTI_PUSH) {
        Some(word) => (word, Rules::MultiPush),
        None => (line.trim(), Rules::SinglePush),
    };
    let is_symbol = |symbol: char| symbol.is_ascii_digit() || "XPOb-_".contains(symbol);
    let rows = word.split('_').filter(|row| row.contains('X'));
    (word.chars().all(is_symbol) && rows.count() > 1 && word.contains(['P', 'O', 'b'])).then(|| {
        (
            replaced(word, STAND_INS.map(|(ours, theirs)| (theirs, ours))),
            rules,
        )
    })
}
