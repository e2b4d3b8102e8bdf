//! A deck's files for the browser to save: the file itself, or a zip of several.

use super::workbench::{Draft, Workbench};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Deserialize;
use std::io::{self, Write};
use std::sync::LazyLock;
use trickpress::{Error, Format, PrintOptions, Printout, Result};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// A download is held in memory, here and in the browser.
const MOST_BYTES: usize = 500_000_000;
const MOST_FILES: usize = 2000;

/// Downloads take turns on threads of their own, one fewer than there are cores, so that the preview stays quick.
static POOL: LazyLock<rayon::ThreadPool> = LazyLock::new(|| {
    let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can be started")
});

#[derive(Deserialize)]
pub struct Wanted {
    format: Format,
    /// What the files in a zip are named after.
    name: String,
}

struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_BYTES {
            return Err(io::Error::other("it is over the studio's limit of 500 MB"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn download(
    bench: &Workbench,
    draft: Draft,
    wanted: Wanted,
) -> Result<impl IntoResponse + use<>> {
    let too_much = |cause: String| {
        Error::new(format!("this cannot be downloaded: {cause}"))
            .with_hint("make fewer copies, or save the deck file and run `trickpress build` on it")
    };
    POOL.install(|| {
        let printout = bench.open(&draft)?.print(
            &PrintOptions { format: wanted.format, ..PrintOptions::default() },
            &|_, _| {},
        )?;
        let mut out = Capped(Vec::new());
        let (kind, written) = match printout.files() {
            [only] => (media_type(&only.extension()), printout.write(only, &mut out, &|_, _| {})),
            files if files.len() > MOST_FILES => {
                return Err(too_much(format!(
                    "it is {} files, over the studio's limit of 2,000",
                    files.len()
                )));
            }
            _ => ("application/zip", zip(&printout, &file_stem(&wanted.name), &mut out)),
        };
        written.map_err(|cause| too_much(cause.to_string()))?;
        Ok(([(CONTENT_TYPE, kind)], out.0))
    })
}

fn media_type(extension: &str) -> &'static str {
    match extension {
        "pdf" => "application/pdf",
        "svg" => "image/svg+xml",
        _ => "image/png",
    }
}

/// A name that cannot be a path when the zip is unpacked.
fn file_stem(name: &str) -> String {
    let stem: String = name
        .chars()
        .take(80)
        .map(|letter| if letter.is_alphanumeric() || "_ ".contains(letter) { letter } else { '-' })
        .collect();
    Some(stem.trim_matches(['-', ' '])).filter(|stem| !stem.is_empty()).unwrap_or("deck").into()
}

fn zip(printout: &Printout, stem: &str, out: &mut Capped) -> io::Result<()> {
    let mut archive = ZipWriter::new_stream(out);
    for file in printout.files() {
        // Formatting an SVG makes many small writes, which the compressor takes slowly.
        let mut bytes = Capped(Vec::new());
        printout.write(file, &mut bytes, &|_, _| {})?;
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(1));
        archive.start_file(file.name(stem), options)?;
        archive.write_all(&bytes.0)?;
    }
    archive.finish()?;
    Ok(())
}
