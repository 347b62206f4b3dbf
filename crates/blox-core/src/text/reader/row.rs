//! One row of a map, and its place in the text.

use alloc::{string::String, vec::Vec};

use crate::{
    rules::Level,
    text::{LevelFault, Notation, ParseLevelError, notation::Glyph},
};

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
    pub(super) fn new(line: usize, text: &str, notation: Notation, is_packed: bool) -> Self {
        let is_margin = |symbol| notation.is_margin(symbol);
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
    pub(super) fn ends(&self, edges: &[Glyph]) -> usize {
        let ends = [self.glyphs.first(), self.glyphs.last()];
        ends.into_iter()
            .flatten()
            .filter(|end| edges.contains(end))
            .count()
    }

    pub(super) fn is_walled(&self) -> bool {
        self.glyphs.is_empty() || self.ends(&[Glyph::Wall]) == 2
    }
}
