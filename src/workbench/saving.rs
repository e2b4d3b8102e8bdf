//! A deck as one file to keep, and opening one again.

use super::bench::{Draft, Request, Workbench};
use super::refusal::Refusal;
use crate::config::Bundle;
use crate::config::Files;
use crate::config::editing::named_files;
use crate::error::Error;
use crate::input::{Source, decode};
use crate::work::Monitor;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

const THIS_FILE: &str = "this file";

/// Asks for a [`Bundle`] of a deck and the files that it uses, and no others.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SaveDeck {
    /// It need not be valid.
    pub deck: Draft,
    /// What the user calls it, if not by its title.
    pub name: Option<String>,
}

impl Request for SaveDeck {
    type Response = Vec<u8>;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Vec<u8>, Refusal> {
        let draft = bench.load(&self.deck, monitor)?;
        // Of a file that cannot be read, nobody can say what it does not use.
        let paths = Source::parse("the deck", self.deck.text.as_bytes()).map_or_else(
            |_| self.deck.files.keys().cloned().collect(),
            |source| named_files(&source, &draft),
        );
        let used = paths.iter().filter_map(|path| draft.find(path)).unique_by(|file| file.name);
        let files = used.map(|file| (file.name, &*file.bytes)).collect_vec();
        let written = Bundle::write(&self.deck.text, self.name.as_deref(), &files)
            .map_err(|cause| Error::new(format!("this deck cannot be saved: {cause}")))?;
        // What could not be opened again must not pass for saved.
        Bundle::read("this deck", &*written)?;
        Ok(written)
    }
}

/// Asks what is in a saved deck, or in a deck file. It need not be valid.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenDeck {
    /// What [`Workbench::upload`] gave for it.
    pub upload: String,
}

/// What a saved deck holds.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenedDeck {
    /// The deck file.
    pub text: String,
    /// What the user called it, if not by its title.
    pub name: Option<String>,
    /// The names to give to [`ExtractFile`].
    pub files: Vec<String>,
}

impl Request for OpenDeck {
    type Response = OpenedDeck;

    fn answer(self, bench: &Workbench, _: Monitor) -> Result<OpenedDeck, Refusal> {
        let bytes = bench.uploaded(&self.upload)?;
        if !Bundle::starts(&bytes) {
            let text = decode(THIS_FILE, &bytes)
                .map_err(|error| error.in_a_form("choose a deck that the studio saved"))?;
            return Ok(OpenedDeck { text, name: None, files: Vec::new() });
        }
        let bundle = Bundle::read(THIS_FILE, bytes)?;
        Ok(OpenedDeck {
            text: decode(THIS_FILE, bundle.deck_file())?,
            name: bundle.name(),
            files: bundle.file_names(),
        })
    }
}

/// Asks for one of the files in a saved deck.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExtractFile {
    /// What [`Workbench::upload`] gave for the saved deck.
    pub upload: String,
    /// One of [`OpenedDeck::files`].
    pub name: String,
}

impl Request for ExtractFile {
    type Response = Vec<u8>;

    fn answer(self, bench: &Workbench, _: Monitor) -> Result<Vec<u8>, Refusal> {
        let bundle = Bundle::read(THIS_FILE, bench.uploaded(&self.upload)?)?;
        let damaged = |cause| {
            Error::new(format!("{} is damaged in this file ({cause})", self.name))
                .with_hint("save the deck again, or ask for another copy")
        };
        Ok(Files::read(&bundle, &self.name, Bundle::LIMIT).map_err(damaged)?)
    }
}
