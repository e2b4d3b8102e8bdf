//! Files that are named as a build's pages are, but are not among them.

use super::staging;
use super::target::Target;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use trickpress::{OutputFile, Printout, sealed_job};

#[derive(Default)]
pub struct Leftovers {
    pub removed: Vec<PathBuf>,
    /// Those that could be printed by mistake, but are not this job's to remove.
    pub kept: Vec<PathBuf>,
}

/// The number that a page is sealed with. It stands for the deck, the kind of build and the page's
/// own name, so a page that is renamed, or that another job wrote, has another.
pub fn job_number(printout: &Printout, target: &Target, file_name: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update([&target.deck, &printout.purpose(), file_name].join("/").as_bytes());
    crc.sum()
}

/// Removes what the same job wrote before and is unchanged, and what killed builds left.
pub fn clear(printout: &Printout, target: &Target, inputs: &[PathBuf]) -> Leftovers {
    let current: HashSet<String> =
        printout.files().iter().map(|file| file.name(&target.stem)).collect();
    let extensions: HashSet<String> = printout.files().iter().map(OutputFile::extension).collect();
    let mut leftovers = Leftovers::default();
    for entry in fs::read_dir(target.folder()).into_iter().flatten().flatten() {
        staging::remove_if_abandoned(&entry.path());
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = target.folder.join(&name);
        let Some((suffix, extension)) = split_page_name(&name, &target.stem) else { continue };
        let is_input = || path.canonicalize().is_ok_and(|path| inputs.contains(&path));
        if current.contains(&name) || !path.is_file() || is_input() {
            continue;
        }
        let is_ours =
            !path.is_symlink() && job_of(&path) == Some(job_number(printout, target, &name));
        // Pages in another format are another job's, and are not taken for these.
        let goes_with_any_format = OutputFile::is_companion_suffix(suffix);
        if is_ours && fs::remove_file(&path).is_ok() {
            leftovers.removed.push(path);
        } else if is_ours || goes_with_any_format || extensions.contains(extension) {
            leftovers.kept.push(path);
        }
    }
    leftovers.removed.sort();
    leftovers.kept.sort();
    leftovers
}

pub fn job_of(path: &Path) -> Option<u32> {
    sealed_job(fs::read(path).ok()?)
}

/// The suffix and the extension of a name such as `deck-front-01.png`.
fn split_page_name<'a>(name: &'a str, stem: &str) -> Option<(&'a str, &'a str)> {
    let (suffix, extension) = name.strip_prefix(stem)?.rsplit_once('.')?;
    let is_page =
        OutputFile::could_have_suffix(suffix) && ["pdf", "svg", "png", "dxf"].contains(&extension);
    is_page.then_some((suffix, extension))
}
