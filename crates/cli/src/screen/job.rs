//! Work on another thread, so that the screen never waits for it.

use std::{
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

/// Tells work that nobody wants its result any more.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Work that may be under way. Dropping it asks it to stop.
#[derive(Debug)]
pub struct Job<T> {
    thread: Option<JoinHandle<T>>,
    stop: Stop,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(Stop) -> T + Send + 'static) -> Job<T> {
        let stop = Stop::default();
        let signal = stop.clone();
        let thread = Some(thread::spawn(|| work(signal)));
        Job { thread, stop }
    }

    /// Gives quick work the time to finish, so that the screen does not flicker while it runs.
    pub fn wait_briefly(&self) {
        let is_running = |_: &_| self.thread.as_ref().is_some_and(|it| !it.is_finished());
        (0..8)
            .take_while(is_running)
            .for_each(|_| thread::sleep(Duration::from_micros(500)));
    }

    /// Whether the result has yet to be taken.
    pub fn is_pending(&self) -> bool {
        self.thread.is_some()
    }

    /// The result, once, when it is ready.
    pub fn take(&mut self) -> Option<T> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|it| panic::resume_unwind(it)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.0.store(true, Ordering::Relaxed);
    }
}
