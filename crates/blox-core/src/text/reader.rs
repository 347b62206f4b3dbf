//! Files of many levels, read a line at a time.
//!
//! [`map_line`] says how much a line looks like a [`row`] or several. A [`draft`] gathers the rows of
//! one map, and its [`layout`] makes them a level, with the help of [`nethack`] for that game's
//! screen. All other lines are [`notes`].

mod draft;
mod layout;
mod map_line;
mod nethack;
mod notes;
mod row;

use alloc::{borrow::Cow, string::String};

use self::{
    draft::{Draft, Interruption},
    map_line::{Likeness, MapLine},
    notes::{About, Notes},
};
use super::{
    LevelFault, Notation, ParseLevelError, SavedSolutions, one_line,
    title::{is_message, is_numeral, title_line},
};
use crate::rules::{Level, Rules};

/// One map in a file, good or bad, with what the text around it says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelEntry {
    /// The line of its first row, from 1.
    pub line: usize,
    /// Its `Title:` note, or else the title line or first `;` line before it; without control
    /// characters, and cut to [`LevelReader::MAX_TITLE`] characters.
    pub title: Option<String>,
    /// The level, or why the map is not one.
    pub level: Result<Level, ParseLevelError>,
    /// The rules that its `Rules:` note names.
    pub rules: Option<Rules>,
    /// The characters that it is drawn with.
    pub notation: Notation,
    /// The solutions that follow it.
    pub solutions: SavedSolutions,
}

/// Reads a file of levels a line at a time, in steady memory. For text that is already in memory
/// there is [`Level::parse_all`].
///
/// ```
/// use blox_core::LevelReader;
///
/// let mut reader = LevelReader::new();
/// for line in ["; first", "XXXXX", "XP*OX", "XXXXX"] {
///     assert!(reader.read_line(line).is_none());
/// }
/// let entry = reader.finish().unwrap();
/// assert_eq!(entry.title.as_deref(), Some("first"));
/// assert_eq!(entry.level?.width(), 5);
/// # Ok::<(), blox_core::ParseLevelError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct LevelReader {
    lines_read: usize,
    /// The last map. Notes and solutions follow it, so it is held until the next one.
    map: Option<Map>,
    /// Rows since then that are not a map so far.
    candidate: Option<Draft>,
    /// A row of the candidate that is a title if a map can do without it, with its line.
    heading: Option<(usize, String)>,
    /// Where titles are not wanted, a top row of `X`, `XX` or `XXX` is never taken for one.
    pub(super) ignores_numerals: bool,
    notes: Notes,
}

#[derive(Clone, Debug)]
enum Map {
    Drawn {
        draft: Draft,
        heading: Option<(usize, String)>,
    },
    /// From this line on, the file is in a format that we do not read.
    OtherFormat(usize),
}

impl LevelReader {
    /// The most characters of a title that are kept.
    pub const MAX_TITLE: usize = 200;

    /// A reader at the start of a file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next line, with or without its line end. Returns a map when this line shows that
    /// another has begun, since notes may follow it until then; each map is returned once.
    pub fn read_line(&mut self, line: &str) -> Option<LevelEntry> {
        self.lines_read += 1;
        let (number, line) = (self.lines_read, plain_spaces(line));
        if matches!(self.map, Some(Map::OtherFormat(_))) || line.trim_start().starts_with("::") {
            return None;
        }
        if is_other_format(line.trim()) {
            return self.start(Map::OtherFormat(number));
        }
        if line.starts_with("```") {
            // A fence in Markdown parts a map from neither its title nor its notes.
            self.interrupt(Interruption::Blank);
            return None;
        }
        let (text, comment) = match line.split_once(';') {
            Some((text, comment)) => (text, Some(comment)),
            None => (&*line, None),
        };
        if text.trim().is_empty() {
            self.interrupt(Interruption::Blank);
            match comment {
                Some(comment) => self.notes.comment(number, comment),
                None => self.notes.blank_line(),
            }
            return None;
        }
        if let Some((rows, rules)) = one_line::rows(text) {
            return self.read_one_line(&rows, rules);
        }
        if self.extend_map(text) {
            (comment.into_iter()).for_each(|comment| self.notes.comment_on_row(number, comment));
            return None;
        }
        // In words, a semicolon starts a comment only after a space.
        let words = line.split(" ;").next().unwrap_or_default();
        let notation = self.candidate.as_ref().map(|draft| draft.notation);
        let found = notation.and_then(|notation| MapLine::new(number, text, notation));
        let found = found.filter(|found| found.likeness > Likeness::Words);
        match found.or_else(|| MapLine::in_any(number, text)) {
            Some(found) if found.likeness > Likeness::Words || found.is_walled() => {
                self.extend_candidate(found, words, comment)
            }
            _ => {
                self.interrupt(Interruption::Text(number));
                self.candidate = None;
                self.notes.text(number, words);
                None
            }
        }
    }

    /// Ends the file, and returns its last map, if it has one.
    pub fn finish(&mut self) -> Option<LevelEntry> {
        self.interrupt(Interruption::Blank);
        self.candidate = None;
        Some(self.map.take()?.into_entry(self.notes.finish()?))
    }

