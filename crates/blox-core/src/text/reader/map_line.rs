//! One line of a file, seen as rows of a map: how much it looks like that, and what it holds.

use alloc::{string::String, vec, vec::Vec};

use super::row::{MAX_SIZE, Row};
use crate::{
    rules::Tile,
    text::{
        LevelFault, Notation,
        notation::Glyph,
        run_length::{self, ExpandError},
    },
};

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
        Self::plain(line, text, notation)
            .or_else(|| Self::with_foreign_walls(line, text, notation))
            .or_else(|| Self::doubtful(line, text, notation))
    }

    /// One row from wall to wall, or from door to door, and nothing else: nearly every row there is.
    fn plain(line: usize, text: &str, notation: Notation) -> Option<Self> {
        let first = text.chars().find(|&symbol| !notation.is_margin(symbol))?;
        let edges = [Glyph::Wall, Glyph::Door];
        edges.contains(&notation.glyph(first)).then_some(())?;
        let row = Row::new(line, text, notation, false);
        let is_plain = row.ends(&edges) == 2
            && !row.glyphs.contains(&Glyph::Unknown)
            && !(notation == Notation::NetHack && has_words(text, notation));
        let (has_player, things) = things_among(row.glyphs.iter().copied());
        // Between doors alone, it could as well be `<someone@example.org>`.
        let likeness = if row.is_walled() {
            Likeness::Clean
        } else {
            Likeness::Damaged
        };
        (is_plain && row.glyphs.len() <= MAX_SIZE).then(|| Self {
            notation,
            rows: vec![row],
            likeness,
            has_player,
            things,
        })
    }

    /// Any other line: packed rows, a damaged row, or words.
    fn doubtful(line: usize, text: &str, notation: Notation) -> Option<Self> {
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
        let (has_player, things) = things_among(symbols.map(|symbol| notation.glyph(symbol)));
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
            has_player: has_player && likeness != Likeness::Words,
            things: if likeness == Likeness::Words {
                0
            } else {
                things
            },
        })
    }

    /// A row with walls of some other character, such as `W@ $W` or `xp *x`, is plainly meant as
    /// one, so it must not pass for words.
    fn with_foreign_walls(line: usize, text: &str, notation: Notation) -> Option<Self> {
        let inside = match notation {
            Notation::Blox => " *POpo",
            Notation::Sokoban => " @$.*#",
            Notation::NetHack => return None,
        };
        let body = text.trim().trim_end_matches(',');
        let wall = body
            .chars()
            .next()
            .filter(|&it| notation.glyph(it) == Glyph::Unknown)?;
        let is_wall = wall.is_alphabetic() || !wall.is_ascii() || wall == '"';
        let mut others = body.chars().filter(|&symbol| symbol != wall).peekable();
        let is_row = others.peek().is_some() && others.all(|symbol| inside.contains(symbol));
        if !is_wall || !is_row || !body.ends_with(wall) || body.len() < 5 {
            return None;
        }
        let ours = String::from(notation.symbol(Some(Tile::Wall)));
        let mut found = Self::new(line, &body.replace(wall, &ours).to_uppercase(), notation)?;
        let column = text.chars().position(|symbol| symbol == wall)?;
        found.rows[0].fault = Some(LevelFault::UnknownCharacter(wall).at(line, column + 1));
        Some(found).filter(|found| found.things > 0 || wall == 'x')
    }

    pub(super) fn is_walled(&self) -> bool {
        self.rows.iter().all(Row::is_walled)
    }
}

/// Whether there is a player, and how many there are of player, block and hole.
fn things_among(glyphs: impl Iterator<Item = Glyph>) -> (bool, usize) {
    let mut shown = [false; 3];
    for glyph in glyphs {
        shown[0] |= glyph.is_player();
        shown[1] |= glyph == Glyph::Block;
        shown[2] |= glyph == Glyph::Hole;
    }
    (shown[0], shown.into_iter().map(usize::from).sum())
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
