//! Reading a file or standard input as numbered lines of text, in steady memory.

use std::{
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 4096;

/// A line without its line end.
#[derive(Clone, Debug)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// What it holds.
    pub text: String,
}

/// The lines of a text in UTF-8, or in UTF-16 with a byte order mark. They end in LF, CRLF or CR.
pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read + Send>>,
    max_line: usize,
    number: usize,
    after_carriage_return: bool,
}

impl Lines {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> anyhow::Result<Lines> {
        if path == Path::new("-") {
            return Ok(Lines::new("standard input".into(), io::stdin()));
        }
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Lines::new(name, file))
    }

    /// Standard input as someone types it. Looking for a byte order mark would wait for three bytes.
    pub fn typed() -> Lines {
        Lines::of_text("standard input".into(), io::stdin())
    }

    /// Reads lines of up to this many bytes, instead of [`MAX_LINE`].
    pub fn with_max_line(self, max_line: usize) -> Lines {
        Lines { max_line, ..self }
    }

    fn new(name: String, bytes: impl Read + Send + 'static) -> Lines {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Lines::of_text(name, text)
    }

    fn of_text(name: String, text: impl Read + Send + 'static) -> Lines {
        Lines {
            name,
            reader: BufReader::new(Box::new(text)),
            max_line: MAX_LINE,
            number: 0,
            after_carriage_return: false,
        }
    }

    fn read_line(&mut self) -> anyhow::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            if std::mem::take(&mut self.after_carriage_return) && buffer.starts_with(b"\n") {
                self.reader.consume(1);
                continue;
            }
            if buffer.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let length = buffer
                .iter()
                .take_while(|byte| !matches!(byte, b'\n' | b'\r'))
                .count();
            let (line_end, is_last) = (buffer.get(length).copied(), buffer.is_empty());
            line.extend_from_slice(&buffer[..length]);
            ensure!(
                line.len() <= self.max_line,
                "line {} is longer than {} bytes",
                self.number,
                self.max_line
            );
            self.reader
                .consume(length + usize::from(line_end.is_some()));
            if line_end.is_some() || is_last {
                self.after_carriage_return = line_end == Some(b'\r');
                return Ok(Some(String::from_utf8_lossy(&line).into_owned()));
            }
        }
    }
}

/// Stop at the first error: what follows it is not lines.
impl Iterator for Lines {
    type Item = anyhow::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.number += 1;
        let text = self
            .read_line()
            .with_context(|| format!("cannot read {}", self.name));
        Some(text.transpose()?.map(|text| Line {
            number: self.number,
            text,
        }))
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

    fn read(bytes: impl Into<Vec<u8>>) -> Vec<String> {
        let lines = Lines::new("test".into(), io::Cursor::new(bytes.into()));
        lines.map(|line| line.unwrap().text).collect()
    }

    #[test]
    fn line_ends_and_byte_order_marks_make_no_difference() {
        let clean = ["é", "", "b"];
        for text in ["é\n\nb\n", "é\r\n\r\nb\r\n", "é\r\rb", "\u{feff}é\n\nb"] {
            assert_eq!(read(text), clean, "{text:?}");
        }
        let wide = "\u{feff}é\r\n\r\nb"
            .encode_utf16()
            .flat_map(u16::to_le_bytes);
        assert_eq!(read(wide.collect::<Vec<_>>()), clean);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::new("test".into(), io::repeat(b'x'))
            .next()
            .unwrap()
            .unwrap_err();
        assert_eq!(
            format!("{error:#}"),
            "cannot read test: line 1 is longer than 4096 bytes"
        );
    }
}
