//! The files that a deck names.

use crate::draw::{Font, Picture, Room};
use crate::error::{Error, Result};
use crate::input::find;
use crate::work::Monitor;
use std::{io, path::Path, sync::Arc};

const ASSET_LIMIT: usize = 64 << 20;

/// Where the files that a deck names come from. The library itself never touches a disk.
pub trait Files {
    /// The bytes at `path`, which is relative to the deck file. No more than `limit + 1` of them
    /// are looked at, so there is no need to read beyond that.
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>>;
}

/// For a deck that names no files.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, _: &str, _: usize) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }
}

/// A picture's path, or that of a saved deck and the picture's within it.
#[derive(Clone, Copy)]
pub struct PictureName<'a> {
    pub file: &'a str,
    pub within: Option<&'a str>,
}

/// Keeps pictures that were decoded for an earlier reading of a deck.
pub trait PictureMemory {
    fn recall(&self, name: PictureName, room: Room) -> Option<Arc<Picture>>;
    fn remember(&self, name: PictureName, room: Room, picture: &Arc<Picture>);
}

#[derive(Clone, Copy)]
pub struct Assets<'a> {
    pub files: &'a dyn Files,
    pub memory: Option<&'a dyn PictureMemory>,
    /// Counts the pictures that are decoded.
    pub monitor: Monitor<'a>,
}

impl<'a> Assets<'a> {
    /// With nothing remembered, and nothing to cancel.
    pub fn of(files: &'a dyn Files) -> Self {
        Self { files, memory: None, monitor: Monitor::NONE }
    }
}

pub fn read(files: &dyn Files, path: &str, limit: usize) -> Result<Vec<u8>> {
    files.read(path, limit).map_err(|cause| match cause.kind() {
        io::ErrorKind::NotFound => Error::new(format!("there is no file {path}"))
            .with_hint("check the name; a path is relative to the file in which it is written")
            .in_a_form("add it from this device"),
        _ => Error::new(format!("cannot read {path}: {cause}"))
            .with_hint("name a file that you can open"),
    })
}

pub fn read_asset(files: &dyn Files, path: &str) -> Result<Vec<u8>> {
    let bytes = read(files, path, ASSET_LIMIT)?;
    if bytes.len() > ASSET_LIMIT {
        return Err(Error::new(format!(
            "{path} is over the limit of 64 MiB for a font or a picture"
        ))
        .with_hint("use a smaller file"));
    }
    Ok(bytes)
}

/// Whether a font or a theme is named as a file, and not as one of ours.
pub fn is_a_path(typed: &str) -> bool {
    typed.contains(['.', '/'])
}

/// A path that is written in the file at `named_in`, as the deck file would write it.
pub fn beside(named_in: &str, typed: &str) -> String {
    Path::new(named_in).with_file_name(typed).to_string_lossy().into()
}

/// A bundled font by name, or a file beside the one that names it.
pub fn font(files: &dyn Files, typed: &str, named_in: &str) -> Result<Font> {
    if is_a_path(typed) {
        let font = Font::from_bytes(read_asset(files, &beside(named_in, typed))?);
        return font.map_err(|error| error.concerning(typed));
    }
    let names = Font::bundled_names();
    let unknown = |error: Error| {
        let hint =
            format!("{}, or the path of a .ttf or .otf file", error.hint().unwrap_or_default());
        error.with_hint(hint)
    };
    Ok(Font::bundled(find("font", typed, &names).map_err(unknown)?))
}
