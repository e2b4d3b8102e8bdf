//! A deck with its pictures, fonts and theme, as one file.
//!
//! It is a zip of `deck.toml`, the other files under `files/`, and perhaps `name.txt`.

use super::assets::Files;
use crate::error::{Error, Result};
use crate::input::SOURCE_LIMIT;
use std::io::{self, Cursor, Read, Write};
use std::sync::Arc;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const DECK_FILE: &str = "deck.toml";
const NAME_FILE: &str = "name.txt";
const FOLDER: &str = "files/";
const LONGEST_NAME: usize = 1000;

/// A deck as the studio saves it. It supplies the files that its deck names.
pub struct Bundle {
    archive: ZipArchive<Cursor<Arc<[u8]>>>,
    deck_file: Vec<u8>,
}

/// The names under which a file may be kept, from the most exact. A browser tells only a file's
/// own name, so the folders of a path may be missing.
pub(crate) fn names_for(path: &str) -> [&str; 2] {
    [path, path.rsplit(['/', '\\']).next().unwrap_or(path)]
}

impl Bundle {
    /// What the name of such a file ends in.
    pub const EXTENSION: &str = "trickpress";
    /// The most bytes that one may have, and that it may unpack to.
    pub const LIMIT: usize = 512 << 20;

    /// Whether a file that starts with these bytes is one, and not a deck file.
    pub fn starts(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    /// `name` is for error messages.
    pub fn read(name: &str, bytes: impl Into<Arc<[u8]>>) -> Result<Self> {
        let bytes = bytes.into();
        let too_large = || {
            Error::new(format!("{name} is over the limit of 512 MiB for a saved deck"))
                .with_hint("use smaller pictures")
        };
        let unreadable = |cause: io::Error| {
            Error::new(format!("{name} is not a saved deck, or is damaged ({cause})"))
                .with_hint("choose a file that the studio saved, or save the deck again")
        };
        if bytes.len() > Self::LIMIT {
            return Err(too_large());
        }
        let archive =
            ZipArchive::new(Cursor::new(bytes)).map_err(|cause| unreadable(cause.into()))?;
        if archive.decompressed_size().is_none_or(|size| size > Self::LIMIT as u128) {
            return Err(too_large());
        }
        let mut bundle = Self { archive, deck_file: Vec::new() };
        bundle.deck_file = bundle.entry(DECK_FILE, SOURCE_LIMIT).map_err(unreadable)?;
        Ok(bundle)
    }

    /// The bytes to give to `Deck::open`.
    pub fn deck_file(&self) -> &[u8] {
        &self.deck_file
    }

    /// What the deck was called in the studio, if not by its title.
    pub(crate) fn name(&self) -> Option<String> {
        String::from_utf8(self.entry(NAME_FILE, LONGEST_NAME).ok()?).ok()
    }

    pub(crate) fn file_names(&self) -> Vec<String> {
        let entries = self.archive.file_names().filter_map(Result::ok);
        let names = entries.filter_map(|entry| Some(entry.strip_prefix(FOLDER)?.to_owned()));
        names.filter(|name| !name.is_empty() && !name.ends_with('/')).collect()
    }

    fn entry(&self, name: &str, limit: usize) -> io::Result<Vec<u8>> {
        let mut archive = self.archive.clone();
        let entry = archive.by_name(name).map_err(|cause| match cause {
            ZipError::FileNotFound => io::Error::new(io::ErrorKind::NotFound, "it holds no deck"),
            other => other.into(),
        })?;
        // An entry may claim any size, so none is read past its claim.
        let most = entry.size().min(limit as u64).saturating_add(1);
        let mut bytes = Vec::new();
        entry.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub(crate) fn write(
        text: &str,
        name: Option<&str>,
        files: &[(&str, &[u8])],
    ) -> io::Result<Vec<u8>> {
        // Pictures are packed tightly already.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, bytes: &[u8]| {
            archive.start_file(name, options)?;
            archive.write_all(bytes)
        };
        add(DECK_FILE, text.as_bytes())?;
        if let Some(name) = name {
            add(NAME_FILE, &name.as_bytes()[..name.floor_char_boundary(LONGEST_NAME)])?;
        }
        for (name, bytes) in files {
            add(&format!("{FOLDER}{name}"), bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }
}

impl Files for Bundle {
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        let entries = names_for(path).map(|name| format!("{FOLDER}{name}"));
        let found = entries.iter().find(|entry| self.archive.index_for_name(entry).is_some());
        self.entry(found.ok_or(io::ErrorKind::NotFound)?, limit)
    }
}
