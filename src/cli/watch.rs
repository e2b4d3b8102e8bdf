//! `build --watch`. It looks at the inputs by name, so an editor that saves by replacing the file,
//! or a file that is not there yet, needs no special care.

use super::args::Build;
use super::build::build_opened;
use super::failure::{Failure, Outcome, tell};
use super::open::{DeckSource, candidates};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

const INTERVAL: Duration = Duration::from_millis(80);

#[derive(Clone, PartialEq)]
struct Version {
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
    length: u64,
}

fn version(path: &Path) -> Option<Version> {
    let file = path.metadata().ok().filter(|file| !file.is_dir())?;
    Some(Version {
        modified: file.modified().ok(),
        created: file.created().ok(),
        length: file.len(),
    })
}

fn versions(paths: &[PathBuf]) -> Vec<Option<Version>> {
    paths.iter().map(|path| version(path)).collect()
}

pub fn watch(args: &Build) -> Outcome {
    let mut deck_file = None;
    loop {
        // Once it has been a file it stays one, or moving the file would print the template over it.
        let origin = deck_file.clone().map_or_else(|| DeckSource::find(&args.deck.deck), Ok);
        deck_file = origin.clone().ok().filter(|origin| matches!(origin, DeckSource::File(_)));
        let mut inputs = candidates(&args.deck.deck).to_vec();
        let mut built = versions(&inputs);
        let opened = origin.and_then(|origin| args.open(&origin, &mut inputs));
        // Taken before the slow part, so that a save during the build is not missed.
        built.extend(versions(&inputs[built.len()..]));
        match opened.map_err(Failure::from).and_then(|opened| build_opened(args, &opened, &inputs))
        {
            Err(failure @ Failure::Deck(_)) => drop(failure.report()),
            other => other?,
        }
        tell("Watching for changes. Press Ctrl-C to stop.");
        wait_for_change(&inputs, &built);
    }
}

/// Waits until two polls agree, so that a half-written file is not read.
fn wait_for_change(inputs: &[PathBuf], built: &[Option<Version>]) {
    let mut previous = built.to_vec();
    loop {
        sleep(INTERVAL);
        let now = versions(inputs);
        if now != built && now == previous {
            return;
        }
        previous = now;
    }
}
