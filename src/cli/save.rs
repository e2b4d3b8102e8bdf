//! Writes a printout so that the old output or the new one is there, whole, and nothing else is lost.

use super::failure::cannot_write;
use super::interrupt;
use super::leftovers::{self, Leftovers, job_number};
use super::staging::{self, Slot, StagingFolder};
use super::target::Target;
use rayon::prelude::*;
use std::collections::hash_map::{Entry, HashMap};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fs, io};
use trickpress::{Error, OutputFile, Printout, Progress, Result, seal};

/// A longer chain of links is taken for a loop, as Linux takes it.
const MOST_LINKS: usize = 40;

pub fn save(
    printout: &Printout,
    target: &Target,
    inputs: &[PathBuf],
    progress: Progress,
) -> Result<Leftovers> {
    let inputs: Vec<PathBuf> =
        inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    let job = Saver { printout, target, inputs };
    job.check_replaceable()?;
    match printout.files() {
        // One file may take long to make, and until it is made there is nothing to clear up.
        [only] => {
            let bytes = job.sealed_bytes(only, progress).map_err(|cause| job.failure(0, &cause))?;
            interrupt::held_back(|| job.stage_and_commit(|_, slot| slot.write(&bytes)))
        }
        files => {
            let written = AtomicU64::new(0);
            let write = |file: &OutputFile, slot: &Slot| {
                slot.write(&job.sealed_bytes(file, &|_, _| {})?)?;
                progress(written.fetch_add(1, Relaxed) + 1, files.len() as u64);
                Ok(())
            };
            interrupt::held_back(|| job.stage_and_commit(write))
        }
    }
}

struct Saver<'a> {
    printout: &'a Printout,
    target: &'a Target,
    inputs: Vec<PathBuf>,
}

impl Saver<'_> {
    fn failure(&self, number: usize, cause: &io::Error) -> Error {
        cannot_write(&self.target.path(&self.printout.files()[number]), cause)
    }

    /// A file with no suffix is sealed for no job, so that its bytes do not depend on its name.
    fn sealed_bytes(&self, file: &OutputFile, progress: Progress) -> io::Result<Vec<u8>> {
        let mut bytes = self.printout.bytes(file, progress)?;
        if !file.suffix.is_empty() {
            seal(&mut bytes, job_number(self.printout, self.target, &file.name(&self.target.stem)));
        }
        Ok(bytes)
    }

    fn check_replaceable(&self) -> Result<()> {
        for file in self.printout.files() {
            let path = self.target.path(file);
            let Ok(existing) = path.canonicalize() else { continue };
            let (cause, hint) = if self.inputs.contains(&existing) {
                ("it is one of this deck's own input files", "choose another name with -o")
            } else if !existing.is_file() {
                (
                    "it is not an ordinary file",
                    "choose another name with -o; `-o -` writes to stdout",
                )
            } else if !self.target.was_typed(file) && leftovers::job_of(&existing).is_none() {
                (
                    "it is there already, and is not an unchanged file from this version of Trickpress",
                    "move or delete that file, or choose another name with -o",
                )
            } else {
                continue;
            };
            return Err(
                Error::new(format!("cannot write {}: {cause}", path.display())).with_hint(hint)
            );
        }
        Ok(())
    }

    fn stage_and_commit(
        &self,
        write: impl Fn(&OutputFile, &Slot) -> io::Result<()> + Sync,
    ) -> Result<Leftovers> {
        let files = self.printout.files();
        fs::create_dir_all(self.target.folder()).map_err(|cause| self.failure(0, &cause))?;
        let mut stagings = HashMap::new();
        let mut slots = Vec::new();
        for (number, file) in files.iter().enumerate() {
            let slot = slot_for(&self.target.path(file), number, &mut stagings);
            slots.push(slot.map_err(|cause| self.failure(number, &cause))?);
        }
        let stage = |number: usize| {
            let written = match interrupt::is_requested() {
                true => Err(io::ErrorKind::Interrupted.into()),
                false => write(&files[number], &slots[number]),
            };
            written.map_err(|cause| self.failure(number, &cause))
        };
        match files.len() {
            1 => stage(0)?,
            count => (0..count).into_par_iter().with_max_len(1).try_for_each(stage)?,
        }
        // Two builds to one path take turns here, so that their pages are never mixed.
        let _turn = staging::take_turn(self.target.folder());
        // Someone may have saved a file there while ours were being made.
        self.check_replaceable()?;
        staging::commit(&slots).map_err(|(number, cause)| self.failure(number, &cause))?;
        Ok(leftovers::clear(self.printout, self.target, &self.inputs))
    }
}

/// A file is staged beside the place that it really goes to, which a link may put on another disk.
fn slot_for(
    path: &Path,
    number: usize,
    stagings: &mut HashMap<PathBuf, StagingFolder>,
) -> io::Result<Slot> {
    let destination = follow_links(&std::path::absolute(path)?)?;
    let staging = match stagings.entry(destination.parent().unwrap_or(&destination).into()) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => {
            let staging = StagingFolder::new(entry.key())?;
            entry.insert(staging)
        }
    };
    Ok(staging.slot(number, destination))
}

/// Unlike `canonicalize`, this follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(pointed_to) => path = path.with_file_name(pointed_to),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::new(io::ErrorKind::InvalidInput, "its links form a loop"))
}
