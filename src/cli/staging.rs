//! Where files wait, hidden, until all are whole; and how they then take the old ones' places.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

const PREFIX: &str = ".trickpress-";
const SUFFIX: &str = ".staging";
const LOCK: &str = "lock";
/// A build holds its lock from just after it starts, so anything older that is not locked is abandoned.
const GRACE: Duration = Duration::from_secs(10);

/// A folder beside the files that are to be replaced. It is removed when this is dropped.
pub struct StagingFolder {
    /// Only this empty file is locked. Some network shares let no other handle write to a locked one.
    _lock: File,
    folder: TempDir,
}

impl StagingFolder {
    pub fn new(parent: &Path) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).tempdir_in(parent)?;
        let lock = File::create_new(folder.path().join(LOCK))?;
        // Where files cannot be locked, no staging is ever taken for abandoned.
        let _ = lock.lock();
        Ok(Self { _lock: lock, folder })
    }

    pub fn slot(&self, number: usize, destination: PathBuf) -> Slot {
        let path = |ending: &str| self.folder.path().join(format!("{number}.{ending}"));
        Slot { new: path("new"), old: path("old"), destination }
    }
}

/// One file on its way to its place.
pub struct Slot {
    new: PathBuf,
    /// Where the file that it replaces waits, until every other has been replaced too.
    old: PathBuf,
    destination: PathBuf,
}

impl Slot {
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create_new(&self.new)?;
        // Set first, so that a private file is never readable, even for a moment.
        if let Ok(replaced) = self.destination.metadata() {
            file.set_permissions(replaced.permissions())?;
        }
        io::Write::write_all(&mut file, bytes)
    }

    /// Returns whether there was a file to set aside.
    fn swap_in(&self) -> io::Result<bool> {
        let had_old = match fs::rename(&self.destination, &self.old) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => false,
            other => other.map(|()| true)?,
        };
        let swapped = fs::rename(&self.new, &self.destination);
        if swapped.is_err() && had_old {
            self.undo(true);
        }
        swapped.map(|()| had_old)
    }

    /// Renaming back what has just been renamed has every chance, and there is no other way back.
    fn undo(&self, had_old: bool) {
        let _ = match had_old {
            true => fs::rename(&self.old, &self.destination),
            false => fs::remove_file(&self.destination),
        };
    }
}

/// Puts every file in its place, or else none. A failure comes with the number of its slot.
pub fn commit(slots: &[Slot]) -> Result<(), (usize, io::Error)> {
    if let [only] = slots {
        return fs::rename(&only.new, &only.destination).map_err(|cause| (0, cause));
    }
    let mut swapped = Vec::new();
    for (number, slot) in slots.iter().enumerate() {
        match slot.swap_in() {
            Ok(had_old) => swapped.push((slot, had_old)),
            Err(cause) => {
                swapped.into_iter().for_each(|(slot, had_old)| slot.undo(had_old));
                return Err((number, cause));
            }
        }
    }
    Ok(())
}

/// Held until it is dropped. Some systems cannot lock a folder, and then there is no lock.
pub fn take_turn(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.lock().is_ok())
}

/// Clears away what a killed build left. A folder that holds anything but our lock and our
/// unfinished files is not touched. Failing harms nothing.
pub fn remove_if_abandoned(folder: &Path) -> Option<()> {
    let name = folder.file_name()?.to_str()?;
    name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX)?;
    let is_old = folder.symlink_metadata().ok()?.modified().ok()?.elapsed().ok()? > GRACE;
    let is_unlocked = || {
        File::options()
            .write(true)
            .open(folder.join(LOCK))
            .is_ok_and(|lock| lock.try_lock().is_ok())
    };
    let is_ours = |entry: io::Result<fs::DirEntry>| {
        let name = entry.map(|entry| entry.file_name()).unwrap_or_default();
        let name = name.to_string_lossy();
        name == LOCK
            || name.strip_suffix(".new").is_some_and(|number| number.parse::<u32>().is_ok())
    };
    if is_old && is_unlocked() && fs::read_dir(folder).ok()?.all(is_ours) {
        fs::remove_dir_all(folder).ok()?;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_rename_leaves_the_old_set_whole() {
        let folder = TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("first"), "old").unwrap();
        fs::write(path("third"), "old").unwrap();
        let staging = StagingFolder::new(folder.path()).unwrap();
        let slots = [(0, "first"), (1, "second"), (2, "third")]
            .map(|(n, name)| staging.slot(n, path(name)));
        // The third is never written, so it cannot be renamed.
        slots[..2].iter().for_each(|slot| slot.write(b"new").unwrap());
        assert_eq!(commit(&slots).unwrap_err().0, 2);
        drop(staging);
        let texts = ["first", "third"].map(|name| fs::read_to_string(path(name)).unwrap());
        assert_eq!(texts, ["old", "old"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
