//! What is remembered between requests. It is all only a cache: the front end keeps the real copies.

use super::refusal::Refusal;
use crate::config::{Assets, Files, PictureMemory};
use crate::core::{Effort, Material, Proved, Settings};
use crate::draw::{Picture, Room};
use crate::error::Error;
use crate::press::{Deck, PrintOptions, Printout};
use crate::work::{Monitor, Recent};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Arc;

const UPLOAD_BYTES: usize = 512 << 20;
const PICTURE_BYTES: usize = 256 << 20;
/// Each upload and picture counts for at least this, so that their number is bounded too.
const LEAST_BYTES: usize = 16 << 10;
const KEPT_PROOFS: usize = 8;
const KEPT_PRINTOUTS: usize = 3;

/// A deck as a front end holds it.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub struct Draft {
    /// The deck file.
    pub text: String,
    /// Each is `KEY=VALUE`.
    #[serde(default)]
    pub overrides: Vec<String>,
    /// What [`Workbench::upload`] gave for each file, by the file's name.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

/// Something to ask of a [`Workbench`].
pub trait Request {
    /// What comes back.
    type Response;

    /// Does the work. Front ends call [`Workbench::ask`].
    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Self::Response, Refusal>;
}

/// Answers requests, from any number of threads.
pub struct Workbench {
    uploads: Recent<String, Arc<[u8]>>,
    /// By upload, and by the room that it was decoded for.
    pictures: Recent<(String, Room), Arc<Picture>>,
    proofs: Recent<Settings, Proved<Material>>,
    printouts: Recent<Draft, Arc<Printout>>,
    ids: RandomState,
}

impl Default for Workbench {
    fn default() -> Self {
        Self {
            uploads: Recent::new(UPLOAD_BYTES),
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

    /// Keeps a picture, a font or a theme, and gives the id by which a [`Draft`] names it.
    pub fn upload(&self, bytes: &[u8]) -> String {
        let id = format!("{:016x}", self.ids.hash_one(bytes));
        self.uploads.keep(id.clone(), bytes.into(), bytes.len().max(LEAST_BYTES));
        id
    }

    pub(super) fn open(&self, draft: &Draft, monitor: Monitor) -> Result<Deck, Refusal> {
        let mut files = BTreeMap::new();
        for (name, id) in &draft.files {
            files.insert(&**name, (id, self.uploads.get(id).ok_or(Refusal::UploadMissing)?));
        }
        let uploads = Uploads { files, bench: self };
        let assets = Assets { files: &uploads, memory: Some(&uploads), monitor };
        Ok(Deck::open_with("the deck", draft.text.as_bytes(), &draft.overrides, assets)?)
    }

    pub(super) fn prove(&self, deck: &Deck, monitor: Monitor) -> Result<Proved<Material>, Error> {
        self.proofs.get_or_make(&deck.job.trick.settings, || deck.proved(Effort::Quick, monitor))
    }

    /// `deck` is the draft, if it has been opened already.
    pub(super) fn print(
        &self,
        draft: &Draft,
        deck: Option<&Deck>,
        monitor: Monitor,
    ) -> Result<Arc<Printout>, Refusal> {
        let print = |deck: &Deck| {
            Ok(Arc::new(deck.print_proved(&self.prove(deck, monitor)?, &PrintOptions::default())?))
        };
        self.printouts.get_or_make(draft, || match deck {
            Some(deck) => print(deck),
            None => print(&self.open(draft, monitor)?),
        })
    }
}

/// One draft's files.
struct Uploads<'a> {
    /// The id and the bytes of each, by its name.
    files: BTreeMap<&'a str, (&'a String, Arc<[u8]>)>,
    bench: &'a Workbench,
}

impl Uploads<'_> {
    /// A browser tells only a file's name, so the folders of a path are passed over.
    fn find(&self, path: &str) -> Option<&(&String, Arc<[u8]>)> {
        self.files.get(path.rsplit(['/', '\\']).next()?)
    }
}

impl Files for Uploads<'_> {
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let (_, bytes) = self.find(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(limit.saturating_add(1))].to_vec())
    }
}

impl PictureMemory for Uploads<'_> {
    fn recall(&self, path: &str, room: Room) -> Option<Arc<Picture>> {
        self.bench.pictures.get(&(self.find(path)?.0.clone(), room))
    }

    fn remember(&self, path: &str, room: Room, picture: &Arc<Picture>) {
        if let Some((id, bytes)) = self.find(path) {
            // A drawing's shapes take a few times the room of its file.
            let weight = picture.pixel_bytes().unwrap_or(4 * bytes.len()).max(LEAST_BYTES);
            self.bench.pictures.keep(((*id).clone(), room), picture.clone(), weight);
        }
    }
}
