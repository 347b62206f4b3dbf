//! What one line of a file holds.

use alloc::vec::Vec;

use super::{
    ParseListError, likeness,
    strings::{self, Found},
};
use crate::text::{
    notation, picture,
    row::{self, DELIMITERS, Row, is_wrapping},
};

pub(super) enum Content<'a> {
    /// Nothing but this comment, which may be empty.
    Blank(&'a str),
    Heading(&'a str),
    /// The numbers of a picture's columns.
    Ruler,
    Row(Row),
    Number(&'a str),
    Positions(Vec<Found<'a>>),
}

/// `is_inside` says whether the line before was a row of a picture that needs more.
pub(super) fn classify(line: &str, is_inside: bool) -> Content<'_> {
    let only = |label, board| Content::Positions([Found { label, board }].into());
    if let Ok(board) = notation::read_loosely(line) {
        return only("", Ok(board));
    }
    let read_picture = |text| picture::read(text).map_err(|it| ParseListError::position("", it));
    // A `#` may stand for an empty cell, so a comment is cut off only from what is no picture.
    let (text, comment) = split_comment(line);
    let is_hashed = |row: &Row| {
        let has_own_hashes = row::empty_mark(&row.0) == Some('#') && row.strays() <= 1;
        comment.is_empty() || has_own_hashes && (row.is_exact() || comment.matches('#').count() > 2)
    };
    let as_row = |text| likeness::as_row(text, is_inside);
    let digits = text.trim_matches(|found| is_wrapping(found) || DELIMITERS.contains(&found));
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if row::is_ruler(text) {
        return Content::Ruler;
    }
    if is_number && digits.len() < row::HEIGHT && !is_inside {
        return Content::Number(digits);
    }
    let found = strings::find(text);
    if found.iter().any(|found| found.board.is_ok()) {
        return Content::Positions(found);
    }
    let row = as_row(line).filter(is_hashed).or_else(|| as_row(text));
    if let Some((label, drawn)) = one_line_picture(line, text) {
        only(label, read_picture(drawn))
    } else if let Some(row) = row.filter(|row| row.is_exact() || is_inside || found.is_empty()) {
        Content::Row(row)
    } else if !found.is_empty() {
        Content::Positions(found)
    } else if is_number {
        Content::Number(digits)
    } else if text.trim().is_empty() {
        Content::Blank(comment)
    } else {
        Content::Heading(text)
    }
}

/// A comment starts at `#` or `//`, but `#3` is a label, and so is a spreadsheet's `#N/A`.
fn split_comment(line: &str) -> (&str, &str) {
    const SHEET_ERRORS: [&str; 6] = ["N/A", "REF!", "VALUE!", "NAME?", "NUM!", "DIV/0!"];
    let starts_comment = |&(at, mark): &(usize, &str)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        match mark {
            "#" => {
                let is_error = SHEET_ERRORS.iter().any(|error| after.starts_with(error));
                let goes_on = |found: char| found.is_ascii_digit() || DELIMITERS.contains(&found);
                !is_error && !after.starts_with(goes_on)
            }
            _ => after.starts_with('/') && (at == 0 || before.ends_with(char::is_whitespace)),
        }
    };
    let start = line.match_indices(['#', '/']).find(starts_comment);
    line.split_at(start.map_or(line.len(), |(at, _)| at))
}

/// A whole picture on a line, and the label before it. `text` is the line without its comment.
fn one_line_picture<'a>(line: &'a str, text: &'a str) -> Option<(&'a str, &'a str)> {
    let is_commented_out = line.trim_start().starts_with("# ") && !line.contains("# #");
    let fields = line.split(|found: char| found.is_whitespace() || ",;\"'".contains(found));
    let is_kept =
        |drawn: &&str| text.len() == line.len() || text.contains(*drawn) || !drawn.contains('.');
    let mut candidates = fields.chain([text, line]).filter(is_kept);
    let drawn = candidates.find(|drawn| !is_commented_out && likeness::is_picture(drawn))?;
    Some((&line[..line.find(drawn)?], drawn))
}
