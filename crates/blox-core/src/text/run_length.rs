//! Run-length encoding with nested groups, as in `3#4-p.#` and `2(3(dr)R)`.

use alloc::{string::String, vec::Vec};
use core::fmt::Write;

/// Why a text cannot be expanded, with the byte at which that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ExpandError {
    /// A count of nothing or of zero, an empty group, or a bracket without its partner.
    Malformed(usize),
    TooLong(usize),
}

pub(super) fn is_syntax(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '(' | ')')
}

/// The text written out. Each run is checked against the limit, in bytes, before it is made.
pub(super) fn expand(text: &str, limit: usize) -> Result<String, ExpandError> {
    let mut expanded = String::new();
    // For each open group: its count, where it starts in `expanded`, and where in `text`.
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    for (place, symbol) in text.char_indices() {
        let (times, start) = match (symbol, count) {
            ('0', None) | (')', Some(_)) => return Err(ExpandError::Malformed(place)),
            ('0'..='9', _) => {
                let tens = count.unwrap_or(0).saturating_mul(10);
                count = Some(tens.saturating_add(symbol as usize - '0' as usize));
                continue;
            }
            ('(', _) => {
                groups.push((count.take().unwrap_or(1), expanded.len(), place));
                continue;
            }
            (')', None) => match groups.pop() {
                Some((times, start, _)) if start < expanded.len() => (times, start),
                _ => return Err(ExpandError::Malformed(place)),
            },
            _ => {
                let start = expanded.len();
                expanded.push(symbol);
                (count.take().unwrap_or(1), start)
            }
        };
        let run = start..expanded.len();
        if run.len().saturating_mul(times).saturating_add(start) > limit {
            return Err(ExpandError::TooLong(place));
        }
        (1..times).for_each(|_| expanded.extend_from_within(run.clone()));
    }
    match (groups.last(), count) {
        (Some(&(_, _, place)), _) => Err(ExpandError::Malformed(place)),
        (None, Some(_)) => Err(ExpandError::Malformed(text.len() - 1)),
        (None, None) => Ok(expanded),
    }
}

/// An ASCII text with a count for every run of two or more.
pub(super) fn compress(text: &str) -> String {
    let mut compressed = String::new();
    for run in text.as_bytes().chunk_by(PartialEq::eq) {
        if run.len() > 1 {
            _ = write!(compressed, "{}", run.len());
        }
        compressed.push(run[0].into());
    }
    compressed
}
