//! A deck's files to print: the file itself, or a zip of several.

use super::bench::{Draft, Request, Workbench};
use super::refusal::Refusal;
use crate::config::Format;
use crate::error::{Error, Result};
use crate::press::{OutputFile, PrintOptions, Printout};
use crate::prose::{counted, grouped, is_invisible, series};
use crate::work::Monitor;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::io::{self, Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A download is held in memory, here and in the browser.
const MOST_MEGABYTES: u64 = 500;
const MOST_FILES: usize = 2000;
/// So many files are enough to tell the size of all.
const SAMPLE_FILES: u64 = 4;
const LONGEST_STEM: usize = 60;

/// One way to download a deck.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    /// What to ask for.
    pub format: Format,
    /// The kind of file that comes, such as `PDF` or `ZIP`.
    pub label: String,
    /// What is in it, such as "2 pages".
    pub contents: String,
    /// What to save it as.
    pub file_name: String,
    /// Such as `application/pdf`.
    pub media_type: &'static str,
}

impl Offer {
    /// The usual one first. A shop takes only one.
    pub(super) fn all(printout: &Printout, stem: &str) -> Vec<Self> {
        let shop = printout.shop();
        let formats =
            shop.map_or(vec![Format::Pdf, Format::Svg, Format::Png], |shop| vec![shop.format]);
        let offer = |format| {
            let mut offer = Self::of(format, &printout.files_in(format), stem);
            offer.contents.extend(shop.map(|shop| format!(", for {}", shop.title)));
            offer
        };
        formats.into_iter().map(offer).collect()
    }

    fn of(format: Format, files: &[OutputFile], stem: &str) -> Self {
        if let [only] = files {
            return Self {
                format,
                label: only.extension().to_uppercase(),
                contents: counted(only.pages(), "page"),
                file_name: only.name(stem),
                media_type: only.media_type(),
            };
        }
        let kinds = files.iter().map(OutputFile::extension).dedup_with_count();
        let kinds =
            kinds.map(|(count, kind)| counted(count, &format!("{} file", kind.to_uppercase())));
        Self {
            format,
            label: "ZIP".into(),
            contents: series(kinds, "and"),
            file_name: format!("{stem}.zip"),
            media_type: "application/zip",
        }
    }
}

/// A deck's name as a file's, on any system. It can never be a path.
pub(super) fn file_stem(name: &str) -> String {
    let parts_words = |letter: char| {
        letter.is_whitespace() || letter.is_control() || "/\\:*?\"<>|".contains(letter)
    };
    let visible: String = name.chars().filter(|&c| c.is_control() || !is_invisible(c)).collect();
    let words = visible.split(parts_words).filter(|word| !word.is_empty()).join(" ");
    let stem: String = words.chars().take(LONGEST_STEM).collect();
    Some(stem.trim_matches(['.', ' '])).filter(|stem| !stem.is_empty()).unwrap_or("deck").into()
}

/// Asks for the file that an [`Offer`] describes.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Download {
    /// Whose.
    pub deck: Draft,
    /// A shop's own format overrides this.
    pub format: Format,
    /// What the user calls the deck, if not by its title.
    pub name: Option<String>,
}

impl Request for Download {
    type Response = Vec<u8>;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Vec<u8>, Refusal> {
        let draft = bench.load(&self.deck, monitor)?;
        let deck = draft.open()?;
        let options = PrintOptions { format: self.format, ..PrintOptions::default() };
        let printout = deck.print_proved(&draft.prove(&deck)?, &options)?;
        let file = match printout.files() {
            [only] => printout.export(only, monitor).map_err(unwritten),
            _ => zip(&printout, &file_stem(self.name.as_deref().unwrap_or(deck.title())), monitor),
        };
        monitor.check().map_err(Error::from)?;
        Ok(file?)
    }
}

fn unwritten(cause: impl Into<io::Error>) -> Error {
    Error::new(format!("this cannot be downloaded: {}", cause.into()))
}

fn too_large(size: String, limit: String) -> Error {
    Error::new(format!("this would be {size}, over the studio's limit of {limit}"))
        .with_hint("make fewer copies at a time, or download the PDF")
}

fn zip(printout: &Printout, stem: &str, monitor: Monitor) -> Result<Vec<u8>> {
    let files = printout.files();
    if files.len() > MOST_FILES {
        return Err(too_large(counted(files.len(), "file"), grouped(MOST_FILES)));
    }
    let total = files.len() as u64;
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(1));
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (file, done) in files.iter().zip(1..) {
        let quietly = Monitor { progress: &|_, _| {}, ..monitor };
        let bytes = printout.export(file, quietly).map_err(unwritten)?;
        archive.start_file(file.name(stem), options).map_err(unwritten)?;
        archive.write_all(&bytes).and_then(|()| archive.flush()).map_err(unwritten)?;
        let so_far = archive.get_ref().map_or(0, Cursor::position);
        let megabytes = so_far * total / done / 1_000_000;
        if done >= SAMPLE_FILES.min(total) && megabytes > MOST_MEGABYTES {
            let size = format!("about {} MB", grouped(megabytes));
            return Err(too_large(size, format!("{MOST_MEGABYTES} MB")));
        }
        monitor.report(done, total)?;
    }
    Ok(archive.finish().map_err(unwritten)?.into_inner())
}
