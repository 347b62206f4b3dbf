//! Writing a level for a file, with its title and its rule.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::{Notation, Zoom, title};
use crate::rules::{Level, Rules};

/// A level as a file holds it; see [`Level::written`]. It has no line break after the last row, and
/// levels in one file need a blank line between them.
#[derive(Clone, Debug)]
#[must_use]
pub struct Written<'a> {
    level: &'a Level,
    notation: Notation,
    title: Option<String>,
    rules: Rules,
    zoom: Zoom,
    is_one_line: bool,
}

impl Level {
    /// The level as text that reads back with the same title and rules.
    ///
    /// ```
    /// use blox_core::{Level, Notation, Rules};
    ///
    /// let level: Level = "XXXXX\nXP*OX\nXXXXX".parse()?;
    /// let text = level.written(Notation::Sokoban).title("Apple").rules(Rules::MultiPush);
    /// assert_eq!(text.to_string(), "; Apple\n; Rules: multi-push\n#####\n#@$.#\n#####");
    /// # Ok::<(), blox_core::ParseLevelError>(())
    /// ```
    pub fn written(&self, notation: Notation) -> Written<'_> {
        Written {
            level: self,
            notation,
            title: None,
            rules: Rules::default(),
            zoom: Zoom::MIN,
            is_one_line: false,
        }
    }
}

impl Written<'_> {
    /// Gives it a title, which is kept to one line of printable text. An empty one is none.
    pub fn title(self, title: &str) -> Self {
        let title = title::title_in(title);
        Self { title, ..self }
    }

    /// Says which rules it is for. The default rules need no note.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Puts the map and its rules on one line, as [`Level::one_line`] does.
    pub fn on_one_line(self) -> Self {
        Self {
            is_one_line: true,
            ..self
        }
    }

    /// Scales the map, which makes it a picture that does not read back.
    pub fn zoom(self, zoom: Zoom) -> Self {
        Self { zoom, ..self }
    }
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            let would_be_misread = title.starts_with(';')
                || title::is_ornament(title)
                || title::is_note_in_comment(title);
            let key = if would_be_misread { "Title: " } else { "" };
            writeln!(f, "; {key}{title}")?;
        }
        if self.is_one_line {
            return f.write_str(&self.level.one_line(self.rules));
        }
        if self.rules != Rules::default() {
            writeln!(f, "; Rules: {}", self.rules)?;
        }
        let map = self.level.picture(self.zoom, self.notation).to_string();
        if let [top, next] = Vec::from_iter(map.lines().take(2))[..]
            && self.title.is_none()
            && title::is_numeral(top)
            && next.trim().len() > top.trim().len()
            && next.trim().chars().all(|symbol| symbol == 'X')
        {
            // Or else the top row would be read as the title.
            writeln!(f, "; Title:")?;
        }
        f.write_str(&map)
    }
}
