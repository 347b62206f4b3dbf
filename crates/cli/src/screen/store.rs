//! The saved file, which survives a kill and a second copy of the game.
//!
//! Each write takes a lock, reads the file again, merges in what another copy has put there, and
//! replaces the file whole. That happens on another thread, so a slow disk never holds up a key.
//! A file that cannot be read is never written.

use std::{
    fs::{self, File, TryLockError},
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use etcetera::BaseStrategy;

use super::{Job, Save};
use crate::common::{file, output::printable};

const MAX_BYTES: u64 = 64 << 20;
/// How often to try for the lock, and how far apart: ten seconds in all.
const LOCK_TRIES: usize = 2000;
const LOCK_PAUSE: Duration = Duration::from_millis(5);
const NO_FOLDER: &str = "there is no data folder; name one with --save-dir";

pub struct Store<S: Save> {
    path: Option<PathBuf>,
    save: S,
    /// Whether the save has changed since the last write began.
    is_changed: bool,
    /// Gives back what it wrote, which includes what another copy had saved.
    writer: Option<Job<anyhow::Result<S>>>,
    /// Why the file was last not read or not written.
    pub trouble: Option<String>,
    /// Why a file of format 1 was not read. Saving goes on without it.
    pub old_trouble: Option<String>,
}

impl<S: Save> Store<S> {
    pub fn open(folder: Option<&Path>, name: &str) -> Store<S> {
        let platform = || etcetera::base_strategy::choose_native_strategy().ok();
        let usual = || Some(platform()?.data_dir().join("blox-iqfit"));
        let folder = folder.map(Path::to_owned).or_else(usual);
        let file = |part: &str| Some(folder.as_ref()?.join(format!("{name}{part}.json")));
        let mut store = Store {
            path: file(""),
            save: S::default(),
            is_changed: false,
            writer: None,
            trouble: None,
            old_trouble: None,
        };
        store.refresh();
        // The files of format 1 stay as they are: merging them again changes nothing.
        for path in ["-record", "-game"].into_iter().filter_map(file) {
            match read(&path) {
                Ok(old) => store.save.merge(old),
                Err(error) => store.old_trouble = Some(printable(&format!("Note: {error:#}."))),
            }
        }
        store
    }

    pub fn save(&self) -> &S {
        &self.save
    }

    /// Takes in what another copy has saved.
    pub fn refresh(&mut self) {
        match self.path.as_deref().context(NO_FOLDER).and_then(read) {
            Ok(found) => self.save.merge(found),
            Err(error) => self.complain(&error),
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut S)) {
        change(&mut self.save);
        self.is_changed = true;
        self.tick();
    }

    /// Takes in the write that has ended, and starts one for all changes since. Tells whether one
    /// was under way.
    pub fn tick(&mut self) -> bool {
        let was_writing = self.writer.is_some();
        if let Some(written) = self.writer.as_mut().and_then(Job::take) {
            (self.writer, self.trouble) = (None, None);
            match written {
                Ok(written) => self.save.merge(written),
                Err(error) => self.complain(&error),
            }
        }
        if self.writer.is_none() && std::mem::take(&mut self.is_changed) {
            let (path, save) = (self.path.clone(), self.save.clone());
            self.writer = Some(Job::start(move |_| write(&path.context(NO_FOLDER)?, save)));
        }
        was_writing || self.writer.is_some()
    }

    /// Waits until all is on disk. A write that has failed gets one more try.
    pub fn finish(&mut self) {
        self.is_changed |= self.trouble.is_some();
        while self.tick() {
            self.writer.iter().for_each(Job::wait_briefly);
        }
    }

    fn complain(&mut self, error: &anyhow::Error) {
        self.trouble = Some(printable(&format!("Not saving: {error:#}.")));
    }
}

fn read<S: Save>(path: &Path) -> anyhow::Result<S> {
    let (name, mut bytes) = (path.display(), Vec::new());
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(S::default()),
        Err(error) => Err(error).with_context(|| format!("cannot read {name}")),
        Ok(_) => serde_json::from_slice(&bytes).map_err(|fault| {
            anyhow!("cannot read {name}: {fault}. It is left as it is until you move it away")
        }),
    }
}

fn write<S: Save>(path: &Path, mut save: S) -> anyhow::Result<S> {
    let cannot_write = || format!("cannot write {}", path.display());
    let _lock = lock(path).with_context(cannot_write)?;
    save.merge(read(path)?);
    let text = serde_json::to_string_pretty(&save)? + "\n";
    ensure!(text.len() as u64 <= MAX_BYTES, "it would pass 64 MiB");
    file::replace(path, text.as_bytes()).with_context(cannot_write)?;
    Ok(save)
}

/// The lock is on a file of its own, since each write replaces the saved one.
fn lock(path: &Path) -> anyhow::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::create(path.with_extension("lock"))?;
    wait_for_turn(|| file.try_lock())?;
    Ok(file)
}

fn wait_for_turn(try_lock: impl Fn() -> Result<(), TryLockError>) -> anyhow::Result<()> {
    for _ in 0..LOCK_TRIES {
        match try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            // Some file systems have no locks. There, only two writes at one moment can clash,
            // and the next write of the copy that lost puts its part back.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(()),
        }
    }
    bail!("another copy of the game is holding it")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_goes_on_where_there_are_no_locks() {
        let no_locks = || Err(TryLockError::Error(ErrorKind::Unsupported.into()));
        assert!(wait_for_turn(no_locks).is_ok());
    }
}
