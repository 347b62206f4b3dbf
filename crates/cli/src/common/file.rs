//! Writing files atomically: whoever looks finds the old file or the whole new one, never a part.

use std::{
    fs::{self, File, Permissions},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// Writes a file, in place of any that is there.
///
/// A symbolic link stays, and its target is replaced. The old file's permissions are kept, and
/// respected. A device or a pipe is simply written to.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match File::options().write(true).open(path) {
        Ok(mut old) => match old.metadata()? {
            metadata if metadata.is_file() => Some(metadata.permissions()),
            _ => return old.write_all(bytes),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    write_beside(&target, bytes, permissions)?.persist(target)?;
    Ok(())
}

/// Writes a file, or fails with [`ErrorKind::AlreadyExists`].
pub fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.exists() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    write_beside(path, bytes, None)?.persist_noclobber(path)?;
    Ok(())
}

/// Unlike `fs::canonicalize`, this also finds a target that does not exist yet. A loop of links
/// has already failed to open.
fn follow_links(path: &Path) -> PathBuf {
    match fs::read_link(path) {
        Ok(target) => follow_links(&path.with_file_name(target)),
        Err(_) => path.into(),
    }
}

/// A rename is atomic only within one file system, so the new file starts in the same folder.
fn write_beside(
    path: &Path,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    // Made as any other file is, since a temporary one would be private to its owner.
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        // Some file systems have none to set.
        let _ = new.as_file().set_permissions(permissions);
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_data()?;
    Ok(new)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    fn mode(path: &Path) -> u32 {
        fs::metadata(path).unwrap().permissions().mode() & 0o777
    }

    #[test]
    fn a_link_stays_and_its_target_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target, usual] = ["link", "target", "usual"].map(|it| folder.path().join(it));
        symlink("target", &link).unwrap();
        fs::write(&usual, "").unwrap();
        replace(&link, b"first").unwrap();
        assert_eq!(mode(&target), mode(&usual));

        fs::set_permissions(&target, Permissions::from_mode(0o660)).unwrap();
        replace(&link, b"second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"second");
        assert_eq!(mode(&target), 0o660);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }

    #[test]
    fn a_loop_of_links_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        symlink("link", &link).unwrap();
        assert!(replace(&link, b"").is_err() && link.is_symlink());
    }
}
