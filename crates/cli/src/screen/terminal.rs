//! Taking over the terminal, running the loop of events, and always giving the terminal back.

mod display;
#[cfg(unix)]
mod suspend;

use std::{
    io, panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crossterm::{
    cursor,
    event::{self, Event},
    execute, terminal,
};
use ratatui::layout::Rect;

use self::display::Display;
use super::{App, Input, Lobby};

/// How long to wait for an event while a search or an animation runs, and otherwise.
const BUSY_WAIT: Duration = Duration::from_millis(15);
const IDLE_WAIT: Duration = Duration::from_millis(100);

/// Plays until the player leaves, a signal says to, or the terminal closes, which is an error.
pub fn run<L: Lobby>(app: &mut App<L>) -> io::Result<()> {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let _ = give_back();
        report_panic(panic);
    }));
    run_events(app).and(give_back())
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
    let must_end = flag_for(signal_hook::consts::TERM_SIGNALS)?;
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&must_end))?;
    #[cfg(unix)]
    let suspension = suspend::Suspension::listen()?;
    take_over()?;
    let (events, mut display, mut is_stale) = (read_events(), Display::default(), true);
    while !must_end.load(Ordering::Relaxed) {
        #[cfg(unix)]
        if suspension.is_signalled() {
            suspension.stop()?;
            display = Display::default();
        }
        let (is_busy, window) = (app.tick(), window()?);
        if is_stale || is_busy || window != display.area() {
            display.show(window, |buffer| app.draw(window, buffer))?;
        }
        is_stale = is_busy;
        let event = match events.recv_timeout(if is_busy { BUSY_WAIT } else { IDLE_WAIT }) {
            Ok(event) => event?,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        is_stale = true;
        #[cfg(unix)]
        if suspend::is_ctrl_z(&event) {
            signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        }
        // Even if it ends at the size that it had, the terminal may have dropped some text.
        if event.is_resize() {
            display = Display::default();
        }
        if Input::from_event(event).is_some_and(|input| app.handle(input).is_break()) {
            break;
        }
    }
    Ok(())
}

/// A flag that any of these signals sets, instead of having its usual effect.
fn flag_for(signals: &[i32]) -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for &signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

/// Crossterm ignores its timeout after bytes that make no event, such as keypad 5, and never
/// returns once the terminal has closed. So it has a thread to itself, which nothing waits for.
fn read_events() -> Receiver<io::Result<Event>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || while sender.send(event::read()).is_ok() {});
    receiver
}

/// Fails once the terminal has closed. Crossterm would start `tput` instead, on every call.
#[cfg(unix)]
fn window() -> io::Result<Rect> {
    let size = rustix::termios::tcgetwinsize(io::stdout())?;
    Ok(match (size.ws_col, size.ws_row) {
        // A serial line does not know its size.
        (0, _) | (_, 0) => Rect::new(0, 0, 80, 24),
        (columns, rows) => Rect::new(0, 0, columns, rows),
    })
}

#[cfg(not(unix))]
fn window() -> io::Result<Rect> {
    terminal::size().map(|(columns, rows)| Rect::new(0, 0, columns, rows))
}
