//! Reading a file or standard input as numbered lines of text, in steady memory.

use std::{
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most bytes of a line that are kept.
pub const MAX_LINE: usize = 1 << 20;
/// A line that goes on past this may never end, so it ends the reading.
const ENDLESS_LINE: usize = 64 * MAX_LINE;

/// A line without its line end.
#[derive(Clone, Debug)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// What it holds.
    pub text: String,
    /// Whether it went on past [`MAX_LINE`], so that `text` is only its start.
    pub is_cut: bool,
}

/// The lines of a text. They end in LF, CRLF or CR.
pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read + Send>>,
    /// A stray byte from the keyboard is one wrong reply, where in a file it is the wrong encoding.
    is_typed: bool,
    number: usize,
    after_carriage_return: bool,
}

/// Opens a file, or standard input for `-`. It is UTF-8, or UTF-16 with a byte order mark.
pub fn lines(path: &Path) -> anyhow::Result<Lines> {
    if path == Path::new("-") {
        return Ok(Lines::decoded("standard input".into(), io::stdin()));
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    Ok(Lines::decoded(name, file))
}

impl Lines {
    /// Standard input as someone types it. Looking for a byte order mark would wait for three bytes.
    pub fn typed() -> Lines {
        Lines {
            is_typed: true,
            ..Lines::new("standard input".into(), io::stdin())
        }
    }

    fn decoded(name: String, bytes: impl Read + Send + 'static) -> Lines {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let text = decoder.strip_bom(true).utf8_passthru(true).build(bytes);
        Lines::new(name, text)
    }

    fn new(name: String, text: impl Read + Send + 'static) -> Lines {
        Lines {
            name,
            reader: BufReader::new(Box::new(text)),
            is_typed: false,
            number: 0,
            after_carriage_return: false,
        }
    }

    fn read_line(&mut self) -> anyhow::Result<Option<Line>> {
        self.number += 1;
        let (number, mut bytes, mut seen) = (self.number, Vec::new(), 0);
        let not_text = || format!("it is not UTF-8 text (line {number}); save it as UTF-8");
        loop {
            let buffer = self.reader.fill_buf()?;
            if std::mem::take(&mut self.after_carriage_return) && buffer.starts_with(b"\n") {
                self.reader.consume(1);
                continue;
            }
            if buffer.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            let line_end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let part = &buffer[..line_end.unwrap_or(buffer.len())];
            ensure!(self.is_typed || !part.contains(&0), not_text());
            let room = MAX_LINE - bytes.len();
            seen += part.len();
            ensure!(seen <= ENDLESS_LINE, "line {number} is longer than 64 MiB");
            bytes.extend_from_slice(&part[..part.len().min(room)]);
            self.after_carriage_return = buffer.get(part.len()) == Some(&b'\r');
            let length = part.len() + usize::from(line_end.is_some());
            self.reader.consume(length);
            if line_end.is_some() || length == 0 {
                break;
            }
        }
        let is_cut = seen > MAX_LINE;
        let text = String::from_utf8(bytes).or_else(|error| {
            let was_split = is_cut && error.utf8_error().error_len().is_none();
            ensure!(self.is_typed || was_split, not_text());
            Ok(String::from_utf8_lossy(error.as_bytes()).into_owned())
        })?;
        Ok(Some(Line {
            number,
            text,
            is_cut,
        }))
    }
}

/// Stop at the first error: what follows it is not lines.
impl Iterator for Lines {
    type Item = anyhow::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line();
        line.with_context(|| format!("cannot read {}", self.name))
            .transpose()
    }
}

impl fmt::Debug for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: impl Into<Vec<u8>>) -> Result<Vec<Line>, String> {
        let lines = Lines::decoded("test".into(), io::Cursor::new(bytes.into()));
        Result::from_iter(lines).map_err(|error| format!("{error:#}"))
    }

    fn texts(bytes: impl Into<Vec<u8>>) -> Vec<String> {
        let lines = read(bytes).unwrap().into_iter();
        lines.map(|line| line.text).collect()
    }

    fn wide(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn an_endless_line_is_refused() {
        let mut lines = Lines::decoded("test".into(), io::repeat(b'X'));
        let error = lines.next().unwrap().unwrap_err();
        assert!(format!("{error:#}").ends_with("line 1 is longer than 64 MiB"));
    }

    #[test]
    fn line_ends_and_byte_order_marks_make_no_difference() {
        let clean = ["é", "", "b"];
        for text in ["é\n\nb\n", "é\r\n\r\nb\r\n", "é\r\rb", "\u{feff}é\n\nb"] {
            assert_eq!(texts(text), clean, "{text:?}");
        }
        assert_eq!(texts(wide("\u{feff}é\r\n\r\nb")), clean);
    }

    #[test]
    fn another_encoding_is_named_as_the_cause() {
        let latin = b"\nCaf\xe9\n".to_vec();
        let marked = ["\u{feff}".as_bytes(), &latin].concat();
        for bytes in [latin, marked, wide("\nCafe\n")] {
            assert_eq!(
                read(bytes).unwrap_err(),
                "cannot read test: it is not UTF-8 text (line 2); save it as UTF-8"
            );
        }
    }

    #[test]
    fn a_line_past_the_limit_is_cut_and_the_next_is_read() {
        let (full, long) = ("x".repeat(MAX_LINE), "€".repeat(MAX_LINE / 2));
        let lines = read(format!("{full}\n{long}\r\nlast")).unwrap();
        let cut = Vec::from_iter(lines.iter().map(|line| (line.number, line.is_cut)));
        assert_eq!(cut, [(1, false), (2, true), (3, false)]);
        assert!(lines[0].text == full && lines[2].text == "last");
        assert_eq!(lines[1].text.chars().count(), MAX_LINE / 3 + 1);
    }
}
