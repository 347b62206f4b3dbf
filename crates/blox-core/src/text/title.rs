//! What a line of text is: a title, a note, or neither.

use alloc::string::String;

use super::LevelReader;

/// A line such as `=====`, which parts text as a blank one does.
pub(super) fn is_ornament(text: &str) -> bool {
    let is_plain =
        |symbol: char| symbol.is_ascii_punctuation() || matches!(symbol, ' ' | '─'..='╬');
    text.len() >= 3 && text.chars().all(is_plain)
}

/// A Roman numeral that is also a row of walls.
pub(super) fn is_numeral(text: &str) -> bool {
    matches!(text.trim(), "X" | "XX" | "XXX")
}

/// A key is a few words without digits, so `Level 1: Apple` is a title.
pub(super) fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once(':')?;
    let is_words = key
        .chars()
        .all(|symbol| symbol.is_alphabetic() || " -_/".contains(symbol));
    (is_words && (1..=30).contains(&key.len())).then(|| (key.trim(), value.trim()))
}

/// Comments are freer than notes: `; Six blocks: 35 moves` is a title, as `; Author: N` is not.
pub(super) fn is_note_in_comment(text: &str) -> bool {
    key_and_value(text).is_some_and(|(key, _)| match key.split_once(' ') {
        Some((word, _)) => ["date", "best", "last"]
            .iter()
            .any(|it| word.eq_ignore_ascii_case(it)),
        None => true,
    })
}

/// A sentence on the top line of NetHack's screen.
pub(super) fn is_message(text: &str) -> bool {
    text.ends_with(['.', '!', '?', '"']) || text.ends_with("--More--")
}

/// The title that a line of its own gives.
pub(super) fn title_line(text: &str) -> Option<String> {
    title_in(without_hashes(text)).filter(|title| !is_ornament(title))
}

/// `Apple` for `## Apple ##` and `# Apple`, though `#1` stays.
pub(super) fn without_hashes(text: &str) -> &str {
    let inner = text.trim_start_matches('#');
    if inner.len() < text.len() && (inner.starts_with(' ') || inner.ends_with('#')) {
        inner.trim_end_matches('#')
    } else {
        text
    }
}

/// The text on one line, without control characters, and cut to the limit.
pub(super) fn title_in(text: &str) -> Option<String> {
    let spaced = text
        .trim()
        .chars()
        .map(|symbol| if symbol.is_whitespace() { ' ' } else { symbol });
    let printable = spaced.filter(|symbol| !symbol.is_control());
    let title: String = printable.take(LevelReader::MAX_TITLE).collect();
    Some(title.trim().into()).filter(|title: &String| !title.is_empty())
}
