//! Finds the deck that an argument names, and the files that the deck names.

use super::args::{DeckArgs, TrickArgs};
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use trickpress::{Bundle, Deck, Error, Files, Result, SOURCE_LIMIT, Template};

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

fn read_start(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(most.min(file.metadata()?.len() as usize));
    file.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What a DECK argument names.
#[derive(Clone)]
pub enum DeckSource {
    File(PathBuf),
    Template(&'static Template),
}

/// The files that a DECK argument may name, in the order in which they are tried.
pub fn candidates(argument: &Path) -> [PathBuf; 3] {
    let with = |extension| argument.with_added_extension(extension);
    [argument.into(), with("toml"), with(Bundle::EXTENSION)]
}

pub fn open(args: &DeckArgs) -> Result<Opened> {
    DeckSource::find(&args.deck)?.open(&args.overrides, &mut Vec::new())
}

impl DeckSource {
    pub fn find(argument: &Path) -> Result<Self> {
        let is_there = |path: &PathBuf| path.symlink_metadata().is_ok() && !path.is_dir();
        if let Some(path) = candidates(argument).into_iter().find(is_there) {
            return Ok(Self::File(path));
        }
        let name = argument.to_string_lossy();
        trickpress::template(&name).map(Self::Template).map_err(|unknown| {
            let is_path = name.contains(['.', '/', '\\']);
            let hint = unknown
                .hint()
                .filter(|_| !is_path)
                .unwrap_or("check the path, or start a deck file with `trickpress new`");
            Error::new(format!("there is no deck file or template called {name}")).with_hint(hint)
        })
    }

    /// Adds to `inputs` every path on which the result depends, whether or not it is there.
    pub fn open(&self, overrides: &[String], inputs: &mut Vec<PathBuf>) -> Result<Opened> {
        match self {
            Self::Template(Template { name, text }) => {
                let folder = Folder { path: Path::new(""), inputs: RefCell::new(inputs) };
                Ok(Opened {
                    deck: Deck::open(
                        &format!("template {name}"),
                        text.as_bytes(),
                        overrides,
                        &folder,
                    )?,
                    stem: (*name).into(),
                    origin: format!("the built-in template {name}"),
                })
            }
            Self::File(path) => {
                inputs.push(path.clone());
                let name = path.display().to_string();
                let read = |limit: usize| {
                    read_start(path, limit + 1).map_err(|cause| {
                        Error::new(format!("cannot read {name}: {cause}"))
                            .with_hint("name a file that you can open")
                    })
                };
                let bytes = read(SOURCE_LIMIT)?;
                let deck = if Bundle::starts(&bytes) {
                    let bundle = Bundle::read(&name, read(Bundle::LIMIT)?)?;
                    Deck::open(&name, bundle.deck_file(), overrides, &bundle)?
                } else {
                    let parent = path.parent().unwrap_or(Path::new(""));
                    let folder = Folder { path: parent, inputs: RefCell::new(inputs) };
                    Deck::open(&name, &bytes, overrides, &folder)?
                };
                Ok(Opened {
                    deck,
                    stem: path.file_stem().unwrap_or_default().to_string_lossy().into(),
                    origin: format!("the file {name}"),
                })
            }
        }
    }
}

/// The deck, or the act of it that is asked for.
pub fn open_trick(args: &TrickArgs) -> trickpress::Result<Deck> {
    let deck = open(&args.deck)?.deck;
    match args.act {
        Some(number) => deck.act(number),
        None => Ok(deck),
    }
}
