//! Draws and encodes the pages, a batch at a time, and then writes the file.

use super::content;
use super::deflate::Deflater;
use super::document::{self, Contents, EncodedPage};
use super::options::Options;
use super::resources::Resources;
use crate::draw::Page;
use crate::work::{Monitor, parallel};
use std::io;

/// Pages whose drawings are held in memory at once.
const BATCH: usize = 256;
/// Pages that one thread takes at a time. A file of no more than this starts no thread.
const SHARE: usize = 16;
/// In a file of few pages, streams below this are not worth compressing: that would be a sixth of
/// the time that one deck takes, to save some tens of kilobytes.
const SMALL_STREAM: usize = 16 << 10;

pub fn write(
    count: usize,
    page: &(dyn Fn(usize) -> Page + Sync),
    options: &Options,
    monitor: Monitor,
) -> io::Result<Vec<u8>> {
    let new_deflater = || Deflater::new(if count >= SHARE { 0 } else { SMALL_STREAM });
    let mut resources = Resources::default();
    let mut pages = Vec::new();
    let numbers: Vec<usize> = (0..count).collect();
    for batch in numbers.chunks(BATCH) {
        let shares: Vec<&[usize]> = batch.chunks(SHARE).collect();
        let drawn: Vec<Vec<Page>> = parallel::map(shares.len(), |share| {
            shares[share].iter().map(|&number| page(number)).collect()
        });
        drawn.iter().flatten().for_each(|page| resources.register(&page.frame));
        let encoded = parallel::map(drawn.len(), |share| {
            let mut deflater = new_deflater();
            let encode = |page: &Page| EncodedPage {
                size: page.size,
                trim: page.trim,
                content: deflater.pack(content::of_page(page, &resources, options.inks)),
            };
            drawn[share].iter().map(encode).collect::<Vec<_>>()
        });
        pages.extend(encoded.into_iter().flatten());
        monitor.report(pages.len() as u64, count as u64)?;
    }
    let contents = Contents { pages, resources: &resources, deflater: new_deflater() };
    let mut file = Vec::new();
    document::build(contents, options)
        .map_err(io::Error::other)?
        .save_to(&mut file)
        .map_err(io::Error::other)?;
    Ok(file)
}
