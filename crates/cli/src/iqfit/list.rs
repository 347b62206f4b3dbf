//! Splitting lines into the texts of positions: one line each, or five rows of a picture.

use std::{collections::VecDeque, path::Path};

use iqfit_core::{Cell, Colour};

use crate::common::input::Lines;

const PICTURE_ROWS: usize = Cell::ROWS as usize;

/// What the user typed for one input.
#[derive(Debug)]
pub(super) struct Text {
    /// Where it starts, if it is from a file.
    pub line: Option<usize>,
    pub text: String,
}

pub(super) type Texts = Box<dyn Iterator<Item = anyhow::Result<Text>>>;

pub(super) fn from_arguments(arguments: &[String]) -> Texts {
    let text = |text: &String| {
        Ok(Text {
            line: None,
            text: text.clone(),
        })
    };
    Box::new(arguments.iter().map(text).collect::<Vec<_>>().into_iter())
}

/// The lines of a file, without their comments, and without those that hold nothing else.
pub(super) fn from_file(path: &Path) -> anyhow::Result<Texts> {
    let lines = Lines::open(path)?.filter_map(|line| {
        let content = line.map(|mut line| {
            line.text
                .truncate(line.text.find('#').unwrap_or(line.text.len()));
            line.text.truncate(line.text.trim_end().len());
            line.text
                .drain(..line.text.len() - line.text.trim_start().len());
            let (line, text) = (Some(line.number), line.text);
            (!text.is_empty()).then_some(Text { line, text })
        });
        content.transpose()
    });
    Ok(Box::new(lines))
}

/// Joins the rows of each picture into one text, and passes on everything else.
///
/// Rows on consecutive lines stay together, so that a picture with a row missing cannot borrow one
/// from the next. Rows with blank lines between them still join, where they add up to five.
pub(super) struct Pictures {
    lines: std::iter::Fuse<Texts>,
    /// Earlier runs of rows, too few for a picture.
    waiting: Vec<Text>,
    /// The rows on the latest consecutive lines.
    run: Vec<Text>,
    ready: VecDeque<anyhow::Result<Text>>,
}

impl Pictures {
    pub fn new(lines: Texts) -> Pictures {
        Pictures {
            lines: lines.fuse(),
            waiting: Vec::new(),
            run: Vec::new(),
            ready: VecDeque::new(),
        }
    }

    fn add_row(&mut self, row: Text) {
        let follows = |last: &Text| last.line.map(|line| line + 1) == row.line;
        if !self.run.last().is_some_and(follows) {
            self.end_run();
        }
        self.run.push(row);
        if self.run.len() == PICTURE_ROWS {
            self.end_run();
        }
    }

    fn end_run(&mut self) {
        if self.waiting.len() + self.run.len() > PICTURE_ROWS {
            self.end_picture();
        }
        self.waiting.append(&mut self.run);
        if self.waiting.len() == PICTURE_ROWS {
            self.end_picture();
        }
    }

    fn end_picture(&mut self) {
        if let Some(line) = self.waiting.first().map(|top| top.line) {
            let text = self.waiting.drain(..).map(|row| row.text + "\n").collect();
            self.ready.push_back(Ok(Text { line, text }));
        }
    }
}

impl Iterator for Pictures {
    type Item = anyhow::Result<Text>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.lines.next() {
                Some(Ok(line)) if is_row(&line.text) => self.add_row(line),
                other => {
                    self.end_run();
                    self.end_picture();
                    self.ready.extend(other);
                    break;
                }
            }
        }
        self.ready.pop_front()
    }
}

/// Whether a line is one row of a picture, allowing for a slip or two.
fn is_row(line: &str) -> bool {
    let cells = || {
        line.chars()
            .filter(|&found| !found.is_whitespace() && !",/|".contains(found))
    };
    let is_stray = |&found: &char| found.is_alphanumeric() && Colour::from_letter(found).is_none();
    cells().filter(is_stray).nth(2).is_none() && (7..=13).contains(&cells().count())
}
