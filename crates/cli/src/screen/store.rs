//! Saved files, which survive a kill and a second copy of the game.
//!
//! Each save takes a lock, reads the file again, adds what another copy has put there, and renames
//! a whole new file into place. A file that cannot be read is never written.

use std::{
    fs::{self, File, TryLockError},
    io::{ErrorKind, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::common::output::printable;

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 64 << 20;
/// How many times to try for the lock, a millisecond apart.
const LOCK_TRIES: usize = 500;

/// What a file holds.
pub trait Stored: Default + Serialize + DeserializeOwned {
    /// Adds what another copy of the game has saved.
    fn absorb(&mut self, other: Self);
}

/// The game in play. Of two copies, the one that moved last has it.
impl<G: Serialize + DeserializeOwned> Stored for Option<G> {
    fn absorb(&mut self, _: Self) {}
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "T: Deserialize<'de>"))]
struct Whole<T> {
    version: u32,
    #[serde(deserialize_with = "T::deserialize")]
    content: T,
}

#[derive(Debug)]
pub struct Store<T> {
    path: Option<PathBuf>,
    pub value: T,
    /// Why the file was last not read or not written.
    pub trouble: Option<String>,
}

impl<T: Stored> Store<T> {
    pub fn open(folder: Option<&Path>, name: &str) -> Store<T> {
        let platform = || etcetera::base_strategy::choose_native_strategy().ok();
        let usual = || Some(platform()?.data_dir().join("blox-iqfit"));
        let folder = folder.map(Path::to_owned).or_else(usual);
        let mut store = Store {
            path: folder.map(|folder| folder.join(name)),
            value: T::default(),
            trouble: None,
        };
        store.attempt(|path, value| read(path).map(|found| *value = found));
        store
    }

    pub fn save(&mut self) {
        self.attempt(|path, value| {
            let cannot_write = || format!("cannot write {}", path.display());
            let _lock = lock(path).with_context(cannot_write)?;
            value.absorb(read(path)?);
            write(path, value).with_context(cannot_write)
        });
    }

    fn attempt(&mut self, work: impl FnOnce(&Path, &mut T) -> anyhow::Result<()>) {
        let path = self.path.as_deref();
        let path = path.context("there is no data folder; name one with --save-dir");
        let error = path.and_then(|path| work(path, &mut self.value)).err();
        self.trouble = error.map(|error| printable(&format!("Not saving: {error:#}.")));
    }
}

fn read<T: Stored>(path: &Path) -> anyhow::Result<T> {
    let (name, mut bytes) = (path.display(), Vec::new());
    match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
        Err(error) => Err(error).with_context(|| format!("cannot read {name}")),
        Ok(_) => decode(&bytes).map_err(|fault| {
            anyhow!("{name} {fault}. It is left as it is; move it away to save again")
        }),
    }
}

fn decode<T: Stored>(bytes: &[u8]) -> anyhow::Result<T> {
    let damaged = |error| anyhow!("is damaged ({error})");
    let Header { version } = serde_json::from_slice(bytes).map_err(damaged)?;
    ensure!(version <= VERSION, "is from a newer version of the game");
    ensure!(
        version == VERSION,
        "is damaged (no format {version} exists)"
    );
    let whole: Whole<T> = serde_json::from_slice(bytes).map_err(damaged)?;
    Ok(whole.content)
}

/// The lock is on a file of its own, since each save replaces the saved one.
fn lock(path: &Path) -> anyhow::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::create(path.with_extension("lock"))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
    }
    bail!("another copy of the game is holding it")
}

fn write<T: Stored>(path: &Path, content: &T) -> anyhow::Result<()> {
    let version = VERSION;
    let text = serde_json::to_string_pretty(&Whole { version, content })? + "\n";
    ensure!(text.len() as u64 <= MAX_BYTES, "it would pass 64 MiB");
    let draft = path.with_extension("new");
    let mut file = File::create(&draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_data()?;
    Ok(fs::rename(draft, path)?)
}
