//! One line of a file, seen as rows of a map: how much it looks like that, and what it holds.

use alloc::{string::String, vec, vec::Vec};

use super::{
    LevelFault, Notation, ParseLevelError,
    notation::Glyph,
    run_length::{self, ExpandError},
};
use crate::rules::Level;

pub(super) const MAX_SIZE: usize = Level::MAX_SIZE as usize;

/// One row of a map, without the space before and after it.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    /// The indentation up to its last tab. Tabs have no one width, so rows line up only if they
    /// all start with the same.
    pub(super) tabs: String,
    /// How many characters come before the first glyph.
    pub(super) indent: usize,
    /// Cut off just past the limit.
    pub(super) glyphs: Vec<Glyph>,
    /// Whether its line has run-lengths or other rows, so that its columns are not the line's.
    is_packed: bool,
    /// What is wrong with the characters of its line.
    pub(super) fault: Option<ParseLevelError>,
}

impl Row {
    fn new(line: usize, text: &str, notation: Notation, is_packed: bool) -> Self {
        let is_margin = |symbol: char| symbol.is_whitespace() || notation.is_blank(symbol);
        let body = text.trim_start_matches(is_margin);
        let indent = &text[..text.len() - body.len()];
        let symbols = body.trim_end_matches(is_margin).chars().take(MAX_SIZE + 1);
        let mut glyphs = Vec::with_capacity(body.len().min(MAX_SIZE + 1));
        glyphs.extend(symbols.map(|symbol| notation.glyph(symbol)));
        Self {
            line,
            tabs: indent.trim_end_matches(|symbol| symbol != '\t').into(),
            indent: indent.chars().count(),
            glyphs,
            is_packed,
            fault: None,
        }
    }

    /// A fault at a column of this row, counted from 0 with the indentation.
    pub(super) fn error(&self, fault: LevelFault, column: usize) -> ParseLevelError {
        fault.at(self.line, if self.is_packed { 1 } else { column + 1 })
    }

    /// The column after the last glyph.
    pub(super) fn end(&self) -> usize {
        self.indent + self.glyphs.len()
    }

    pub(super) fn is_solid(&self) -> bool {
        self.glyphs.iter().all(|&glyph| glyph == Glyph::Wall)
    }

    /// How many of its two ends are one of these.
    fn ends(&self, edges: &[Glyph]) -> usize {
        let ends = [self.glyphs.first(), self.glyphs.last()];
        ends.into_iter()
            .flatten()
            .filter(|end| edges.contains(end))
            .count()
    }

    fn is_walled(&self) -> bool {
        self.glyphs.is_empty() || self.ends(&[Glyph::Wall]) == 2
    }
}

impl Notation {
    fn is_blank(self, symbol: char) -> bool {
        self == Self::Sokoban && self.glyph(symbol) == Glyph::Floor
    }
}

/// How much a line looks like part of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// Words with a wall's character at an end, such as `## Apple ##` or `XIX`.
    Words,
    /// Rows that lack an end wall or have a stray character.
    Damaged,
    /// Rows from wall to wall, all in one notation.
    Clean,
}

/// A line that has a wall at one end at least.
#[derive(Clone, Debug)]
pub(super) struct MapLine {
    pub(super) notation: Notation,
    /// At least one.
    pub(super) rows: Vec<Row>,
    pub(super) likeness: Likeness,
    pub(super) has_player: bool,
    /// How many it shows of the three things that make a puzzle: player, block and hole.
    pub(super) things: usize,
}

impl MapLine {
    /// The line in whichever notation it looks most like.
    pub(super) fn in_any(line: usize, text: &str) -> Option<Self> {
        let mut best: Option<Self> = None;
        for found in Notation::ALL
            .iter()
            .filter_map(|&it| Self::new(line, text, it))
        {
            if found.rows.iter().all(|row| row.glyphs.is_empty()) {
                continue;
            }
            if found.likeness == Likeness::Clean {
                return Some(found);
            }
            best = best
                .filter(|best| best.likeness >= found.likeness)
                .or(Some(found));
        }
        best
    }

