//! Files of many levels, read a line at a time.

use alloc::string::String;
use core::{iter, str::FromStr};

use super::{
    LevelFault, ParseLevelError,
    draft::{Draft, Row},
};
use crate::rules::Level;

/// One map in a file, good or bad.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelEntry {
    /// The line of its first row, from 1.
    pub line: usize,
    /// The `;` line or title before it, without control characters and cut to
    /// [`LevelReader::MAX_TITLE`] characters.
    pub title: Option<String>,
    /// The level, or why the map is not one.
    pub level: Result<Level, ParseLevelError>,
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
    title: Option<String>,
    /// Set if the line before this map looks like a row that lost a wall.
    broken_row: Option<ParseLevelError>,
    progress: Progress,
}

#[derive(Clone, Debug, Default)]
enum Progress {
    #[default]
    BetweenMaps,
    Reading {
        first_line: usize,
        draft: Draft,
    },
    /// The map has been reported as bad, and its other rows are of no interest.
    Skipping,
}

impl LevelReader {
    /// The most characters of a title that are kept.
    pub const MAX_TITLE: usize = 200;

    /// A reader at the start of a file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next line, with or without its line end. Returns a map when this line ends it
    /// or shows it to be bad; each map is returned once.
    pub fn read_line(&mut self, line: &str) -> Option<LevelEntry> {
        self.lines_read += 1;
        // Files joined end to end have byte order marks in the middle too.
        let line = line.trim_start_matches('\u{feff}');
        match Row::recognise(line) {
            Some(row) => self.read_row(&row),
            None => self.read_separator(line),
        }
    }

    /// Ends the file, and returns the map that ran to its last line, if any.
    pub fn finish(&mut self) -> Option<LevelEntry> {
        self.read_separator("")
    }

    fn read_row(&mut self, row: &Row<'_>) -> Option<LevelEntry> {
        if let Progress::BetweenMaps = self.progress {
            self.progress = Progress::Reading {
                first_line: self.lines_read,
                draft: Draft::new(self.lines_read, row),
            };
        }
        let Progress::Reading { first_line, draft } = &mut self.progress else {
            return None;
        };
        let (line, error) = (*first_line, draft.add(row).err()?);
        self.progress = Progress::Skipping;
        Some(self.entry(line, Err(error)))
    }

    fn read_separator(&mut self, line: &str) -> Option<LevelEntry> {
        let gap = Row::missing_wall(line);
        let broken_row = gap.map(|column| LevelFault::OpenBorder.at(self.lines_read, column));
        let entry = match core::mem::take(&mut self.progress) {
            Progress::Reading { first_line, draft } => {
                // Such a line cuts a map in two, and is the true fault of both halves.
                let cause = broken_row.or(self.broken_row);
                let level = draft.finish().map_err(|error| cause.unwrap_or(error));
                Some(self.entry(first_line, level))
            }
            Progress::BetweenMaps | Progress::Skipping => None,
        };
        self.broken_row = broken_row;
        if let Some(title) = title_in(line).filter(|_| gap.is_none()) {
            self.title = Some(title);
        }
        entry
    }

    fn entry(&mut self, line: usize, level: Result<Level, ParseLevelError>) -> LevelEntry {
        let title = self.title.take();
        LevelEntry { line, title, level }
    }
}

fn title_in(line: &str) -> Option<String> {
    let text = line.trim().trim_start_matches(';').trim_start();
    let spaced = text.chars().map(|letter| match letter {
        '\t' => ' ',
        other => other,
    });
    let printable = spaced.filter(|letter| !letter.is_control());
    let title: String = printable.take(LevelReader::MAX_TITLE).collect();
    (!title.is_empty()).then_some(title)
}

impl Level {
    /// Every map in the text of a file. A bad one does not lose the rest.
    ///
    /// ```
    /// use blox_core::Level;
    ///
    /// let file = "; no hole\nXXXX\nXP*X\nXXXX\n\nIn XSB\n#####\n#@$.#\n#####\n";
    /// let entries: Vec<_> = Level::parse_all(file).collect();
    /// assert!(entries[0].level.is_err() && entries[1].level.is_ok());
    /// assert_eq!(entries[1].title.as_deref(), Some("In XSB"));
    /// ```
    pub fn parse_all(text: &str) -> impl Iterator<Item = LevelEntry> {
        let mut reader = LevelReader::new();
        // A lone carriage return ends a line too.
        let lines = text.lines().flat_map(|line| line.trim_end().split('\r'));
        let lines = lines.chain(iter::once(""));
        lines.filter_map(move |line| reader.read_line(line))
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    /// Reads a text that holds exactly one map, with any titles or comments around it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut entries = Self::parse_all(text);
        let level = entries.next().ok_or(LevelFault::NoLevel.at(1, 1))?.level?;
        match entries.next() {
            None => Ok(level),
            Some(second) => Err(LevelFault::SecondLevel.at(second.line, 1)),
        }
    }
}
