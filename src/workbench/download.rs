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
    /// Whether it is the phone crib alone, which no other offer includes.
    pub is_for_a_phone: bool,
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
    /// The usual one first. A shop or a cutter may take only one.
    pub(super) fn all(printout: &Printout, stem: &str) -> Vec<Self> {
        let shop = printout.shop();
        let formats = printout
            .cards_format()
            .map_or(vec![Format::Pdf, Format::Svg, Format::Png], |only| vec![only]);
        let to_print = |format| {
            let files = files_wanted(&printout.files_in(format), false);
            let mut offer = (!files.is_empty()).then(|| Self::of(format, &files, stem))?;
            offer.contents.extend(shop.map(|shop| format!(", for {}", shop.title)));
            Some(offer)
        };
        let for_a_phone = files_wanted(printout.files(), true).into_iter().map(|file| Self {
            contents: "the crib for your phone".into(),
            ..Self::of(Format::Png, &[file], stem)
        });
        formats.into_iter().filter_map(to_print).chain(for_a_phone).collect()
    }

    fn of(format: Format, files: &[OutputFile], stem: &str) -> Self {
        if let [only] = files {
            return Self {
                format,
                is_for_a_phone: only.is_for_a_phone(),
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
            is_for_a_phone: false,
            label: "ZIP".into(),
            contents: series(kinds, "and"),
            file_name: format!("{stem}.zip"),
            media_type: "application/zip",
        }
    }
}

/// A phone cannot show what is in a zip, so its picture comes by itself.
fn files_wanted(files: &[OutputFile], is_for_a_phone: bool) -> Vec<OutputFile> {
    files.iter().filter(|file| file.is_for_a_phone() == is_for_a_phone).cloned().collect()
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
#[serde(rename_all = "camelCase")]
pub struct Download {
    /// Whose.
    pub deck: Draft,
    /// A shop's own format overrides this.
    pub format: Format,
    /// As its offer says.
    #[serde(default)]
    pub is_for_a_phone: bool,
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
        let stem = file_stem(self.name.as_deref().unwrap_or(deck.title()));
        let file =
            match &files_wanted(printout.files(), self.is_for_a_phone)[..] {
                [] => Err(Error::new("this deck has no such file")
                    .with_hint("choose one that is offered")),
                [only] => printout.export(only, monitor).map_err(unwritten),
                files => zip(&printout, files, &stem, monitor),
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

fn zip(printout: &Printout, files: &[OutputFile], stem: &str, monitor: Monitor) -> Result<Vec<u8>> {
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
