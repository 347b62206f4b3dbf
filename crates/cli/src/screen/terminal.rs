//! Taking over the terminal, running the loop of events, and always giving the terminal back.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use ratatui::{
    Terminal,
    backend::CrosstermBackend,
    crossterm::{cursor, event, execute, terminal},
};

use super::{App, Input, Lobby};

/// How long to wait for an event while a search or an animation runs, and otherwise.
const BUSY_WAIT: Duration = Duration::from_millis(15);
const IDLE_WAIT: Duration = Duration::from_millis(250);

pub fn run<L: Lobby>(app: &mut App<L>) -> io::Result<()> {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = give_back();
        report_panic(panic);
    }));
    let result = take_over().and_then(|()| run_events(app));
    result.and(give_back())
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        event::EnableMouseCapture,
        event::EnableBracketedPaste
    )
}

fn give_back() -> io::Result<()> {
    let screen = execute!(
        io::stdout(),
        event::DisableBracketedPaste,
        event::DisableMouseCapture,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    terminal::disable_raw_mode().and(screen)
}

fn run_events<L: Lobby>(app: &mut App<L>) -> io::Result<()> {
    let is_signalled = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&is_signalled))?;
    }
    // The first poll starts to listen for resizing, and none may be missed after the first frame.
    event::poll(Duration::ZERO)?;
    let mut terminal = Terminal::new(CrosstermBackend::new(Screen::default()))?;
    let mut is_stale = true;
    while !is_signalled.load(Ordering::Relaxed) {
        let is_busy = app.tick();
        if is_stale || is_busy {
            terminal.draw(|frame| app.draw(frame.area(), frame.buffer_mut()))?;
        }
        is_stale = is_busy;
        if event::poll(if is_busy { BUSY_WAIT } else { IDLE_WAIT })? {
            is_stale = true;
            let flow = Input::from_event(event::read()?).map(|input| app.handle(input));
            if flow == Some(ControlFlow::Break(())) {
                break;
            }
        }
    }
    Ok(())
}

/// Standard output, a frame at a time. Crossterm writes even the basic colours in the codes for
/// 256, which a 16-colour terminal does not know; this puts their own codes back.
#[derive(Default)]
struct Screen(Vec<u8>);

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = String::from_utf8_lossy(&self.0);
        let parts: Vec<String> = frame.split("\x1b[").map(with_basic_codes).collect();
        self.0.clear();
        let mut stdout = io::stdout().lock();
        stdout.write_all(parts.join("\x1b[").as_bytes())?;
        stdout.flush()
    }
}

/// Rewrites the numbers at the start of an escape sequence, if they set colours.
fn with_basic_codes(sequence: &str) -> String {
    let rest = sequence.trim_start_matches(|found: char| found.is_ascii_digit() || found == ';');
    if !rest.starts_with('m') {
        return sequence.into();
    }
    let numbers = sequence[..sequence.len() - rest.len()].split(';');
    let numbers: Vec<u8> = numbers.filter_map(|number| number.parse().ok()).collect();
    let (mut codes, mut left) = (Vec::new(), &numbers[..]);
    while let [first, others @ ..] = left {
        let code;
        (code, left) = match *left {
            [38 | 48, 5, index @ 0..16, ..] => {
                let basic = first - 8 + index % 8 + index / 8 * 60;
                (basic.to_string(), &left[3..])
            }
            [38 | 48, 5, index, ..] => (format!("{first};5;{index}"), &left[3..]),
            _ => (first.to_string(), others),
        };
        codes.push(code);
    }
    codes.join(";") + rest
}

#[cfg(test)]
mod tests {
    use super::with_basic_codes;

    #[test]
    fn only_basic_colours_are_rewritten() {
        assert_eq!(with_basic_codes("38;5;1;48;5;12m38;5;1"), "31;104m38;5;1");
        for kept in ["38;5;38;48;5;200m", "38;5H", "?25l", "0m", "300;2H"] {
            assert_eq!(with_basic_codes(kept), kept);
        }
    }
}
