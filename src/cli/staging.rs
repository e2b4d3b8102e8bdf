//! Where files wait, hidden and under names that nothing prints, until they are whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::{NamedTempFile, TempDir};

const PREFIX: &str = ".trickpress-";
/// A build holds its lock from just after it starts, so anything older that is not locked is abandoned.
const GRACE: Duration = Duration::from_secs(10);

/// Whatever is still here is removed when this is dropped.
pub enum Staging {
    /// Making and removing a folder would be a tenth of the time that one deck takes.
    Single(NamedTempFile),
    Several {
        _lock: Option<File>,
        folder: TempDir,
    },
}

/// Held until it is dropped. Some systems cannot lock a folder, and then there is no lock.
pub fn lock(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.lock().is_ok())
}

impl Staging {
    pub fn new(folder: &Path, files: usize) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(PREFIX);
        if files > 1 {
            return builder
                .tempdir_in(folder)
                .map(|folder| Self::Several { _lock: lock(folder.path()), folder });
        }
        // Made as any file is, so that the output does not get a temporary file's private mode.
        let file = builder.make_in(folder, |path| File::create_new(path))?;
        // On Windows a lock would keep our own writer out.
        if cfg!(unix) {
            let _ = file.as_file().lock();
        }
        Ok(Self::Single(file))
    }

    pub fn path(&self, index: usize) -> PathBuf {
        match self {
            Self::Single(file) => file.path().into(),
            Self::Several { folder, .. } => folder.path().join(format!("{index}.part")),
        }
    }
}

/// Clears away what a killed build left. Failing to do so harms nothing.
pub fn remove_if_abandoned(path: &Path) {
    let is_ours = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX));
    let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
    if cfg!(unix)
        && is_ours
        && age().is_some_and(|age| age > GRACE)
        && File::open(path).is_ok_and(|held| held.try_lock().is_ok())
    {
        let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    }
}
