//! `build --watch`. It looks at the inputs by name, so an editor that saves by replacing the file,
//! or a file that is not there yet, needs no special care.

use super::args::Build;
use super::build::build;
use super::failure::{Failure, Outcome, tell};
use super::open::open;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(80);

type Version = Option<(Option<SystemTime>, Option<SystemTime>, u64)>;

fn version(path: &Path) -> Version {
    path.metadata()
        .ok()
        .filter(|file| !file.is_dir())
        .map(|file| (file.modified().ok(), file.created().ok(), file.len()))
}

fn versions(paths: &[PathBuf]) -> Vec<Version> {
    paths.iter().map(|path| version(path)).collect()
}

pub fn watch(args: &Build) -> Outcome {
    loop {
        // The versions are taken first, so that a save during the build is not missed.
        let mut inputs = Vec::new();
        let _ = open(&args.deck, &mut inputs);
        let mut seen = versions(&inputs);
        match build(args, &mut Vec::new()) {
            Err(failure @ Failure::Deck(_)) => drop(failure.report()),
            other => other?,
        }
        tell("Watching for changes. Press Ctrl-C to stop.");
        let built = seen.clone();
        // A save is over when one look finds what the last one did.
        while {
            sleep(INTERVAL);
            let before = std::mem::replace(&mut seen, versions(&inputs));
            seen == built || seen != before
        } {}
    }
}
