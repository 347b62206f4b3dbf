//! Finding the placement strings on a line, among labels, quotes and further columns.

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::ParseListError;
use crate::{
    rules::{Board, Colour},
    text::row::{DELIMITERS, is_piece, is_wrapping},
};

/// The length of a string that places all ten pieces.
const COMPLETE: usize = 4 * Colour::ALL.len();

/// A position on a line.
pub(super) struct Found<'a> {
    /// The text before it, or else the text after it.
    pub label: &'a str,
    pub board: Result<Board, ParseListError>,
}

/// How much a run of letters and digits is like a placement string.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// Like `P01`, which may be a label or a placement without its direction.
    Faint,
    /// A string, perhaps with a slip.
    Strong,
}

/// One or more such runs that belong together.
#[derive(Clone)]
struct Span {
    bytes: Range<usize>,
    likeness: Likeness,
    /// The length of its last run. The word `empty` counts as a complete string.
    last: usize,
}

/// Every position that a line is meant to hold. There are several only in JSON and the like.
pub(super) fn find(line: &str) -> Vec<Found<'_>> {
    let is_array =
        line.trim_start().starts_with('[') && line.contains(['"', '\'']) && !line.contains(':');
    let spans = spans(line, is_array);
    let (mut found, mut end, mut was_quoted) = (Vec::<Found<'_>>::new(), 0, false);
    for Span { bytes, .. } in spans {
        let (before, after) = (&line[end..bytes.start], &line[bytes.end..]);
        let is_quoted = before.ends_with(['"', '\'']) && after.starts_with(['"', '\'']);
        let board = read(&line[bytes.clone()]);
        end = bytes.end;
        match found.last_mut() {
            Some(last) if !is_array && completes(&last.board, &board) => {
                // Of a challenge and its solution, it is the challenge that is meant.
                if let (Ok(first), Ok(second)) = (&mut last.board, board)
                    && second.is_subset(*first)
                {
                    *first = second;
                }
            }
            Some(last) if !(is_array || is_quoted && was_quoted) => {
                let is_note = before.contains(char::is_alphabetic) || board.is_err();
                if last.board.is_ok() && !(is_note && before.contains(DELIMITERS)) {
                    last.board = Err(ParseListError::TwoOnALine);
                }
            }
            _ => {
                let label = &before[before.rfind('{').unwrap_or(0)..];
                found.push(Found { label, board });
                was_quoted = is_quoted;
            }
        }
    }
    match &mut found[..] {
        [only] if !only.label.contains(char::is_alphanumeric) => only.label = &line[end..],
        [] if is_spelled_out(line) => found.push(Found {
            label: "",
            board: parse(line.trim()),
        }),
        _ => {}
    }
    found
}

fn spans(line: &str, is_array: bool) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for bytes in words(line) {
        let word = &line[bytes.clone()];
        let is_empty_board = word.eq_ignore_ascii_case("empty") && stands_alone(line, &bytes);
        let likeness = is_empty_board.then_some(Likeness::Strong);
        let Some(likeness) = likeness.or_else(|| resemblance(word.as_bytes())) else {
            continue;
        };
        let last = if is_empty_board {
            COMPLETE
        } else {
            bytes.len()
        };
        let next = Span {
            bytes,
            likeness,
            last,
        };
        match spans.last_mut() {
            Some(span)
                if goes_on(
                    span,
                    &next,
                    &line[span.bytes.end..next.bytes.start],
                    is_array,
                ) =>
            {
                (span.bytes.end, span.last) = (next.bytes.end, last);
                span.likeness = span.likeness.max(likeness);
            }
            _ => spans.push(next),
        }
    }
    let best = spans.iter().map(|span| span.likeness).max();
    spans.retain(|span| is_array || Some(span.likeness) == best);
    spans
}

/// Whether a run belongs to the same string as those before it.
fn goes_on(span: &Span, next: &Span, gap: &str, is_array: bool) -> bool {
    if gap.contains(char::is_alphanumeric) || span.last.max(next.last) + 1 >= COMPLETE {
        return false;
    }
    let [was_one_placement, is_one_placement] = [span.last, next.last].map(|length| length <= 5);
    if gap.contains(['"', '\'']) {
        return !is_array && was_one_placement && is_one_placement;
    }
    let is_soft = gap
        .chars()
        .all(|found| found == ',' || found.is_whitespace() && found != '\t');
    let is_inside_word = !gap.contains(DELIMITERS) && !gap.contains(char::is_whitespace);
    match (span.likeness, next.likeness) {
        (Likeness::Faint, _) => is_one_placement,
        (_, Likeness::Faint) => was_one_placement || is_inside_word || gap == " ",
        _ => is_soft || is_inside_word || was_one_placement || is_one_placement,
    }
}

/// A control character is no punctuation: next to a string, it is a fault in it.
fn is_in_word(found: char) -> bool {
    found.is_alphanumeric() || found.is_control() && !found.is_whitespace()
}

/// Where the runs of letters and digits are.
fn words(line: &str) -> impl Iterator<Item = Range<usize>> {
    let runs = line.split(|found| !is_in_word(found));
    runs.filter(|run| !run.is_empty()).map(move |run| {
        let start = run.as_ptr().addr() - line.as_ptr().addr();
        start..start + run.len()
    })
}

