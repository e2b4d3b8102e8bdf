//! A deck's files to save: the file itself, or a zip of several.

use super::bench::{Draft, Request, Workbench};
use super::refusal::Refusal;
use crate::config::Format;
use crate::error::Error;
use crate::press::{PrintOptions, Printout};
use crate::prose::grouped;
use crate::work::Monitor;
use serde::Deserialize;
use std::io::{self, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A download is held in memory, here and in the browser.
const MOST_BYTES: usize = 500_000_000;
const MOST_FILES: usize = 2000;
const LONGEST_STEM: usize = 80;

/// Asks for a deck's files.
#[derive(Debug, Clone, Deserialize)]
pub struct Download {
    /// Whose.
    pub deck: Draft,
    /// A shop's own format overrides this.
    pub format: Format,
    /// What the files in a zip are named after.
    pub name: String,
}

/// One file.
#[derive(Debug, Clone)]
pub struct Downloaded {
    /// Such as `application/pdf`.
    pub media_type: &'static str,
    /// All of it.
    pub bytes: Vec<u8>,
}

impl Request for Download {
    type Response = Downloaded;

    fn answer(self, bench: &Workbench, monitor: Monitor) -> Result<Downloaded, Refusal> {
        let deck = bench.open(&self.deck, monitor)?;
        let options = PrintOptions { format: self.format, ..PrintOptions::default() };
        let printout = deck.print_proved(&bench.prove(&deck, monitor)?, &options)?;
        let downloaded = match printout.files() {
            [only] => printout.export(only, monitor).and_then(|bytes| {
                check_size(bytes.len())?;
                Ok(Downloaded { media_type: only.media_type(), bytes })
            }),
            _ => zip(&printout, &file_stem(&self.name), monitor)
                .map(|bytes| Downloaded { media_type: "application/zip", bytes }),
        };
        monitor.check().map_err(Error::from)?;
        Ok(downloaded.map_err(|cause| {
            Error::new(format!("this cannot be downloaded: {cause}")).with_hint(
                "make fewer copies, or save the deck file and run `trickpress build` on it",
            )
        })?)
    }
}

fn check_size(bytes: usize) -> io::Result<()> {
    if bytes > MOST_BYTES {
        Err(io::Error::other("it is over the studio's limit of 500 MB"))
    } else {
        Ok(())
    }
}

/// A name that cannot be a path when the zip is unpacked.
fn file_stem(name: &str) -> String {
    let safe =
        |letter: char| if letter.is_alphanumeric() || "_ ".contains(letter) { letter } else { '-' };
    let stem: String = name.chars().take(LONGEST_STEM).map(safe).collect();
    Some(stem.trim_matches(['-', ' '])).filter(|stem| !stem.is_empty()).unwrap_or("deck").into()
}

/// Bytes in memory, up to the limit.
struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        check_size(self.0.len() + bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn zip(printout: &Printout, stem: &str, monitor: Monitor) -> io::Result<Vec<u8>> {
    let files = printout.files();
    if files.len() > MOST_FILES {
        let cause = format!(
            "it is {} files, over the studio's limit of {}",
            files.len(),
            grouped(MOST_FILES)
        );
        return Err(io::Error::other(cause));
    }
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(1));
    let mut out = Capped(Vec::new());
    let mut archive = ZipWriter::new_stream(&mut out);
    for (file, done) in files.iter().zip(1..) {
        let bytes = printout.export(file, Monitor { progress: &|_, _| {}, ..monitor })?;
        archive.start_file(file.name(stem), options)?;
        archive.write_all(&bytes)?;
        monitor.report(done, files.len() as u64)?;
    }
    archive.finish()?;
    Ok(out.0)
}
