//! Where a build's files go.

use super::args::Output;
use super::failure::{Failure, Outcome};
use std::path::{Path, PathBuf};
use trickpress::{Error, Format, OutputFile};

pub enum Destination {
    Stdout,
    Files(Target),
}

pub struct Target {
    pub folder: PathBuf,
    pub stem: String,
    /// What the deck is called, which `-o` does not change.
    pub deck: String,
    /// The file name that was given with `-o`.
    typed: Option<PathBuf>,
}

impl Target {
    pub fn path(&self, file: &OutputFile) -> PathBuf {
        self.folder.join(file.name(&self.stem))
    }

    /// Whether the user asked for this very name, and so for whatever has it to be replaced.
    pub fn was_typed(&self, file: &OutputFile) -> bool {
        self.typed.as_ref() == Some(&self.path(file))
    }

    pub fn folder(&self) -> &Path {
        if self.folder.as_os_str().is_empty() { Path::new(".") } else { &self.folder }
    }
}

impl Output {
    pub fn is_stdout(&self) -> bool {
        self.path.as_deref() == Some(Path::new("-"))
    }

    /// Where to write the deck of this name, and the format if one was asked for.
    pub fn resolve(&self, deck: &str) -> Outcome<(Destination, Option<Format>)> {
        let in_folder = |folder: &Path| {
            let target =
                Target { folder: folder.into(), stem: deck.into(), deck: deck.into(), typed: None };
            Ok((Destination::Files(target), self.format))
        };
        let Some(path) = &self.path else { return in_folder(Path::new("output")) };
        if self.is_stdout() {
            return Ok((Destination::Stdout, self.format));
        }
        let named = path.extension().map(|extension| extension.to_string_lossy().parse::<Format>());
        let is_folder = path.to_string_lossy().ends_with(std::path::is_separator)
            || path.is_dir() && !matches!(named, Some(Ok(_)));
        if is_folder {
            return in_folder(path);
        }
        let refuse = |message: String, hint| Failure::Usage(Error::new(message).with_hint(hint));
        let named = named.transpose().map_err(|_| {
            refuse(
                format!("{} does not name a format", path.display()),
                "end the name with .pdf, .svg or .png",
            )
        })?;
        if let (Some(named), Some(asked)) = (named, self.format)
            && named != asked
        {
            let message = format!("-o asks for {named}, but --format for {asked}");
            return Err(refuse(message, "leave one of the two out"));
        }
        let target = Target {
            folder: path.parent().unwrap_or(Path::new("")).into(),
            stem: path.file_stem().map_or(deck.into(), |stem| stem.to_string_lossy().into()),
            deck: deck.into(),
            typed: Some(path.clone()),
        };
        Ok((Destination::Files(target), named.or(self.format)))
    }
}