    pub(super) fn new(line: usize, text: &str, notation: Notation) -> Option<Self> {
        if notation == Notation::Blox
            && let Some(found) = Self::in_lower_case(line, text)
        {
            return Some(found);
        }
        let edges = [Glyph::Wall, Glyph::FilledHole];
        let is_empty_row = notation != Notation::NetHack && matches!(text.trim(), "-" | "_");
        if !is_empty_row && !text.contains(|symbol| edges.contains(&notation.glyph(symbol))) {
            return None;
        }
        let has_words = has_words(text, notation);
        let may_be_packed = notation != Notation::NetHack && !has_words && is_packed(text);
        let unpacked = may_be_packed.then(|| run_length::expand(text, 2 * MAX_SIZE * MAX_SIZE));
        let mut rows = match &unpacked {
            Some(Ok(rows)) => {
                let rows = rows.trim_end().trim_end_matches('|').split('|');
                let row = |row| Row::new(line, row, notation, true);
                rows.take(MAX_SIZE + 1).map(row).collect()
            }
            _ => vec![Row::new(
                line,
                if is_empty_row { "" } else { text },
                notation,
                false,
            )],
        };
        let fault = match unpacked {
            _ if is_empty_row => None,
            Some(Err(ExpandError::TooLong(place))) => Some((place, LevelFault::TooLarge)),
            Some(Err(ExpandError::Malformed(place))) if text.contains(['(', ')', '|']) => {
                Some((place, LevelFault::BadRunLength))
            }
            _ => stray_character(text, notation, matches!(unpacked, Some(Ok(_))), has_words),
        };
        let is_broken_code = matches!(
            fault,
            Some((_, LevelFault::TooLarge | LevelFault::BadRunLength))
        );
        if !is_empty_row && !is_broken_code && rows.iter().all(|row| row.ends(&edges) == 0) {
            return None;
        }
        rows[0].fault =
            fault.map(|(place, fault)| fault.at(line, text[..place].chars().count() + 1));

        // The letters of words are not Sokoban's `p` and `b`.
        let symbols = text.chars().filter(|symbol| {
            !(has_words && notation == Notation::Sokoban && symbol.is_alphabetic())
        });
        let mut shown = [false; 3];
        for glyph in symbols.map(|symbol| notation.glyph(symbol)) {
            shown[0] |= glyph.is_player();
            shown[1] |= glyph == Glyph::Block;
            shown[2] |= glyph == Glyph::Hole;
        }
        let things = shown.iter().filter(|&&is_shown| is_shown).count();
        let is_too_large = matches!(fault, Some((_, LevelFault::TooLarge)));
        let likeness = match fault {
            None if rows.iter().all(Row::is_walled) => Likeness::Clean,
            Some(_) if !is_too_large && (things == 0 || (has_words && things < 3)) => {
                Likeness::Words
            }
            _ => Likeness::Damaged,
        };
        Some(Self {
            notation,
            rows,
            likeness,
            has_player: shown[0] && likeness != Likeness::Words,
            things: if likeness == Likeness::Words {
                0
            } else {
                things
            },
        })
    }

    /// A Blox row typed in small letters is plainly meant as one, so it must not pass for words.
    fn in_lower_case(line: usize, text: &str) -> Option<Self> {
        let column = text.chars().position(|symbol| symbol != ' ')?;
        let body = text.trim();
        if !body.starts_with('x') || !body.chars().all(|symbol| "xp*o PO".contains(symbol)) {
            return None;
        }
        let mut found = Self::new(line, &text.to_ascii_uppercase(), Notation::Blox)?;
        found.rows[0].fault = Some(LevelFault::UnknownCharacter('x').at(line, column + 1));
        Some(found)
    }

    pub(super) fn is_walled(&self) -> bool {
        self.rows.iter().all(Row::is_walled)
    }
}

/// Whether the line has run-lengths or joins rows. A number between spaces is no run-length.
fn is_packed(text: &str) -> bool {
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    text.contains('|')
        || (text.contains(run_length::is_syntax) && !text.split_whitespace().any(is_number))
}

fn has_words(text: &str, notation: Notation) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    if notation == Notation::NetHack {
        // Monsters are letters too, but they stand on floor and never beside bare rock.
        let is_word_end = |(one, other): (char, char)| one.is_alphanumeric() && other == ' ';
        return text.contains("--More--")
            || pairs.any(|(one, other)| is_word_end((one, other)) || is_word_end((other, one)));
    }
    let is_unknown = |symbol| notation.glyph(symbol) == Glyph::Unknown;
    let is_wordy = |symbol: char| {
        symbol.is_alphanumeric() && (notation == Notation::Sokoban || is_unknown(symbol))
    };
    text.contains(|symbol: char| symbol.is_alphabetic() && is_unknown(symbol))
        && pairs.any(|(one, other)| is_wordy(one) && is_wordy(other) && !one.is_ascii_digit())
}

/// The first character that no map may hold, by its byte.
fn stray_character(
    text: &str,
    notation: Notation,
    is_packed: bool,
    has_words: bool,
) -> Option<(usize, LevelFault)> {
    let indent = text.len() - text.trim_start().len();
    text.trim().char_indices().find_map(|(place, symbol)| {
        let fault = match notation.glyph(symbol) {
            _ if is_packed && (symbol == '|' || run_length::is_syntax(symbol)) => return None,
            Glyph::Unknown => LevelFault::UnknownCharacter(symbol),
            Glyph::Covered if has_words && symbol.is_alphanumeric() => {
                LevelFault::UnknownCharacter(symbol)
            }
            _ => return None,
        };
        Some((indent + place, fault))
    })
}