/// Whether a word has a field to itself, or follows only a label's number.
fn stands_alone(line: &str, word: &Range<usize>) -> bool {
    let (before, after) = (&line[..word.start], line[word.end..].trim_start());
    let is_in_prose =
        (before.strip_suffix(' ')).is_some_and(|rest| rest.ends_with(char::is_alphabetic));
    !is_in_prose && !after.starts_with(char::is_alphanumeric)
}

fn is_direction(byte: u8) -> bool {
    b"NESW".contains(&byte.to_ascii_uppercase())
}

fn is_placement(four: &[u8]) -> bool {
    matches!(*four, [piece, b'0'..=b'9', b'0'..=b'9', way] if is_piece(piece.into()) && is_direction(way))
}

/// How a mistyped string starts. `p` is a piece's letter, `0` a digit, `o` a letter that looks like
/// a digit, `d` a direction, `D` one in upper case, and `x` anything but a digit.
const SLIPS: [&str; 8] = [
    "p00x", "x00D", "p0D", "p000d", "po0D", "p0oD", "pooDp0", "px00D",
];
/// Whole words that may be a mistyped placement, but make good labels too.
const FAINT_SLIPS: [&str; 9] = [
    "p000", "px0D", "p0xD", "p00", "00D", "000D", "p0d", "x00d", "pooD",
];

fn resemblance(word: &[u8]) -> Option<Likeness> {
    let fits = |(&byte, kind): (&u8, char)| match kind {
        'p' => is_piece(byte.into()),
        '0' => byte.is_ascii_digit(),
        'o' => b"OoIl".contains(&byte),
        'd' => is_direction(byte),
        'D' => b"NESW".contains(&byte),
        _ => !byte.is_ascii_digit(),
    };
    let starts = |slip: &str| word.len() >= slip.len() && word.iter().zip(slip.chars()).all(fits);
    let is_whole = |slip: &str| word.len() == slip.len() && starts(slip);
    // A placement in lower case turns up by chance in a hexadecimal number.
    let is_hexadecimal = word.iter().all(u8::is_ascii_hexdigit);
    let holds_placement = !is_hexadecimal && word.windows(4).any(is_placement);
    if holds_placement || SLIPS.into_iter().any(starts) {
        Some(Likeness::Strong)
    } else {
        FAINT_SLIPS
            .into_iter()
            .any(is_whole)
            .then_some(Likeness::Faint)
    }
}

/// Whether a line is placements with spaces or marks inside them, such as `n 33 S`.
fn is_spelled_out(line: &str) -> bool {
    let letters = line.bytes().filter(u8::is_ascii_alphanumeric);
    let letters: Vec<u8> = letters.skip_while(u8::is_ascii_digit).collect();
    !letters.is_empty() && letters.chunks(4).all(is_placement)
}

/// Reads a span, whatever punctuation stands between its placements.
fn read(span: &str) -> Result<Board, ParseListError> {
    let spaced = |found: char| if is_in_word(found) { found } else { ' ' };
    parse(&span.chars().map(spaced).collect::<String>())
}

fn parse(text: &str) -> Result<Board, ParseListError> {
    let board = match text.eq_ignore_ascii_case("empty") {
        true => Ok(Board::EMPTY),
        false => crate::text::notation::read_loosely(text),
    };
    board.map_err(|cause| ParseListError::position(text, cause))
}

/// Whether two strings are a challenge and its solution, whole or in part.
fn completes(one: &Result<Board, ParseListError>, other: &Result<Board, ParseListError>) -> bool {
    let (&Ok(one), &Ok(other)) = (one, other) else {
        return false;
    };
    let added = other
        .placements()
        .filter(|&piece| one.placement(piece.colour()) != Some(piece));
    one != other
        && Board::from_placements(one.placements().chain(added)).is_ok_and(Board::is_complete)
}

/// The words of a label or a heading, without the marks around them.
pub(super) fn title(text: &str) -> Option<String> {
    let is_quote = |found| "\"[]{}".contains(found);
    let is_object = text.starts_with('{');
    let without_key = |field| match str::split_once(field, "\":") {
        Some((_, value)) if is_object => value,
        _ => field,
    };
    // A comma with a space after it is part of a sentence.
    let fields = text.split_whitespace().flat_map(|word| {
        let (inside, end) = word.split_at(word.strip_suffix(',').unwrap_or(word).len());
        let fields = inside
            .split(DELIMITERS)
            .map(move |field| without_key(field).trim_matches(is_quote));
        fields
            .filter(|field| !field.is_empty())
            .flat_map(|field| [" ", field])
            .chain([end])
    });
    let printable = fields
        .flat_map(str::chars)
        .filter(|found| !found.is_control());
    let title: String = printable
        .skip_while(|found| !found.is_alphanumeric())
        .take(super::BoardReader::MAX_TITLE)
        .collect();
    let is_framed = title.contains('(') && title.contains(')');
    let is_edge = |found| is_wrapping(found) && !(is_framed && found == ')');
    let title = title.trim_matches(|found| is_edge(found) || ",.:=-–—*#/>".contains(found));
    title.contains(char::is_alphanumeric).then(|| title.into())
}
