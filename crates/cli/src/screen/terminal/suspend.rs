//! Ctrl-Z and SIGTSTP: handing the terminal to the shell, and taking it back after `fg`.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use rustix::process::{self, Signal};
use signal_hook::consts::SIGTSTP;

use super::{flag_for, give_back, take_over};

/// In raw mode it is a key like any other, and sends no signal.
pub fn is_ctrl_z(event: &Event) -> bool {
    *event == Event::Key(KeyEvent::new(KeyCode::Char('z'), KeyModifiers::CONTROL))
}

pub struct Suspension {
    is_signalled: Arc<AtomicBool>,
}

impl Suspension {
    pub fn listen() -> io::Result<Suspension> {
        let is_signalled = flag_for(&[SIGTSTP])?;
        Ok(Suspension { is_signalled })
    }

    pub fn is_signalled(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed)
    }

    /// Returns when the shell resumes the game, with the screen blank.
    pub fn stop(&self) -> io::Result<()> {
        // A game in the session's own process group was not started as a job: no `fg` would come.
        if process::getpgrp() != process::getsid(None)? {
            give_back()?;
            // A script that started the game must stop too, or the shell goes on waiting for it.
            process::kill_current_process_group(Signal::STOP)?;
            take_over()?;
        }
        self.is_signalled.store(false, Ordering::Relaxed);
        Ok(())
    }
}
