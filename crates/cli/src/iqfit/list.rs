//! The inputs of a command, from its arguments or from the lines of a file.

use std::path::Path;

use anyhow::anyhow;
use iqfit_core::{BoardEntry, BoardReader, Cell};

use crate::common::{
    batch::Entry,
    input::{self, Line, MAX_LINE},
};

/// Each argument, but with the rows of a picture joined where they are given one by one.
pub(super) fn join_rows(arguments: &[String]) -> Vec<String> {
    let is_row = |text: &String| (7..=13).contains(&text.len()) && !text.contains(char::is_numeric);
    let runs = arguments.chunk_by(|one, next| is_row(one) && is_row(next));
    let pictures = runs.flat_map(|run| run.chunks(Cell::ROWS.into()));
    pictures.map(|rows| rows.join("\n")).collect()
}

/// The entries of a file, each read as it is asked for. An error ends the file.
pub(super) fn entries(
    path: &Path,
    mut reader: BoardReader,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry<BoardEntry>>> + use<>> {
    let good = |entry: BoardEntry| {
        let line = Some(entry.line);
        Ok(Entry {
            line,
            input: Ok(entry),
        })
    };
    let mut has_long_line = false;
    let lines = input::lines(path)?.map(Some).chain([None]);
    Ok(lines.flat_map(move |line| match line {
        Some(Ok(line)) if is_too_long(&line) => {
            has_long_line = true;
            // A heading in its place ends what came before, and keeps the count of lines.
            let before = reader.read_line("-").map(good);
            before.chain([Ok(too_long(&line))]).collect()
        }
        Some(Ok(line)) => reader.read_line(&line.text).map(good).collect(),
        Some(Err(error)) => vec![Err(error)],
        None => {
            let is_no_position =
                |entry: &BoardEntry| entry.board == Err(iqfit_core::ParseListError::NoPosition);
            let rest = reader
                .finish()
                .filter(|entry| !(has_long_line && is_no_position(entry)));
            rest.map(good).collect()
        }
    }))
}

/// The lines of a file just as they are, but for comments and those that hold nothing else.
pub(super) fn strings(
    path: &Path,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Entry<String>>> + use<>> {
    /// Far more than any string, and little enough to hold thousands.
    const LONGEST: usize = 4096;
    let entry = |line: Line| {
        let text = line.text.split('#').next().unwrap_or_default().trim();
        let input = match text.len() {
            0 => return None,
            1..=LONGEST => Ok(text.into()),
            _ => Err(anyhow!("the line is longer than {LONGEST} bytes")),
        };
        let line = Some(line.number);
        Some(Entry { line, input })
    };
    let mut entries = input::lines(path)?
        .filter_map(move |line| line.map(entry).transpose())
        .peekable();
    anyhow::ensure!(
        entries.peek().is_some(),
        "there is no placement string in the list"
    );
    Ok(entries)
}

fn is_too_long(line: &Line) -> bool {
    let is_comment =
        || line.text.starts_with('#') || line.text.starts_with("//") || line.text.contains(" # ");
    line.is_cut && !is_comment()
}

fn too_long<T>(line: &Line) -> Entry<T> {
    Entry {
        line: Some(line.number),
        input: Err(anyhow!("the line is longer than {} MiB", MAX_LINE >> 20)),
    }
}
