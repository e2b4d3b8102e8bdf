//! What is remembered between requests. It is all only a cache: the front end keeps the real copies.

use super::refusal::Refusal;
use crate::config::{Assets, Bundle, Files, Job, PictureMemory, PictureName, names_for};
use crate::core::{Effort, Material, Proved, Settings};
use crate::draw::{Picture, Room};
use crate::error::{Error, Result};
use crate::press::{Deck, PrintOptions, Printout};
use crate::work::{Monitor, Recent};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Arc;

const PICTURE_BYTES: usize = 256 << 20;
/// Each upload and picture counts for at least this, so that their number is bounded too.
const LEAST_BYTES: usize = 16 << 10;
/// More than a show has acts.
const KEPT_PROOFS: usize = 16;
const KEPT_PRINTOUTS: usize = 3;

/// A deck as a front end holds it.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    /// The deck file.
    pub text: String,
    /// What [`Workbench::upload`] gave for each file, by the file's name.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    /// One act of a show, counted from 1, to stand for the whole.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub act: Option<usize>,
}

/// Something to ask of a [`Workbench`].
pub trait Request {
    /// What comes back.
    type Response;

    /// Does the work. Front ends call [`Workbench::ask`].
    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Self::Response, Refusal>;
}

#[derive(Clone, PartialEq)]
struct PictureKey {
    upload: String,
    /// Its name, if the upload is a saved deck that holds it.
    within: Option<String>,
    /// What it was decoded for.
    room: Room,
}

/// Answers requests, from any number of threads.
pub struct Workbench {
    uploads: Recent<String, Arc<[u8]>>,
    pictures: Recent<PictureKey, Arc<Picture>>,
    proofs: Recent<Settings, Proved<Material>>,
    /// By draft, and by the settings that override its own.
    printouts: Recent<(Draft, Vec<String>), Arc<Printout>>,
    ids: RandomState,
}

impl Default for Workbench {
    fn default() -> Self {
        Self {
            uploads: Recent::new(Bundle::LIMIT),
            pictures: Recent::new(PICTURE_BYTES),
            proofs: Recent::new(KEPT_PROOFS),
            printouts: Recent::new(KEPT_PRINTOUTS),
            ids: RandomState::new(),
        }
    }
}

impl Workbench {
    /// Answers a request.
    pub fn ask<R: Request>(&self, request: R, monitor: Monitor) -> Result<R::Response, Refusal> {
        monitor.check().map_err(Error::from)?;
        request.answer(self, monitor)
    }

    /// Keeps a picture, a font, a theme or a saved deck, and gives the id by which requests name it.
    pub fn upload(&self, bytes: &[u8]) -> String {
        let id = format!("{:016x}", self.ids.hash_one(bytes));
        self.uploads.keep(id.clone(), bytes.into(), bytes.len().max(LEAST_BYTES));
        id
    }

    pub(super) fn uploaded(&self, id: &String) -> Result<Arc<[u8]>, Refusal> {
        self.uploads.get(id).ok_or(Refusal::UploadMissing)
    }

    /// A draft, with its files at hand.
    pub(super) fn load<'a>(
        &'a self,
        draft: &'a Draft,
        monitor: Monitor<'a>,
    ) -> Result<LoadedDraft<'a>, Refusal> {
        let mut files = BTreeMap::new();
        for (name, id) in &draft.files {
            files.insert(&**name, Upload { name, id, bytes: self.uploaded(id)? });
        }
        Ok(LoadedDraft { draft, files, bench: self, monitor })
    }
}

pub(super) struct Upload<'a> {
    pub name: &'a str,
    id: &'a String,
    pub bytes: Arc<[u8]>,
}

pub(super) struct LoadedDraft<'a> {
    draft: &'a Draft,
    /// By name.
    files: BTreeMap<&'a str, Upload<'a>>,
    bench: &'a Workbench,
    monitor: Monitor<'a>,
}

impl LoadedDraft<'_> {
    pub fn find(&self, path: &str) -> Option<&Upload<'_>> {
        names_for(path).into_iter().find_map(|name| self.files.get(name))
    }

    pub fn open(&self) -> Result<Deck> {
        self.open_with(&[])
    }

    fn open_with(&self, overrides: &[String]) -> Result<Deck> {
        let assets = Assets { files: self, memory: Some(self), monitor: self.monitor };
        let deck = Deck::open_with("the deck", self.draft.text.as_bytes(), overrides, assets)?;
        match self.draft.act {
            Some(number) => deck.act(number),
            None => Ok(deck),
        }
    }

    /// Each of its acts.
    pub fn prove(&self, deck: &Deck) -> Result<Vec<Proved<Material>>> {
        let proved = |(place, job): (usize, &Job)| {
            let prove = || deck.proved_act(place, Effort::Quick, self.monitor);
            self.bench.proofs.get_or_make(&job.trick.settings, prove)
        };
        deck.plan.acts.iter().map(|act| &act.job).enumerate().map(proved).collect()
    }

    /// `deck` is this draft, opened.
    pub fn print(&self, deck: &Deck) -> Result<Arc<Printout>> {
        self.bench.printouts.get_or_make(&(self.draft.clone(), Vec::new()), || self.lay_out(deck))
    }

    /// Each override is `KEY=VALUE`.
    pub fn print_with(&self, overrides: Vec<String>) -> Result<Arc<Printout>> {
        let key = (self.draft.clone(), overrides);
        self.bench.printouts.get_or_make(&key, || self.lay_out(&self.open_with(&key.1)?))
    }

    fn lay_out(&self, deck: &Deck) -> Result<Arc<Printout>> {
        Ok(Arc::new(deck.print_proved(&self.prove(deck)?, &PrintOptions::default())?))
    }
}

impl Files for LoadedDraft<'_> {
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let bytes = &self.find(path).ok_or(io::ErrorKind::NotFound)?.bytes;
        Ok(bytes[..bytes.len().min(limit.saturating_add(1))].to_vec())
    }
}

impl Upload<'_> {
    fn picture_key(&self, name: PictureName, room: Room) -> PictureKey {
        PictureKey { upload: self.id.clone(), within: name.within.map(String::from), room }
    }
}

impl PictureMemory for LoadedDraft<'_> {
    fn recall(&self, name: PictureName, room: Room) -> Option<Arc<Picture>> {
        self.bench.pictures.get(&self.find(name.file)?.picture_key(name, room))
    }

    fn remember(&self, name: PictureName, room: Room, picture: &Arc<Picture>) {
        if let Some(upload) = self.find(name.file) {
            // A drawing's shapes take a few times the room of its file.
            let weight = picture.pixel_bytes().unwrap_or(4 * upload.bytes.len()).max(LEAST_BYTES);
            self.bench.pictures.keep(upload.picture_key(name, room), picture.clone(), weight);
        }
    }
}