    /// Adds the line to the last map, if it belongs there.
    fn extend_map(&mut self, text: &str) -> bool {
        let (Some(Map::Drawn { draft, .. }), None) = (&mut self.map, &self.candidate) else {
            return false;
        };
        let found = MapLine::new(self.lines_read, text, draft.notation);
        let Some(found) = found.filter(|found| draft.continues_with(found)) else {
            return false;
        };
        draft.add(found);
        self.notes.map_goes_on();
        true
    }

    /// Takes a line that may start a map, or may be a banner, a rule or a title.
    fn extend_candidate(
        &mut self,
        found: MapLine,
        words: &str,
        comment: Option<&str>,
    ) -> Option<LevelEntry> {
        let (number, notation) = (self.lines_read, found.notation);
        if self
            .candidate
            .as_ref()
            .is_some_and(|draft| draft.notation != notation)
        {
            self.interrupt(Interruption::Text(number));
            self.candidate = None;
        }
        let mut draft = self
            .candidate
            .take()
            .unwrap_or_else(|| Draft::new(notation));
        let is_first = draft.latest().is_empty();
        if let Some((line, numeral)) = &self.heading
            && line + 1 == number
            && is_numeral(numeral)
        {
            // A top wall is seldom shorter than a solid row below it.
            if found.rows[0].is_solid() && found.rows[0].glyphs.len() > numeral.len() {
                draft.may_start_here();
            } else {
                self.heading = None;
            }
        }
        (comment.into_iter()).for_each(|comment| self.notes.comment(number, comment));
        let is_words =
            found.likeness == Likeness::Words || (is_first && found.likeness == Likeness::Damaged);
        draft.add(found);
        if draft.is_map() {
            let heading = self.heading.take();
            return self.start(Map::Drawn { draft, heading });
        }
        let may_be_numeral = is_first && !self.ignores_numerals && self.notes.may_have_title_next();
        if is_words || (may_be_numeral && is_numeral(words)) {
            self.heading.get_or_insert((number, words.trim().into()));
        }
        if is_words {
            draft.may_start_here();
        }
        self.candidate = Some(draft);
        None
    }

    /// A level on one line is complete in itself.
    fn read_one_line(&mut self, rows: &str, rules: Rules) -> Option<LevelEntry> {
        let mut draft = Draft::new(Notation::Blox);
        draft.add(MapLine::new(self.lines_read, rows, Notation::Blox)?);
        draft.interruption = Interruption::Text(self.lines_read);
        self.interrupt(Interruption::Blank);
        let entry = self.start(Map::Drawn {
            draft,
            heading: None,
        });
        if rules.multi_push() {
            self.notes.set_rules(rules);
        }
        entry
    }

    /// Marks a line that is no row. Rows before it that made no map were a title or an ornament.
    fn interrupt(&mut self, interruption: Interruption) {
        if let Some(Map::Drawn { draft, .. }) = &mut self.map {
            draft.interruption = draft.interruption.max(interruption);
        }
        if let Some(draft) = self
            .candidate
            .as_mut()
            .filter(|draft| draft.interruption == Interruption::None)
        {
            draft.may_start_here();
            draft.interruption = Interruption::Blank;
            self.notes.blank_line();
        }
        if let Some((line, heading)) = self.heading.take() {
            self.notes.text(line, &heading);
        }
    }

    /// Holds a new map, and returns the one before it.
    fn start(&mut self, map: Map) -> Option<LevelEntry> {
        self.candidate = None;
        let about = self.notes.start_map(match &map {
            Map::Drawn { draft, .. } => draft.notation,
            Map::OtherFormat(_) => Notation::Blox,
        });
        Some(self.map.replace(map)?.into_entry(about?))
    }
}

impl Map {
    fn into_entry(self, about: About) -> LevelEntry {
        let (notation, (line, level), heading) = match self {
            Self::Drawn { draft, heading } => (draft.notation, draft.finish(), heading),
            Self::OtherFormat(line) => (
                Notation::Blox,
                (line, Err(LevelFault::OtherFormat.at(line, 1))),
                None,
            ),
        };
        let heading = heading.filter(|(above, _)| *above < line);
        let heading = heading.and_then(|(_, text)| title_line(&text));
        let heading = heading.filter(|text| notation != Notation::NetHack || !is_message(text));
        let rules = about.keys.rules.transpose();
        LevelEntry {
            line,
            title: about.keys.title.or(heading).or(about.name),
            level: level.and_then(|level| rules.map(|_| level)),
            rules: rules.unwrap_or_default(),
            notation,
            solutions: about.solutions,
        }
    }
}

/// The line with no-break spaces as spaces, and without byte order marks, which files that were
/// joined end to end have in the middle too.
fn plain_spaces(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return line.into();
    }
    let line = line.trim_start_matches('\u{feff}');
    line.replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ").into()
}

/// A line that only SLC's XML has, or only `PuzzleScript`.
fn is_other_format(line: &str) -> bool {
    let tags = [
        "<?xml",
        "<SokobanLevels",
        "<LevelCollection",
        "<Level ",
        "<L>",
    ];
    tags.iter().any(|tag| line.starts_with(tag)) || line.eq_ignore_ascii_case("collisionlayers")
}
