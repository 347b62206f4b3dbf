//! Paths as players type and read them.

use std::{
    env, io,
    path::{self, Path, PathBuf},
};

/// The last part of a path.
pub fn file_name(path: &str) -> String {
    let name = Path::new(path).file_name().unwrap_or_default();
    name.display().to_string()
}

/// A path typed where no shell takes off its quotes or expands `~`.
pub fn typed_path(text: &str) -> io::Result<PathBuf> {
    let path = Path::new(text.trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => Ok(home.join(rest)),
        _ => path::absolute(Path::new(".").join(path)),
    }
}
