//! Signals to the line commands: Ctrl-C in a search, and a file that grows past its limit.

use std::sync::{
    Arc, LazyLock, Once,
    atomic::{AtomicBool, Ordering},
};

use signal_hook::{consts::SIGINT, flag, low_level};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C is only noted, so that the best so far can be printed. A second one ends the
/// process at once.
pub fn catch_interrupts() {
    static CAUGHT: Once = Once::new();
    // Without the handlers Ctrl-C simply quits, which is no reason to give no answers.
    CAUGHT.call_once(|| {
        let _ = flag::register_conditional_default(SIGINT, Arc::clone(&INTERRUPTED));
        let _ = flag::register(SIGINT, Arc::clone(&INTERRUPTED));
    });
}

/// Whether Ctrl-C has been pressed since [`catch_interrupts`].
pub fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// A shell stops its loop or script only if the command died of the signal; no exit code will do.
pub(super) fn die_if_interrupted() {
    if interrupted() {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
}

/// Makes a write past `ulimit -f` fail as any other does, so that it is reported and cleaned up.
pub(super) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}
