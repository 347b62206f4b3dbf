//! Telling the rows of a picture, slips and all, from headings and rules.

use alloc::vec::Vec;

use crate::text::row::{self, HEIGHT, Row, WIDTH, WORD, is_piece};

/// No picture on one line has more bytes, even with quotes and commas around each cell.
const LONGEST: usize = 600;

/// How many cells may hold a wrong character before a line no longer looks like a row.
const SLIPS: usize = 2;

/// The row that a line is meant to be. In the middle of a picture, far more will pass for one.
pub(super) fn as_row(line: &str, is_inside_picture: bool) -> Option<Row> {
    let row = (line.len() <= LONGEST).then(|| Row::read(line))?;
    let (cells, has_word) = (&row.0[..], has_word(line));
    if cells.is_empty() || cells.len() > 2 * WIDTH {
        return None;
    }
    let dots = cells.iter().filter(|&&found| found == '.').count();
    let has_run = cells
        .windows(2)
        .any(|pair| pair[0] == pair[1] && is_piece(pair[0]));
    let is_evenly_spaced = [1, cells.len()].contains(&line.split_whitespace().count());
    let is_row = if row.is_exact() {
        let has_both_cases = line.contains(char::is_uppercase) && line.contains(char::is_lowercase);
        let is_words = cells.len() == HEIGHT && cells.contains(&WORD);
        is_inside_picture || !(has_word && has_both_cases || is_words)
    } else if has_word {
        false
    } else if is_inside_picture {
        row.strays() <= SLIPS || cells.len() == WIDTH
    } else if cells.len() == WIDTH && is_evenly_spaced {
        // It may well be drawn with letters that are not ours.
        repeats(cells) >= 4 || dots >= 3 || has_run && row.strays() <= SLIPS
    } else {
        let empties = dots + cells.iter().filter(|&&found| found == row::BLANK).count();
        let is_numbered =
            cells.len() == WIDTH + 1 && cells[0].is_ascii_digit() && row.strays() <= 1;
        cells.len().abs_diff(WIDTH) <= 3
            && row.strays() <= SLIPS
            && (has_run || empties >= 4 || is_numbered && !is_digits(line))
    };
    is_row.then_some(row)
}

/// Whether a text is meant as a whole picture on one line.
pub(super) fn is_picture(text: &str) -> bool {
    if !(3 * WIDTH..=LONGEST).contains(&text.len()) {
        return false;
    }
    let all = Row::read(text);
    let has_rows = text
        .split(['/', '|'])
        .filter(|row| row.len() >= HEIGHT)
        .count()
        >= 3;
    let is_drawn = all.0.len() >= 3 * WIDTH && 3 * repeats(&all.0) >= all.0.len();
    let is_clean = all.strays() <= SLIPS;
    match all.0.len().abs_diff(WIDTH * HEIGHT) {
        _ if has_rows => is_drawn || is_clean && all.has_pieces(),
        0 if !all.has_pieces() => all.0.iter().all(|&found| found == '.'),
        0 if is_clean && !has_word(text) => true,
        missing => missing <= WIDTH && is_drawn && is_clean && all.has_pieces() && !has_title(text),
    }
}

fn is_digits(line: &str) -> bool {
    line.trim().bytes().all(|byte| byte.is_ascii_digit())
}

/// How many cells are the same as the one before. Pieces make many, and words make few.
fn repeats(cells: &[char]) -> usize {
    cells.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

fn has_word(line: &str) -> bool {
    line.split(|found: char| !found.is_alphabetic()).any(|run| {
        let letters: Vec<char> = run.chars().collect();
        letters.len() >= 4 && 4 * repeats(&letters) < letters.len()
    })
}

/// Whether a word stands apart, as in a banner.
fn has_title(line: &str) -> bool {
    let is_word = |part: &str| part.chars().all(char::is_alphabetic) && has_word(part);
    line.split_whitespace().any(is_word)
}
