//! Finds the deck that an argument names, and the files that the deck names.

use super::args::DeckArgs;
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use trickpress::{Deck, Error, Files, Result, SOURCE_LIMIT};

pub struct Opened {
    pub deck: Deck,
    /// What output is named after.
    pub stem: String,
    /// Which file or template it was, in words.
    pub origin: String,
}

/// The folder of a deck file. It notes every path that is asked for.
struct Folder<'a> {
    path: &'a Path,
    inputs: RefCell<&'a mut Vec<PathBuf>>,
}

impl Files for Folder<'_> {
    fn read(&self, path: &str, limit: usize) -> io::Result<Vec<u8>> {
        // A deck written on Windows should open anywhere.
        let path = self.path.join(path.replace('\\', "/"));
        self.inputs.borrow_mut().push(path.clone());
        read_start(&path, limit + 1)
    }
}

pub fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Adds to `inputs` every path on which the result depends, whether or not it is there.
pub fn open(args: &DeckArgs, inputs: &mut Vec<PathBuf>) -> Result<Opened> {
    let candidates = [args.deck.clone(), args.deck.with_added_extension("toml")];
    inputs.extend(candidates.iter().cloned());
    let is_there = |path: &&PathBuf| path.symlink_metadata().is_ok() && !path.is_dir();
    let Some(path) = candidates.iter().find(is_there) else {
        let name = args.deck.to_string_lossy();
        let template = trickpress::template(&name).map_err(|unknown| {
            let is_path = name.contains(['.', '/', '\\']);
            let hint = unknown
                .hint()
                .filter(|_| !is_path)
                .unwrap_or("check the path, or start a deck file with `trickpress new`");
            Error::new(format!("there is no deck file or template called {name}")).with_hint(hint)
        })?;
        let folder = Folder { path: Path::new(""), inputs: RefCell::new(inputs) };
        let deck = Deck::open(
            &format!("template {}", template.name),
            template.text.as_bytes(),
            &args.overrides,
            &folder,
        )?;
        return Ok(Opened {
            deck,
            stem: template.name.into(),
            origin: format!("the built-in template {}", template.name),
        });
    };
    let name = path.display().to_string();
    let bytes = read_start(path, SOURCE_LIMIT + 1).map_err(|cause| {
        Error::new(format!("cannot read {name}: {cause}"))
            .with_hint("name a file that you can open")
    })?;
    let folder =
        Folder { path: path.parent().unwrap_or(Path::new("")), inputs: RefCell::new(inputs) };
    let deck = Deck::open(&name, &bytes, &args.overrides, &folder)?;
    Ok(Opened {
        deck,
        stem: path.file_stem().unwrap_or_default().to_string_lossy().into(),
        origin: format!("the file {name}"),
    })
}
