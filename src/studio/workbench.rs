//! What the server remembers between calls: uploaded files, and the decks that it last laid out.
//! Both are only caches. The page keeps the real copies, and sends them again if they are gone.

use axum::body::Bytes;
use serde::Deserialize;
use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use trickpress::{Deck, Files, PrintOptions, Printout, Result};

const UPLOAD_BUDGET: usize = 512 << 20;
const KEPT_DECKS: usize = 3;

/// A deck as the page describes it.
#[derive(Clone, PartialEq, Deserialize)]
pub struct Draft {
    pub text: String,
    #[serde(default)]
    pub overrides: Vec<String>,
    /// The id of each upload, by its file name.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

#[derive(Default)]
pub struct Workbench {
    uploads: Mutex<VecDeque<(String, Bytes)>>,
    printouts: Mutex<VecDeque<(Draft, Arc<Printout>)>>,
    ids: RandomState,
}

fn held<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Uploads<'a>(&'a Workbench, &'a Draft);

impl Files for Uploads<'_> {
    /// A browser tells only a file's name, so the folders of a path are passed over.
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let id = path.rsplit(['/', '\\']).next().and_then(|name| self.1.files.get(name));
        let bytes = id.and_then(|id| self.0.upload(id)).ok_or(io::ErrorKind::NotFound)?;
        Ok(bytes[..bytes.len().min(limit.saturating_add(1))].to_vec())
    }
}

impl Workbench {
    /// Returns the id to name it by.
    pub fn keep(&self, bytes: Bytes) -> String {
        let id = format!("{:016x}", self.ids.hash_one(&bytes));
        let mut uploads = held(&self.uploads);
        uploads.retain(|(other, _)| *other != id);
        uploads.push_back((id.clone(), bytes));
        // Every upload counts for at least a kilobyte, so that their number is bounded too.
        while uploads.iter().map(|(_, bytes)| bytes.len().max(1 << 10)).sum::<usize>()
            > UPLOAD_BUDGET
        {
            uploads.pop_front();
        }
        id
    }

    fn upload(&self, id: &str) -> Option<Bytes> {
        held(&self.uploads).iter().find(|(known, _)| known == id).map(|(_, bytes)| bytes.clone())
    }

    pub fn has_files_of(&self, draft: &Draft) -> bool {
        draft.files.values().all(|id| self.upload(id).is_some())
    }

    pub fn open(&self, draft: &Draft) -> Result<Deck> {
        Deck::open("the deck", draft.text.as_bytes(), &draft.overrides, &Uploads(self, draft))
    }

    /// `deck` is called only if this draft is not among the last that were laid out.
    pub fn print<D: std::borrow::Borrow<Deck>>(
        &self,
        draft: &Draft,
        deck: impl FnOnce() -> Result<D>,
    ) -> Result<Arc<Printout>> {
        if let Some((_, printout)) = held(&self.printouts).iter().find(|(known, _)| known == draft)
        {
            return Ok(printout.clone());
        }
        let printout = Arc::new(deck()?.borrow().print(&PrintOptions::default(), &|_, _| {})?);
        let mut printouts = held(&self.printouts);
        printouts.push_front((draft.clone(), printout.clone()));
        printouts.truncate(KEPT_DECKS);
        Ok(printout)
    }
}
