//! The pictures that a deck names, read a few at a time, so that their files are never all in memory.

use super::assets::{self, Files};
use crate::draw::{Picture, Room, pixel_count};
use crate::error::{Error, Result};
use crate::input::find;
use crate::prose::grouped;
use crate::work::{Monitor, parallel};
use std::borrow::Cow;

/// Of all a deck's pictures together.
const MOST_MEGAPIXELS: u64 = 4000;
const MOST_MEBIBYTES: u64 = 2048;
/// The size of a picture is nearly always stated within this many bytes of its start.
const HEADER: usize = 128 << 10;
/// So many are decoded at once, while as many more are read.
const BATCH: usize = 4;

/// The name in `builtin:NAME`. Any other path is a file's.
pub fn built_in_name(path: &str) -> Option<&str> {
    path.strip_prefix("builtin:")
}

macro_rules! pictures {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../templates/pictures/", $name, ".svg")))),*]
    };
}

static BUILT_IN: &[(&str, &[u8])] = pictures!(
    "bear",
    "bee",
    "cat",
    "dog",
    "duck",
    "fish",
    "fox",
    "frog",
    "lion",
    "mouse",
    "owl",
    "pig",
    "rabbit",
    "snail",
    "whale",
    "aries",
    "taurus",
    "gemini",
    "cancer",
    "leo",
    "virgo",
    "libra",
    "scorpio",
    "sagittarius",
    "capricorn",
    "aquarius",
    "pisces"
);
/// The signs of the zodiac come last.
const SIGNS: usize = 12;

/// Each name, with its SVG file.
pub fn built_in_pictures() -> &'static [(&'static str, &'static [u8])] {
    BUILT_IN
}

/// These are gold lines, which show on any ground.
pub fn is_a_sign(path: &str) -> bool {
    let place = built_in_name(path).and_then(|name| find("", name, &built_in_names()).ok());
    place.is_some_and(|place| place >= BUILT_IN.len() - SIGNS)
}

pub fn built_in_names() -> Vec<&'static str> {
    BUILT_IN.iter().map(|(name, _)| *name).collect()
}

/// A picture that a deck names.
pub struct Wanted {
    /// The setting that names it.
    pub key: String,
    pub path: String,
    pub room: Room,
}

impl Wanted {
    fn file(&self, files: &dyn Files) -> Result<Cow<'static, [u8]>> {
        let file = match built_in_name(&self.path) {
            Some(name) => find("built-in picture", name, &built_in_names())
                .map(|index| BUILT_IN[index].1.into()),
            None => assets::read_asset(files, &self.path).map(Cow::Owned),
        };
        file.map_err(|error| error.at(&self.key))
    }

    fn decode(&self, file: &[u8]) -> Result<Picture> {
        Picture::read(file, self.room).map_err(|error| error.concerning(&self.path).at(&self.key))
    }
}

/// How much has been read so far.
#[derive(Default)]
struct Tally {
    pixels: u64,
    bytes: u64,
}

impl Tally {
    fn add(&mut self, picture: &Wanted, file: &[u8]) -> Result<()> {
        // One picture that is too large by itself is refused as such, when it is decoded.
        let pixels = pixel_count(file).filter(|&pixels| pixels < MOST_MEGAPIXELS * 1_000_000);
        self.pixels += pixels.unwrap_or(0);
        self.bytes += file.len() as u64;
        if self.pixels <= MOST_MEGAPIXELS * 1_000_000 && self.bytes <= MOST_MEBIBYTES << 20 {
            return Ok(());
        }
        let message = format!(
            "with {}, the pictures are over the limit of {} megapixels and {} GiB for all together",
            picture.path,
            grouped(MOST_MEGAPIXELS),
            MOST_MEBIBYTES >> 10
        );
        Err(Error::new(message)
            .with_hint("scale them down; 1,000 pixels across is plenty for an item")
            .at(&picture.key))
    }
}

pub fn load(wanted: &[&Wanted], files: &dyn Files, monitor: Monitor) -> Result<Vec<Picture>> {
    let on_disk = || wanted.iter().filter(|picture| built_in_name(&picture.path).is_none());
    if on_disk().count() < 2 {
        // There is nothing to gain from threads, and a small deck should start none.
        let load_one = |(picture, done): (&&Wanted, u64)| {
            let decoded = picture.decode(&picture.file(files)?)?;
            monitor.report(done, wanted.len() as u64)?;
            Ok(decoded)
        };
        return wanted.iter().zip(1..).map(load_one).collect();
    }
    // The headers alone are enough to refuse too much at once.
    let mut tally = Tally::default();
    for picture in on_disk() {
        if let Ok(header) = files.read(&picture.path, HEADER) {
            tally.add(picture, &header)?;
        }
    }
    let mut tally = Tally::default();
    let mut read = |batch: &[&Wanted]| -> Result<Vec<_>> {
        let read_one = |picture: &&Wanted| {
            let file = picture.file(files)?;
            tally.add(picture, &file).map(|()| file)
        };
        batch.iter().map(read_one).collect()
    };
    let mut pictures = Vec::new();
    let mut batches = wanted.chunks(BATCH).peekable();
    let mut next_files = batches.peek().map(|batch| read(batch));
    while let (Some(batch), Some(batch_files)) = (batches.next(), next_files.take()) {
        let batch_files = batch_files?;
        let decoded;
        (decoded, next_files) = parallel::both(
            || parallel::map(batch.len(), |index| batch[index].decode(&batch_files[index])),
            || batches.peek().map(|batch| read(batch)),
        );
        for picture in decoded {
            pictures.push(picture?);
        }
        monitor.report(pictures.len() as u64, wanted.len() as u64)?;
    }
    Ok(pictures)
}
