//! Finds the deck that a show names as an act: a file, a saved deck or a template, as on the command line.

use super::assets::{self, Assets, Files, PictureMemory, PictureName, beside};
use super::bundle::Bundle;
use super::catalog::template;
use crate::draw::{Picture, Room};
use crate::error::{Error, Result};
use crate::input::{SOURCE_LIMIT, Source};
use std::io;
use std::sync::Arc;

/// An act's deck file, and the way to the files that it names.
pub struct ActFile<'a> {
    /// As the show would write it; a template has none.
    pub path: Option<String>,
    pub source: Source,
    bundle: Option<Bundle>,
    show: Assets<'a>,
}

/// The files that an act may be, in the order in which they are tried.
fn candidates(typed: &str) -> [String; 3] {
    [typed.into(), format!("{typed}.toml"), format!("{typed}.{}", Bundle::EXTENSION)]
}

impl<'a> ActFile<'a> {
    pub fn find(typed: &str, show: Assets<'a>) -> Result<Self> {
        // A folder of the same name is no deck.
        let start = |path: String| Some((show.files.read(&path, SOURCE_LIMIT).ok()?, path));
        let Some((bytes, path)) = candidates(typed).into_iter().find_map(start) else {
            let template = template(typed).map_err(|unknown| {
                let hint = unknown.hint().filter(|_| !assets::is_a_path(typed));
                Error::new(format!("there is no deck file or template called {typed}"))
                    .with_hint(
                        hint.unwrap_or("check the name; a path is relative to the show's file"),
                    )
                    .in_a_form("remove it, and add the trick again")
            })?;
            let source =
                Source::parse(&format!("template {}", template.name), template.text.as_bytes())?;
            return Ok(Self { path: None, source, bundle: None, show });
        };
        let bundle = match Bundle::starts(&bytes) {
            true => Some(Bundle::read(&path, assets::read(show.files, &path, Bundle::LIMIT)?)?),
            false => None,
        };
        let source = Source::parse(&path, bundle.as_ref().map_or(&bytes, Bundle::deck_file))?;
        Ok(Self { path: Some(path), source, bundle, show })
    }

    pub fn assets(&self) -> Assets<'_> {
        Assets {
            files: self,
            memory: self.show.memory.map(|_| self as _),
            monitor: self.show.monitor,
        }
    }

    /// Where a file that the act names is, as the show would name it; `None` if it is within a saved deck.
    pub fn outside(&self, path: &str) -> Option<String> {
        self.bundle.is_none().then(|| beside(self.path.as_deref().unwrap_or("show"), path))
    }

    fn in_the_show<T>(
        &self,
        name: PictureName,
        with: impl FnOnce(PictureName) -> Option<T>,
    ) -> Option<T> {
        match self.outside(name.file) {
            Some(file) => with(PictureName { file: &file, within: None }),
            None => with(PictureName { file: self.path.as_deref()?, within: Some(name.file) }),
        }
    }
}

impl Files for ActFile<'_> {
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        match (&self.bundle, self.outside(path)) {
            (Some(bundle), _) => Files::read(bundle, path, limit),
            (None, outside) => self.show.files.read(&outside.unwrap_or_default(), limit),
        }
    }
}

impl PictureMemory for ActFile<'_> {
    fn recall(&self, name: PictureName, room: Room) -> Option<Arc<Picture>> {
        self.in_the_show(name, |name| self.show.memory?.recall(name, room))
    }

    fn remember(&self, name: PictureName, room: Room, picture: &Arc<Picture>) {
        self.in_the_show(name, |name| {
            self.show.memory.map(|memory| memory.remember(name, room, picture))
        });
    }
}
