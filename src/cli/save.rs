//! Writes a printout so that the old output or the new one is there, whole.

use super::failure::cannot_write;
use super::open::read_start;
use super::staging::{self, Staging, lock};
use rayon::prelude::*;
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use trickpress::{Error, OutputFile, Printout, Progress, Result};

pub struct Target {
    pub folder: PathBuf,
    pub stem: String,
}

impl Target {
    pub fn path(&self, file: &OutputFile) -> PathBuf {
        self.folder.join(file.name(&self.stem))
    }

    fn folder(&self) -> &Path {
        if self.folder.as_os_str().is_empty() { Path::new(".") } else { &self.folder }
    }
}

/// Returns how many files of an earlier build it removed.
pub fn save(
    printout: &Printout,
    target: &Target,
    inputs: &[PathBuf],
    progress: Progress,
) -> Result<usize> {
    let files = printout.files();
    let failed = |file: &OutputFile, cause: io::Error| cannot_write(&target.path(file), &cause);
    let inputs: Vec<PathBuf> =
        inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    files.iter().try_for_each(|file| check_replaceable(&target.path(file), &inputs))?;
    let staging =
        Staging::new(target.folder(), files.len()).map_err(|cause| failed(&files[0], cause))?;
    let (written, pages) =
        (AtomicU64::new(0), files.iter().map(OutputFile::pages).sum::<usize>() as u64);
    let write = |(index, file): (usize, &OutputFile)| {
        let attempt = || {
            let mut out = BufWriter::with_capacity(
                1 << 16,
                File::options()
                    .write(true)
                    .create(true)
                    .truncate(false)
                    .open(staging.path(index))?,
            );
            printout
                .write(file, &mut out, &|done, _| progress(written.load(Relaxed) + done, pages))?;
            progress(written.fetch_add(file.pages() as u64, Relaxed), pages);
            out.flush()
        };
        attempt().map_err(|cause| failed(file, cause))
    };
    match files {
        [only] => write((0, only))?,
        _ => files.par_iter().enumerate().with_max_len(1).try_for_each(write)?,
    }
    // Two builds to one path take turns here, so that their pages are never mixed.
    let _turn = lock(target.folder());
    for (index, file) in files.iter().enumerate() {
        fs::rename(staging.path(index), target.path(file)).map_err(|cause| failed(file, cause))?;
    }
    remove_leftovers(files, target, &inputs)
}

fn check_replaceable(path: &Path, inputs: &[PathBuf]) -> Result<()> {
    let Ok(existing) = path.canonicalize() else { return Ok(()) };
    let what = match () {
        () if inputs.contains(&existing) => "one of this deck's own input files",
        () if !existing.is_file() => "not an ordinary file",
        () => return Ok(()),
    };
    Err(Error::new(format!("cannot write {}: it is {what}", path.display()))
        .with_hint("choose another name with -o"))
}

/// Removes pages that an earlier, longer build of this name left, and what killed builds left.
/// A file counts only if its own stamp says that we wrote it under this name.
fn remove_leftovers(files: &[OutputFile], target: &Target, inputs: &[PathBuf]) -> Result<usize> {
    let current: HashSet<String> = files.iter().map(|file| file.name(&target.stem)).collect();
    let mut removed = 0;
    for entry in fs::read_dir(target.folder()).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        staging::remove_if_abandoned(&path);
        let Some((suffix, extension)) =
            name.strip_prefix(&target.stem).and_then(|rest| rest.split_once('.'))
        else {
            continue;
        };
        let is_stale = !current.contains(&name)
            && ["pdf", "svg", "png", "dxf"].contains(&extension)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && read_start(&path, OutputFile::STAMP_REACH)
                .is_ok_and(|head| files[0].has_sibling(suffix, &head))
            && path.canonicalize().is_ok_and(|path| !inputs.contains(&path));
        if is_stale {
            fs::remove_file(&path).map_err(|cause| {
                Error::new(format!(
                    "cannot remove {}, left by an earlier build: {cause}",
                    path.display()
                ))
                .with_hint("delete it, so that it is not printed by mistake")
            })?;
            removed += 1;
        }
    }
    Ok(removed)
}
