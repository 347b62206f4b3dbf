//! Sending the terminal what has changed since the last frame.
//!
//! Ratatui's crossterm backend does this too, but writes even the basic colours in the codes for
//! 256, which a 16-colour terminal does not know.

use std::io::{self, Write};

use anstyle::{Effects, Style};
use crossterm::{
    cursor::{Hide, MoveTo},
    queue,
    terminal::{Clear, ClearType},
};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};

use crate::common::colour::numbered;

const EFFECTS: [(Modifier, Effects); 6] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::ITALIC, Effects::ITALIC),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
    (Modifier::CROSSED_OUT, Effects::STRIKETHROUGH),
];

/// What the terminal shows. A new one knows nothing, and so draws everything.
#[derive(Default)]
pub struct Display(Buffer);

impl Display {
    pub fn area(&self) -> Rect {
        self.0.area
    }

    pub fn show(&mut self, area: Rect, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (mut frame, mut codes) = (Buffer::empty(area), Vec::new());
        if self.area() != area {
            self.0 = frame.clone();
            queue!(codes, Clear(ClearType::All))?;
        }
        draw(&mut frame);
        let (mut cursor, mut pen) = (None, Style::new());
        for (x, y, cell) in self.0.diff(&frame) {
            if cursor.replace((x + 1, y)) != Some((x, y)) {
                queue!(codes, MoveTo(x, y))?;
            }
            let style = style_of(cell);
            if style != pen {
                write!(codes, "{pen:#}{style}")?;
                pen = style;
            }
            codes.extend(cell.symbol().as_bytes());
        }
        write!(codes, "{pen:#}")?;
        queue!(codes, Hide)?;
        self.0 = frame;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&codes)?;
        stdout.flush()
    }
}

fn style_of(cell: &Cell) -> Style {
    // Every colour comes from a `Tint`, which knows them by number.
    let [ink, paper] = [cell.fg, cell.bg].map(|colour| match colour {
        Color::Indexed(index) => Some(numbered(index)),
        _ => None,
    });
    let effects = EFFECTS.iter().filter(|it| cell.modifier.contains(it.0));
    let plain = Style::new().fg_color(ink).bg_color(paper);
    effects.fold(plain, |style, &(_, effect)| style | effect)
}
