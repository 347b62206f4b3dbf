//! Places on the board, and counts, as a person says them.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::rules::{Cell, CellSet, Direction, Placement};

/// "the top-left corner", or "column 8, row 4".
pub(crate) fn cell(cell: Cell) -> String {
    const RIGHT: u8 = Cell::COLUMNS - 1;
    const BOTTOM: u8 = Cell::ROWS - 1;
    match (cell.column(), cell.row()) {
        (0, 0) => "the top-left corner".into(),
        (RIGHT, 0) => "the top-right corner".into(),
        (0, BOTTOM) => "the bottom-left corner".into(),
        (RIGHT, BOTTOM) => "the bottom-right corner".into(),
        _ => cell.in_words().to_string(),
    }
}

/// The same for one cell; for more, "the three cells at column 8, row 4".
pub(crate) fn cells(cells: CellSet) -> String {
    match (cells.first(), cells.len()) {
        (None, _) => "no cell".into(),
        (Some(only), 1) => cell(only),
        (Some(first), count) => format!("the {} cells at {}", number(count), cell(first)),
    }
}

/// A small number as a word, and any other in digits.
pub(crate) fn number(count: usize) -> String {
    const SMALL: [&str; 10] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    SMALL
        .get(count)
        .map_or_else(|| count.to_string(), ToString::to_string)
}

/// "one way", "two ways".
pub(crate) fn counted(count: usize, one: &str, several: &str) -> String {
    let noun = if count == 1 { one } else { several };
    format!("{} {noun}", number(count))
}

/// "blue", "blue and red", "blue, red and sky".
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// How a piece lies: "along row 4 from column 0 to 2, with a ball above it in column 2".
pub(crate) fn lie(placement: Placement) -> String {
    let (orientation, corner) = (placement.orientation, placement.corner);
    let (spine_line, side) = match orientation.direction {
        Direction::North => (0, "below it"),
        Direction::East => (1, "on its left"),
        Direction::South => (1, "above it"),
        Direction::West => (0, "on its right"),
    };
    let is_flat = orientation.width() > orientation.height();
    let (way, line, step) = if is_flat {
        ("along", "row", "column")
    } else {
        ("down", "column", "row")
    };
    // Which line a cell is in, and how far along it.
    let split = |cell: Cell| match is_flat {
        true => (cell.row(), cell.column()),
        false => (cell.column(), cell.row()),
    };
    let (first_line, start) = split(corner);
    let end = start + orientation.width().max(orientation.height()) - 1;
    let balls = orientation.shape().iter().map(split);
    let beside: Vec<u8> = balls
        .filter_map(|(line, along)| (line != spine_line).then_some(start + along))
        .collect();
    let (balls, plural) = match beside.len() {
        1 => ("a ball", ""),
        _ => ("balls", "s"),
    };
    format!(
        "{way} {line} {} from {step} {start} to {end}, with {balls} {side} in {step}{plural} {}",
        first_line + spine_line,
        list(beside)
    )
}
